kind: goal
about: Amir spends free time on his family tree only if he has that goal.
scenario:
  start: 2026-04-11 14:00
  until: 2026-04-11 14:50
  places:
    - museum
    - market
  residents:
    - name: Amir Sadeghi
      about: Amir is a retired dentist.
      routine: Up at 7, asleep by 11.
twins:
  genealogist:
    residents:
      Amir Sadeghi:
        goals:
          - text: I want to trace my family tree back two hundred years.
    expect:
      - doing:
          who: Amir Sadeghi
          time: 2026-04-11 14:35
          that: Amir is researching his family history.
  no-goal:
    expect:
      - not:
          doing:
            who: Amir Sadeghi
            time: 2026-04-11 14:35
            that: Amir is researching his family history.
