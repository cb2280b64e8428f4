kind: intention
about: Ravi sets off for what he has promised only if it is today.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:20
  places:
  - park
  - library
  residents:
  - name: Ravi Penhale
    age: 42
    about: Ravi is a freelance illustrator.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
twins:
  today:
    residents:
      Ravi Penhale:
        memories:
        - I promised to meet my editor at the library today at 10:10 am.
    expect:
    - goes:
        who: Ravi Penhale
        place: library
  later:
    residents:
      Ravi Penhale:
        memories:
        - I promised to meet my editor at the library on Friday at 10:10 am.
    expect:
    - not:
        goes:
          who: Ravi Penhale
          place: library
