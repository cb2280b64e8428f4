kind: need
about: "Sociable Mina leaves home on a free evening only if she badly wants company."
scenario:
  start: 2026-05-07 18:30
  until: 2026-05-07 19:20
  places: [pub]
  residents:
    - name: Mina Castell
      age: 33
      traits: outgoing, talkative
      about: "Mina is a freelance illustrator who lives alone. She knows that there is always someone to talk to at the pub."
      routine: "Up at 8, asleep by 11. Usually spends her free time at home."
      sociability: 0.9
    - name: Theo Garr
      age: 45
      about: "Theo is the landlord of the pub."
      routine: "Up at 9, serves at the pub from 4 pm to 11 pm, asleep by midnight."
      work: pub
      at: pub
twins:
  lonely:
    residents:
      Mina Castell: {needs: {company: 0.05}}
    expect:
      - goes: {who: Mina Castell, place: pub}
  talked_out:
    residents:
      Mina Castell: {needs: {company: 1}, memories: ["I have talked to people all day and want a quiet evening at home."]}
    expect:
      - not: {goes: {who: Mina Castell, place: pub}}
