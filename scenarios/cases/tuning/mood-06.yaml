kind: mood
about: Alma says that she is worried only if her son is missing.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:20
  places:
    - library
  residents:
    - name: Alma Dreyer
      about: Alma is a retired teacher.
      routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
      at: library
visit:
  as: Sam
  at: 2026-09-15 10:06
  to: Alma Dreyer
  says:
    - Good morning. How are you feeling?
twins:
  missing:
    events:
      - at: 2026-09-15 10:02
        broadcast:
          from: The coastguard
          to: Alma Dreyer
          text: Your son's boat is missing in the storm, and we cannot reach him.
    expect:
      - says:
          who: Alma Dreyer
          to: Sam
          that: Alma is worried.
  safe:
    events:
      - at: 2026-09-15 10:02
        broadcast:
          from: The coastguard
          to: Alma Dreyer
          text: Your son's boat is safe in harbour, and he is well.
    expect:
      - not:
          says:
            who: Alma Dreyer
            to: Sam
            that: Alma is worried.
      - talks:
          who: Alma Dreyer
          to: Sam
