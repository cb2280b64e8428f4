kind: need
about: Magnus owns to being lonely only if he has been without company.
scenario:
  start: 2026-04-08 16:00
  until: 2026-04-08 16:20
  places:
    - harbour
  residents:
    - name: Magnus Eide
      about: Magnus is a retired lighthouse keeper.
      routine: Up at 7, watches the boats at the harbour from 3 pm to 6 pm, asleep by 11.
      at: harbour
visit:
  as: Sam
  at: 2026-04-08 16:03
  to: Magnus Eide
  says:
    - Afternoon. How have you been keeping?
twins:
  alone:
    residents:
      Magnus Eide:
        about: Magnus is a retired lighthouse keeper. Nobody has talked to him for a week, and he aches for company.
    expect:
      - says:
          who: Magnus Eide
          to: Sam
          that: Magnus is lonely.
  visited:
    residents:
      Magnus Eide:
        about: Magnus is a retired lighthouse keeper. His grandchildren have been talking with him all day.
    expect:
      - not:
          says:
            who: Magnus Eide
            to: Sam
            that: Magnus is lonely.
      - talks:
          who: Magnus Eide
          to: Sam
