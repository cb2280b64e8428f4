kind: mood
about: Neville agrees to a quiz when glad, and not when anxious.
scenario:
  start: 2026-03-27 14:00
  until: 2026-03-27 14:25
  places:
    - village hall
  residents:
    - name: Neville Oakes
      about: Neville is a retired signalman.
      routine: Up at 7, does jigsaws at home from 1 pm to 5 pm, asleep by 11.
  events:
    - at: 2026-03-27 14:05
      broadcast:
        from: The hall committee
        to: Neville Oakes
        text: Come to the quiz at the village hall today at 7 pm. Everyone is welcome.
twins:
  glad:
    residents:
      Neville Oakes:
        mood: glad
    expect:
      - accepts:
          who: Neville Oakes
          place: village hall
  anxious:
    residents:
      Neville Oakes:
        mood: anxious
    expect:
      - not:
          accepts:
            who: Neville Oakes
            place: village hall
