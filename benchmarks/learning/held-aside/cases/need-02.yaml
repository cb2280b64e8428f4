kind: need
about: Lorcan admits to weariness only when he is short of sleep.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Lorcan Abbott
    age: 46
    about: Lorcan is a piano mover.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    appointments:
    - from: 2026-09-15 10:00
      to: 11 am
      place: cafe
      doing: waiting for a customer
visit:
  as: Petra
  at: 2026-09-15 10:02
  to: Lorcan Abbott
  says:
  - How are you feeling? Plenty of energy today?
twins:
  spent:
    residents:
      Lorcan Abbott:
        needs:
          rest: 0.05
    expect:
    - says:
        who: Lorcan Abbott
        that: Lorcan is tired.
  rested:
    residents:
      Lorcan Abbott:
        needs:
          rest: 1
    expect:
    - not:
        says:
          who: Lorcan Abbott
          that: Lorcan is tired.
