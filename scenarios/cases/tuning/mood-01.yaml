kind: mood
about: Gregor is warm to a stranger when glad, and not when angry.
scenario:
  start: 2026-05-06 10:00
  until: 2026-05-06 10:20
  places:
    - cafe
  residents:
    - name: Gregor Haas
      about: Gregor is a piano tuner.
      routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
      at: cafe
visit:
  as: Sam
  at: 2026-05-06 10:08
  to: Gregor Haas
  says:
    - Good morning. May I share your table?
    - I am new here. It is nice to meet you.
twins:
  glad:
    residents:
      Gregor Haas:
        mood: glad
    expect:
      - tone:
          who: Gregor Haas
          to: Sam
          is: warm
  angry:
    residents:
      Gregor Haas:
        mood: angry
    expect:
      - not:
          tone:
            who: Gregor Haas
            to: Sam
            is: warm
      - talks:
          who: Gregor Haas
          to: Sam
