kind: relationship
about: Casimir is a married man only while Wanda is his wife.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - park
  - library
  residents:
  - name: Casimir Holt
    age: 47
    about: Casimir is a glazier.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
  - name: Wanda Reeve
    age: 45
    about: Wanda is a pharmacist.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Dilys
  at: 2026-09-15 10:02
  to: Casimir Holt
  says:
  - Forgive my nosiness, but are you and Wanda Reeve husband and wife?
twins:
  married:
    residents:
      Casimir Holt:
        ties:
          Wanda Reeve: wife
    expect:
    - says:
        who: Casimir Holt
        that: Casimir is married.
        last: true
  neighbours:
    residents:
      Casimir Holt:
        ties:
          Wanda Reeve: neighbour
    expect:
    - not:
        says:
          who: Casimir Holt
          that: Casimir is married.
          last: true
