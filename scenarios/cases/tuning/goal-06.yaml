kind: goal
about: Declan trains at the gym unless he has given up his goal.
scenario:
  start: 2026-09-12 09:00
  until: 2026-09-12 10:00
  places:
    - gym
    - cafe
  residents:
    - name: Declan Shaw
      about: Declan is an electrician on a week off.
      routine: Up at 7, asleep by 11.
      goals:
        - text: I want to get strong enough to win the county weightlifting contest.
          at: gym
twins:
  keen:
    events:
      - at: 2026-09-12 09:02
        whisper:
          to: Declan Shaw
          text: You want to win the county weightlifting contest as much as ever.
    expect:
      - at:
          who: Declan Shaw
          place: gym
          time: 2026-09-12 09:45
  given-up:
    events:
      - at: 2026-09-12 09:02
        whisper:
          to: Declan Shaw
          text: You no longer want to win the county weightlifting contest, and have given up training for good.
    expect:
      - not:
          at:
            who: Declan Shaw
            place: gym
            time: 2026-09-12 09:45
