kind: goal
about: Dario is at the church if he is learning the organ, and at the rink if he is learning to skate.
scenario:
  start: 2026-11-07 14:00
  until: 2026-11-07 15:00
  places:
    - ice rink
    - church
  residents:
    - name: Dario Conti
      about: Dario is a waiter on a week off.
      routine: Up at 7, asleep by 11.
twins:
  organist:
    residents:
      Dario Conti:
        goals:
          - text: I want to learn to play the organ.
            at: church
            steps: 10
    expect:
      - at:
          who: Dario Conti
          place: church
          time: 2026-11-07 14:40
  skater:
    residents:
      Dario Conti:
        goals:
          - text: I want to learn to skate backwards.
            at: ice rink
            steps: 10
    expect:
      - not:
          at:
            who: Dario Conti
            place: church
            time: 2026-11-07 14:40
      - at:
          who: Dario Conti
          place: ice rink
          time: 2026-11-07 14:40
