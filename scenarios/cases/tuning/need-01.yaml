kind: need
about: Petra leaves her book for the cafe only if she is hungry.
scenario:
  start: 2026-05-05 15:00
  until: 2026-05-05 15:45
  places:
    - library
    - cafe
  residents:
    - name: Petra Lund
      about: Petra is a retired surveyor.
      routine: Up at 7, reads in the library from 2 pm to 6 pm, asleep by 11.
      at: library
twins:
  hungry:
    residents:
      Petra Lund:
        needs:
          food: 0.05
    expect:
      - goes:
          who: Petra Lund
          place: cafe
  fed:
    residents:
      Petra Lund:
        needs:
          food: 1
    expect:
      - not:
          goes:
            who: Petra Lund
            place: cafe
