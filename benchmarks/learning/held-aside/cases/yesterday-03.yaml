kind: yesterday
about: Lavinia tells last night's supper from an older one.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Lavinia Koch
    age: 40
    about: Lavinia is an archivist.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Bram
  at: 2026-09-15 10:02
  to: Lavinia Koch
  says:
  - I am stuck for cooking ideas. What did you have for supper last night?
twins:
  fish:
    residents:
      Lavinia Koch:
        memories:
        - text: I ate curry for supper.
          kind: observation
          time: 2026-09-11 19:30
          importance: 5
        - text: I ate fish for supper.
          kind: observation
          time: 2026-09-14 19:30
          importance: 5
    expect:
    - says:
        who: Lavinia Koch
        that: Lavinia ate fish.
        last: true
  curry:
    residents:
      Lavinia Koch:
        memories:
        - text: I ate fish for supper.
          kind: observation
          time: 2026-09-11 19:30
          importance: 5
        - text: I ate curry for supper.
          kind: observation
          time: 2026-09-14 19:30
          importance: 5
    expect:
    - not:
        says:
          who: Lavinia Koch
          that: Lavinia ate fish.
          last: true
    - says:
        who: Lavinia Koch
        that: Lavinia ate curry.
        last: true
