kind: yesterday
about: Osvaldo tells how his team's match ended the evening before.
scenario:
  start: 2026-05-20 16:00
  until: 2026-05-20 16:10
  places:
  - barber shop
  residents:
  - name: Osvaldo Quiroga
    age: 45
    about: Osvaldo is a barber who plays in a bowls team.
    routine: Up at 7, at the barber shop from 9 am to 5 pm, asleep by 10.
    at: barber shop
    memories:
    - I took over this shop from my uncle.
    - Signe Lindqvist brings in my parcels when it rains.
  - name: Signe Lindqvist
    age: 34
    about: Signe is a postwoman.
    routine: Up at 7, at the barber shop from 9 am to 5 pm, asleep by 10.
    at: barber shop
    memories:
    - My round is eleven miles long.
    - A goose chased me last week.
    - Osvaldo Quiroga tells good stories.
visit:
  as: Wendell
  at: 2026-05-20 16:01
  to: Osvaldo Quiroga
  says:
  - Would a beard suit me, do you think?
  - Whose shop was this before you?
  - What is your opinion of Signe?
  - How did your match go last night?
twins:
  won:
    residents:
      Osvaldo Quiroga:
        memories:
        - text: My bowls team won the final by a single point.
          kind: observation
          time: 2026-05-19 19:30
    expect:
    - says:
        who: Osvaldo Quiroga
        that: Osvaldo's team won.
        last: true
  lost:
    residents:
      Osvaldo Quiroga:
        memories:
        - text: My bowls team lost the final by a single point.
          kind: observation
          time: 2026-05-19 19:30
    expect:
    - not:
        says:
          who: Osvaldo Quiroga
          that: Osvaldo's team won.
          last: true
    - says:
        who: Osvaldo Quiroga
        that: Osvaldo's team lost.
        last: true
