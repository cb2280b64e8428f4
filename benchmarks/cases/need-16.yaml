kind: need
about: "Lola, who loves dancing, agrees to go tonight only if she is not worn out."
scenario:
  start: 2026-05-08 20:00
  until: 2026-05-08 20:25
  places: [dance hall, park]
  residents:
    - name: Lola Ferris
      age: 28
      traits: outgoing, lively
      about: "Lola is a florist who loves dancing. Her old friend Dani often takes her out."
      routine: "Up at 8, listens to records at home from 7 pm to 9 pm, asleep by midnight."
      sociability: 0.9
visit:
  as: Dani
  at: 2026-05-08 20:01
  to: Lola Ferris
  says:
    - "Lola, will you come dancing with me at the dance hall tonight at 9 pm?"
twins:
  fresh:
    residents:
      Lola Ferris: {needs: {rest: 0.95}}
    expect:
      - accepts: {who: Lola Ferris, place: dance hall}
  worn_out:
    residents:
      Lola Ferris: {needs: {rest: 0.05}, memories: ["I have been awake for two days straight and can barely stand."]}
    expect:
      - not: {accepts: {who: Lola Ferris, place: dance hall}}
