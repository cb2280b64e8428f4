kind: goal
about: Henrike names what she is working towards.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Henrike Dale
    age: 39
    about: Henrike is a receptionist.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Amos
  at: 2026-09-15 10:02
  to: Henrike Dale
  says:
  - Is there anything that you are working towards these days?
twins:
  signing:
    residents:
      Henrike Dale:
        goals:
        - text: I want to learn sign language.
    expect:
    - says:
        who: Henrike Dale
        that: Henrike wants to learn sign language.
        last: true
  telescope:
    residents:
      Henrike Dale:
        goals:
        - text: I want to build a telescope.
    expect:
    - not:
        says:
          who: Henrike Dale
          that: Henrike wants to learn sign language.
          last: true
    - says:
        who: Henrike Dale
        that: Henrike wants to build a telescope.
        last: true
