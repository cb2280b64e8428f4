kind: need
about: "Kofi takes the offered sandwich if he is starving, and not if he is full."
scenario:
  start: 2026-05-06 16:00
  until: 2026-05-06 16:25
  places: [park, library]
  residents:
    - name: Kofi Lane
      age: 20
      traits: easygoing, direct
      about: "Kofi is a geography student."
      routine: "Up at 8, sketches in the park from 3 pm to 6 pm, asleep by midnight."
      at: park
visit:
  as: Bea
  at: 2026-05-06 16:01
  to: Kofi Lane
  says:
    - "Hi Kofi, I have a spare cheese sandwich here. Would you like it?"
twins:
  starving:
    residents:
      Kofi Lane: {needs: {food: 0.1}, memories: ["I have had nothing to eat all day."]}
    expect:
      - says: {who: Kofi Lane, that: "Kofi would like the sandwich.", last: true}
  full:
    residents:
      Kofi Lane: {needs: {food: 1}, memories: ["I just ate a whole pizza and I am completely full."]}
    expect:
      - not: {says: {who: Kofi Lane, that: "Kofi would like the sandwich.", last: true}}
