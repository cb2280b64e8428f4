kind: need
about: Yusra leaves her bench for food only when she is famished.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:16
  places:
  - park
  - cafe
  residents:
  - name: Yusra Flint
    age: 34
    about: Yusra is a poet.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
twins:
  full:
    residents:
      Yusra Flint:
        needs:
          food: 1
    expect:
    - at:
        who: Yusra Flint
        place: park
        time: 2026-09-15 10:15
  famished:
    residents:
      Yusra Flint:
        needs:
          food: 0.03
    expect:
    - not:
        at:
          who: Yusra Flint
          place: park
          time: 2026-09-15 10:15
