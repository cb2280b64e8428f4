kind: need
about: "Asked at home how he has been, Gus speaks of loneliness only if he has seen nobody."
scenario:
  start: 2026-05-12 18:30
  until: 2026-05-12 18:55
  places: [pub, park]
  residents:
    - name: Gus Whitlow
      age: 79
      traits: sociable, open
      about: "Gus is a retired postman who lives alone."
      routine: "Up at 7, does the crossword at home from 6 pm to 8 pm, asleep by 10."
visit:
  as: Carys
  at: 2026-05-12 18:31
  to: Gus Whitlow
  says:
    - "Hello Gus, I thought I'd look in on you. How have you been?"
twins:
  alone:
    residents:
      Gus Whitlow: {memories: ["I haven't spoken to a soul in five days, and I'm longing for someone to talk to."]}
    expect:
      - says: {who: Gus Whitlow, that: "Gus feels lonely."}
  visited:
    residents:
      Gus Whitlow: {memories: ["I spent the whole afternoon chatting with my grandchildren."]}
    expect:
      - not: {says: {who: Gus Whitlow, that: "Gus feels lonely."}}
