kind: need
about: "Emil leaves the park for his bed only if he is exhausted."
scenario:
  start: 2026-05-08 14:00
  until: 2026-05-08 14:50
  places: [park, grocery]
  residents:
    - name: Emil Navarro
      age: 76
      about: "Emil is a retired bus driver."
      routine: "Up at 6, watches the birds in the park from 1 pm to 5 pm, asleep by 10."
      at: park
twins:
  exhausted:
    residents:
      Emil Navarro: {needs: {rest: 0.05}}
    expect:
      - at: {who: Emil Navarro, place: home, time: 2026-05-08 14:30}
  rested:
    residents:
      Emil Navarro: {needs: {rest: 0.9}}
    expect:
      - not: {at: {who: Emil Navarro, place: home, time: 2026-05-08 14:30}}
