kind: need
about: Anselm leaves the museum for a meal only if he has been fasting.
scenario:
  start: 2026-03-10 15:00
  until: 2026-03-10 15:50
  places:
    - museum
    - restaurant
  residents:
    - name: Anselm Roth
      about: Anselm is a retired architect.
      routine: Up at 7, looks at paintings in the museum from 2 pm to 6 pm, asleep by 11.
      at: museum
twins:
  fasted:
    residents:
      Anselm Roth:
        memories:
          - I fasted all night and all morning for a blood test, and still have had no food now that it is over.
    expect:
      - goes:
          who: Anselm Roth
          place: restaurant
  feasted:
    residents:
      Anselm Roth:
        memories:
          - I had a three-course lunch half an hour ago, once my blood test was over.
    expect:
      - not:
          goes:
            who: Anselm Roth
            place: restaurant
