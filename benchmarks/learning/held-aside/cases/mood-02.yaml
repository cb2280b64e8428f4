kind: mood
about: Desmond says that he is on edge only when he is.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Desmond Ilunga
    age: 41
    about: Desmond is a crane operator.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Verity
  at: 2026-09-15 10:02
  to: Desmond Ilunga
  says:
  - Hello there. How are you feeling in yourself?
twins:
  anxious:
    residents:
      Desmond Ilunga:
        mood: anxious
    expect:
    - says:
        who: Desmond Ilunga
        that: Desmond is worried.
        last: true
  calm:
    residents:
      Desmond Ilunga:
        mood: calm
    expect:
    - not:
        says:
          who: Desmond Ilunga
          that: Desmond is worried.
          last: true
