kind: need
about: Bettina says that she is hungry only when she is.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Bettina Shaw
    age: 27
    about: Bettina is a trainee actuary.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
    appointments:
    - from: 2026-09-15 10:00
      to: 11 am
      place: library
      doing: waiting for a tutor
visit:
  as: Horace
  at: 2026-09-15 10:02
  to: Bettina Shaw
  says:
  - How are you bearing up? Could you do with a bite?
twins:
  empty:
    residents:
      Bettina Shaw:
        needs:
          food: 0.05
    expect:
    - says:
        who: Bettina Shaw
        that: Bettina is hungry.
  fed:
    residents:
      Bettina Shaw:
        needs:
          food: 1
    expect:
    - not:
        says:
          who: Bettina Shaw
          that: Bettina is hungry.
