kind: goal
about: Alaric takes up an offer that serves his ambition.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Alaric Boone
    age: 25
    about: Alaric is a warehouse clerk who hates clutter.
    routine: Up at 7, sits in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Minna
  at: 2026-09-15 10:02
  to: Alaric Boone
  says:
  - I am giving away some advanced chess books, but only to a serious player. Do you want them?
twins:
  chess:
    residents:
      Alaric Boone:
        goals:
        - text: I want to win the county chess championship.
    expect:
    - says:
        who: Alaric Boone
        that: Alaric wants the chess books.
        last: true
  diving:
    residents:
      Alaric Boone:
        goals:
        - text: I want to qualify as a scuba diver.
    expect:
    - not:
        says:
          who: Alaric Boone
          that: Alaric wants the chess books.
          last: true
