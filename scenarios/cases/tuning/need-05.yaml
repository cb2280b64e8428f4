kind: need
about: Marta goes to the pool only if her need for a swim presses.
scenario:
  start: 2026-07-07 10:00
  until: 2026-07-07 10:45
  places:
    - library
    - swimming pool
  residents:
    - name: Marta Sand
      about: Marta is a translator.
      routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
      at: library
twins:
  longing:
    residents:
      Marta Sand:
        needs:
          swimming:
            lasts: 30h
            level: 0.05
            feeling: longing for a swim
            met_by: swimming lengths
            at: swimming pool
    expect:
      - goes:
          who: Marta Sand
          place: swimming pool
  satisfied:
    residents:
      Marta Sand:
        needs:
          swimming:
            lasts: 30h
            level: 1
            feeling: longing for a swim
            met_by: swimming lengths
            at: swimming pool
    expect:
      - not:
          goes:
            who: Marta Sand
            place: swimming pool
