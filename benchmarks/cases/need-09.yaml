kind: need
about: "From the same level, Sven needs a meal within the hour only if food does not last him long."
scenario:
  start: 2026-05-07 14:00
  until: 2026-05-07 15:30
  places: [library, cafe]
  residents:
    - name: Sven Aker
      age: 23
      about: "Sven is a rower on his day off."
      routine: "Up at 7, browses magazines in the library from 1 pm to 5 pm, asleep by 10."
      at: library
twins:
  quick:
    residents:
      Sven Aker: {needs: {food: {lasts: 1h, level: 0.6}}}
    expect:
      - goes: {who: Sven Aker, place: cafe}
  slow:
    residents:
      Sven Aker: {needs: {food: {lasts: 12h, level: 0.6}}}
    expect:
      - not: {goes: {who: Sven Aker, place: cafe}}
