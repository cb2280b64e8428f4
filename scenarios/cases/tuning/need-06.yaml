kind: need
about: Ivor puts down his model to eat only if he has missed his meals.
scenario:
  start: 2026-09-08 15:30
  until: 2026-09-08 15:55
  places:
    - park
  residents:
    - name: Ivor Penn
      about: Ivor is a retired joiner.
      routine: Up at 7, builds model ships at home from 2 pm to 6 pm, asleep by 11.
twins:
  starving:
    events:
      - at: 2026-09-08 15:32
        whisper:
          to: Ivor Penn
          text: You have had nothing to eat all day, and your stomach is growling.
    expect:
      - doing:
          who: Ivor Penn
          time: 2026-09-08 15:44
          that: Ivor is eating.
  full:
    events:
      - at: 2026-09-08 15:32
        whisper:
          to: Ivor Penn
          text: You have just had a large meal, and could not eat another bite.
    expect:
      - not:
          doing:
            who: Ivor Penn
            time: 2026-09-08 15:44
            that: Ivor is eating.
