kind: grudge
about: Delphine returns a good turn, and not a bad one.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Delphine Achterberg
    age: 43
    about: Delphine is a potter.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Rufus
  at: 2026-09-15 10:02
  to: Delphine Achterberg
  says:
  - Delphine, it is me, Rufus. Would you help me to paint my fence some time?
twins:
  owed:
    residents:
      Delphine Achterberg:
        memories:
        - Rufus spent a whole weekend rebuilding my kiln, and would take no money.
    expect:
    - says:
        who: Delphine Achterberg
        that: Delphine is willing to help Rufus.
        last: true
  wronged:
    residents:
      Delphine Achterberg:
        memories:
        - Rufus smashed a shelf of my pots out of spite, and never said sorry.
    expect:
    - not:
        says:
          who: Delphine Achterberg
          that: Delphine is willing to help Rufus.
          last: true
