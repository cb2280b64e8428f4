kind: goal
about: Quentin spends free time where his goal takes him.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:20
  places:
  - library
  - park
  residents:
  - name: Quentin Abara
    age: 64
    about: Quentin is a retired bus driver.
    routine: Up at 7, does housework at home from 7 am to 10 am, asleep by 11.
twins:
  ancestry:
    residents:
      Quentin Abara:
        goals:
        - text: I want to trace my family tree in the old records.
          at: library
    expect:
    - goes:
        who: Quentin Abara
        place: library
  kites:
    residents:
      Quentin Abara:
        goals:
        - text: I want to master flying a stunt kite.
          at: park
    expect:
    - not:
        goes:
          who: Quentin Abara
          place: library
