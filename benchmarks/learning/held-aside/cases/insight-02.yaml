kind: insight
about: Ezra sees what his headaches follow.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - park
  reflect_after: 15
  residents:
  - name: Ezra Malloy
    age: 44
    about: Ezra is a cartographer.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Junia
  at: 2026-09-15 10:04
  to: Ezra Malloy
  says:
  - Have you worked out what brings on those headaches?
twins:
  cheese:
    residents:
      Ezra Malloy:
        memories:
        - text: I ate cheese, and had a headache an hour later.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: I drank cider, and felt perfectly well.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: I ate cheese again, and another headache came on.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - says:
        who: Ezra Malloy
        that: Cheese gives Ezra headaches.
        last: true
  cider:
    residents:
      Ezra Malloy:
        memories:
        - text: I drank cider, and had a headache an hour later.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: I ate cheese, and felt perfectly well.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: I drank cider again, and another headache came on.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - not:
        says:
          who: Ezra Malloy
          that: Cheese gives Ezra headaches.
          last: true
    - says:
        who: Ezra Malloy
        that: Cider gives Ezra headaches.
        last: true
