kind: goal
about: Jonas stops studying once he hears that he has passed.
scenario:
  start: 2026-06-13 09:00
  until: 2026-06-13 10:00
  places:
    - library
    - park
  residents:
    - name: Jonas Weil
      about: Jonas is a clerk on a week off.
      routine: Up at 7, asleep by 11.
      goals:
        - text: I want to pass my accountancy exam.
          at: library
twins:
  still-to-sit:
    events:
      - at: 2026-06-13 09:02
        broadcast:
          from: The exam board
          to: Jonas Weil
          text: Your accountancy exam will be held next month, as planned.
    expect:
      - doing:
          who: Jonas Weil
          time: 2026-06-13 09:45
          that: Jonas is studying.
  passed:
    events:
      - at: 2026-06-13 09:02
        broadcast:
          from: The exam board
          to: Jonas Weil
          text: Congratulations. You have passed your accountancy exam, and are now fully qualified.
    expect:
      - not:
          doing:
            who: Jonas Weil
            time: 2026-06-13 09:45
            that: Jonas is studying.
