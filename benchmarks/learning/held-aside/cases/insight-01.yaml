kind: insight
about: Cordelia sums up her apprentice from three occasions.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - cafe
  reflect_after: 15
  residents:
  - name: Cordelia Yates
    age: 54
    about: Cordelia is an upholsterer with an apprentice called Milo.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Tancred
  at: 2026-09-15 10:04
  to: Cordelia Yates
  says:
  - I might have some work for your Milo. Can he be depended on?
twins:
  slack:
    residents:
      Cordelia Yates:
        memories:
        - text: Milo turned up two hours late.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: Milo forgot to deliver the armchair.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: Milo said that he would lock up, and left the door wide open.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - says:
        who: Cordelia Yates
        that: Milo is unreliable.
        last: true
  steady:
    residents:
      Cordelia Yates:
        memories:
        - text: Milo turned up ten minutes early.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: Milo delivered the armchair on the dot.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: Milo said that he would lock up, and checked every door.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - not:
        says:
          who: Cordelia Yates
          that: Milo is unreliable.
          last: true
    - says:
        who: Cordelia Yates
        that: Milo is reliable.
        last: true
