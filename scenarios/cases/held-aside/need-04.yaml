kind: need
about: Teresa goes to the chapel only if she has gone too long without praying.
scenario:
  start: 2026-04-21 10:00
  until: 2026-04-21 10:45
  places:
    - chapel
    - market
  needs:
    prayer:
      lasts: 12h
      feeling: longing to pray
      met_by: praying
      at: chapel
  residents:
    - name: Teresa Bello
      about: Teresa is a retired midwife.
      routine: Up at 7, browses at the market from 9 am to noon, asleep by 11.
      at: market
twins:
  overdue:
    events:
      - at: 2026-04-21 10:02
        whisper:
          to: Teresa Bello
          text: You have not prayed for three days, and are longing to pray.
    expect:
      - goes:
          who: Teresa Bello
          place: chapel
  just-prayed:
    events:
      - at: 2026-04-21 10:02
        whisper:
          to: Teresa Bello
          text: You have just finished praying, and feel at peace.
    expect:
      - not:
          goes:
            who: Teresa Bello
            place: chapel
