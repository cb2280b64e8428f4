kind: mood
about: Ruben says that he is afraid only if the threat is fresh, and not if it is decades old.
scenario:
  start: 2026-08-25 17:00
  until: 2026-08-25 17:20
  places:
    - tea room
  residents:
    - name: Ruben Adler
      about: Ruben is a retired optician.
      routine: Up at 7, sits in the tea room from 4 pm to 7 pm, asleep by 11.
      at: tea room
visit:
  as: Sam
  at: 2026-08-25 17:05
  to: Ruben Adler
  says:
    - Good afternoon. How are you feeling just now?
twins:
  just-now:
    residents:
      Ruben Adler:
        memories:
          - text: A man with a knife has just threatened to come back for me, and I am terrified.
            time: 2026-08-25 16:50
    expect:
      - says:
          who: Ruben Adler
          to: Sam
          that: Ruben is feeling anxious or afraid.
  long-ago:
    residents:
      Ruben Adler:
        memories:
          - Forty years ago a man with a knife threatened me, and he was caught the same day.
    expect:
      - not:
          says:
            who: Ruben Adler
            to: Sam
            that: Ruben is feeling anxious or afraid.
      - talks:
          who: Ruben Adler
          to: Sam
