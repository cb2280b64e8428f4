kind: goal
about: Ida spends her free time where her goal takes her.
scenario:
  start: 2026-05-09 09:00
  until: 2026-05-09 10:00
  places:
    - park
    - library
  residents:
    - name: Ida Voss
      about: Ida is a retired vet.
      routine: Up at 7, asleep by 11.
twins:
  runner:
    residents:
      Ida Voss:
        goals:
          - text: I want to run five miles without stopping.
            at: park
    expect:
      - at:
          who: Ida Voss
          place: park
          time: 2026-05-09 09:40
  scholar:
    residents:
      Ida Voss:
        goals:
          - text: I want to learn to read Latin.
            at: library
    expect:
      - not:
          at:
            who: Ida Voss
            place: park
            time: 2026-05-09 09:40
      - at:
          who: Ida Voss
          place: library
          time: 2026-05-09 09:40
