kind: mood
about: Odile is warm to a passer-by after a triumph, and not after being swindled.
scenario:
  start: 2026-03-12 16:00
  until: 2026-03-12 16:20
  places:
    - market
  residents:
    - name: Odile Faure
      about: Odile is a potter.
      routine: Up at 7, browses at the market from 3 pm to 6 pm, asleep by 11.
      at: market
visit:
  as: Sam
  at: 2026-03-12 16:08
  to: Odile Faure
  says:
    - Excuse me, is this a good market?
    - Thanks. I have only just moved here.
twins:
  honoured:
    events:
      - at: 2026-03-12 16:02
        broadcast:
          from: The craft guild
          to: Odile Faure
          text: Your vase has won our first prize of five thousand pounds. Congratulations!
    expect:
      - tone:
          who: Odile Faure
          to: Sam
          is: warm
  swindled:
    events:
      - at: 2026-03-12 16:02
        broadcast:
          from: The craft guild
          to: Odile Faure
          text: Your agent has sold all your vases behind your back, kept the money and called you a fool.
    expect:
      - not:
          tone:
            who: Odile Faure
            to: Sam
            is: warm
      - talks:
          who: Odile Faure
          to: Sam
