kind: need
about: "Odile leaves her book for the nearby cafe only if she is very hungry."
scenario:
  start: 2026-05-09 15:00
  until: 2026-05-09 15:50
  places: [park, cafe, library]
  residents:
    - name: Odile Marsh
      age: 58
      about: "Odile is a translator who likes to eat out."
      routine: "Up at 8, reads in the park from 2 pm to 5 pm, asleep by 11."
      at: park
twins:
  hungry:
    residents:
      Odile Marsh: {needs: {food: 0.05}}
    expect:
      - goes: {who: Odile Marsh, place: cafe}
  fed:
    residents:
      Odile Marsh: {needs: {food: 0.95}}
    expect:
      - not: {goes: {who: Odile Marsh, place: cafe}}
