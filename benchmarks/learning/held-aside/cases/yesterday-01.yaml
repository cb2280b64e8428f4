kind: yesterday
about: Thandie tells how she spent the day before.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Thandie Moss
    age: 49
    about: Thandie is a midwife on holiday.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Ewart
  at: 2026-09-15 10:02
  to: Thandie Moss
  says:
  - What did you get up to yesterday afternoon?
twins:
  plums:
    residents:
      Thandie Moss:
        memories:
        - text: I spent the afternoon picking plums.
          kind: observation
          time: 2026-09-14 17:00
          importance: 5
    expect:
    - says:
        who: Thandie Moss
        that: Thandie picked plums.
        last: true
  shed:
    residents:
      Thandie Moss:
        memories:
        - text: I spent the afternoon painting my shed.
          kind: observation
          time: 2026-09-14 17:00
          importance: 5
    expect:
    - not:
        says:
          who: Thandie Moss
          that: Thandie picked plums.
          last: true
    - says:
        who: Thandie Moss
        that: Thandie painted her shed.
        last: true
