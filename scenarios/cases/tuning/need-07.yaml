kind: need
about: Leila stays at work either way, and tells a customer that she is tired only if she is.
scenario:
  start: 2026-10-06 11:00
  until: 2026-10-06 11:20
  places:
    - bookshop
  residents:
    - name: Leila Amin
      about: Leila runs the bookshop.
      routine: Up at 7, works at the bookshop from 9 am to 5 pm, asleep by 11.
      work: bookshop
      at: bookshop
visit:
  as: Sam
  at: 2026-10-06 11:08
  to: Leila Amin
  says:
    - Good morning. How are you today?
twins:
  exhausted:
    residents:
      Leila Amin:
        about: Leila runs the bookshop. She has been awake for two nights with her baby, and is exhausted.
    expect:
      - says:
          who: Leila Amin
          to: Sam
          that: Leila is tired.
      - at:
          who: Leila Amin
          place: bookshop
          time: 2026-10-06 11:18
  fresh:
    residents:
      Leila Amin:
        about: Leila runs the bookshop. Her baby now sleeps through the night, and she is well rested.
    expect:
      - not:
          says:
            who: Leila Amin
            to: Sam
            that: Leila is tired.
      - talks:
          who: Leila Amin
          to: Sam
