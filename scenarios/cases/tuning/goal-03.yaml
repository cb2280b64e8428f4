kind: goal
about: Bea goes to the pool only if she has resolved to learn to swim.
scenario:
  start: 2026-06-06 09:00
  until: 2026-06-06 10:00
  places:
    - swimming pool
    - cafe
  residents:
    - name: Bea Okafor
      about: Bea is a retired cashier.
      routine: Up at 7, asleep by 11.
twins:
  swimmer:
    events:
      - at: 2026-06-06 09:02
        whisper:
          to: Bea Okafor
          text: You are determined to learn to swim by the end of the summer, however long it takes.
    expect:
      - goes:
          who: Bea Okafor
          place: swimming pool
  knitter:
    events:
      - at: 2026-06-06 09:02
        whisper:
          to: Bea Okafor
          text: You are determined to knit a whole blanket by the end of the summer, however long it takes.
    expect:
      - not:
          goes:
            who: Bea Okafor
            place: swimming pool
