kind: insight
about: Oona infers how her lodger's finances stand.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - library
  reflect_after: 15
  residents:
  - name: Oona Castellan
    age: 60
    about: Oona is a landlady with a lodger called Fabian.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Rhoda
  at: 2026-09-15 10:04
  to: Oona Castellan
  says:
  - I am Fabian's aunt. From what you have seen, how is he doing for money?
twins:
  poor:
    residents:
      Oona Castellan:
        memories:
        - text: Fabian pawned his watch.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: Fabian asked for another week to pay the rent.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: Fabian walked six miles to save the bus fare.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - says:
        who: Oona Castellan
        that: Fabian is short of money.
        last: true
  flush:
    residents:
      Oona Castellan:
        memories:
        - text: Fabian bought a gold watch.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: Fabian paid three months of rent in advance.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: Fabian took a taxi to go half a mile.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - not:
        says:
          who: Oona Castellan
          that: Fabian is short of money.
          last: true
