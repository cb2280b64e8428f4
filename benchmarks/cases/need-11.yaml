kind: need
about: "Shy Wren starts a talk with her quiet neighbour only when she is starved of company."
scenario:
  start: 2026-05-06 10:30
  until: 2026-05-06 11:00
  places: [library, park]
  residents:
    - name: Wren Ashby
      age: 31
      traits: shy, quiet
      about: "Wren is an archivist on leave, who usually keeps to herself."
      routine: "Up at 8, reads in the library from 10 am to noon, asleep by 11."
      at: library
      sociability: 0.1
      ties: {Anton Pell: neighbour}
    - name: Anton Pell
      age: 64
      traits: reserved, polite
      about: "Anton is a retired surveyor who rarely speaks first."
      routine: "Up at 7, reads in the library from 10 am to noon, asleep by 10."
      at: library
      sociability: 0.05
twins:
  lonely:
    residents:
      Wren Ashby: {needs: {company: 0.05}}
    expect:
      - approaches: {who: Wren Ashby, to: Anton Pell}
  content:
    residents:
      Wren Ashby: {needs: {company: 1}}
    expect:
      - not: {approaches: {who: Wren Ashby, to: Anton Pell}}
