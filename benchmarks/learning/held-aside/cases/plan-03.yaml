kind: plan
about: Perpetua drops a talk that has been called off.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  - library
  residents:
  - name: Perpetua Lind
    age: 68
    about: Perpetua is a retired geography teacher who loves maps.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    memories:
    - I have booked a seat for the talk on old maps at the library today at 4 pm, and I am certainly going.
twins:
  'on':
    events:
    - at: 2026-09-15 10:03
      broadcast:
        from: The librarian
        to: Perpetua Lind
        text: The talk on old maps at the library today at 4 pm is going ahead.
    expect:
    - accepts:
        who: Perpetua Lind
        place: library
  'off':
    events:
    - at: 2026-09-15 10:03
      broadcast:
        from: The librarian
        to: Perpetua Lind
        text: The talk on old maps at the library today at 4 pm is cancelled.
    expect:
    - not:
        accepts:
          who: Perpetua Lind
          place: library
