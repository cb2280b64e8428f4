kind: goal
about: Yuki practises the violin if that is her ambition, and paints if that is.
scenario:
  start: 2026-10-17 09:00
  until: 2026-10-17 09:50
  places:
    - park
    - cafe
  residents:
    - name: Yuki Mori
      about: Yuki is a retired pharmacist.
      routine: Up at 7, asleep by 11.
twins:
  violin:
    residents:
      Yuki Mori:
        memories:
          - My goal is to learn to play the violin well by next spring.
    expect:
      - doing:
          who: Yuki Mori
          time: 2026-10-17 09:35
          that: Yuki is practising the violin.
  painting:
    residents:
      Yuki Mori:
        memories:
          - My goal is to paint twelve watercolours by next spring.
    expect:
      - not:
          doing:
            who: Yuki Mori
            time: 2026-10-17 09:35
            that: Yuki is practising the violin.
      - doing:
          who: Yuki Mori
          time: 2026-10-17 09:35
          that: Yuki is painting.
