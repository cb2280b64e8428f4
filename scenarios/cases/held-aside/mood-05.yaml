kind: mood
about: Tilly withdraws to her home when sad, and stays out when glad.
scenario:
  start: 2026-08-08 15:00
  until: 2026-08-08 16:00
  places:
    - beach
    - arcade
  residents:
    - name: Tilly Vance
      about: Tilly is a student on holiday who loves to be out of doors.
      routine: Up at 7, likes strolling on the beach, asleep by 11.
      at: beach
twins:
  sad:
    residents:
      Tilly Vance:
        mood: sad
    expect:
      - at:
          who: Tilly Vance
          place: home
          time: 2026-08-08 15:45
  glad:
    residents:
      Tilly Vance:
        mood: glad
    expect:
      - not:
          at:
            who: Tilly Vance
            place: home
            time: 2026-08-08 15:45
