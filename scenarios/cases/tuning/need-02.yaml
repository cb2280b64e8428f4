kind: need
about: Owen goes home from the park only if he has had no sleep.
scenario:
  start: 2026-05-12 14:00
  until: 2026-05-12 14:45
  places:
    - park
  residents:
    - name: Owen Marsh
      about: Owen is a retired postman.
      routine: Up at 7, sits in the park from 1 pm to 5 pm, asleep by 11.
      at: park
twins:
  sleepless:
    events:
      - at: 2026-05-12 14:02
        whisper:
          to: Owen Marsh
          text: You did not sleep at all last night, and can hardly keep your eyes open.
    expect:
      - at:
          who: Owen Marsh
          place: home
          time: 2026-05-12 14:35
  rested:
    events:
      - at: 2026-05-12 14:02
        whisper:
          to: Owen Marsh
          text: You slept soundly all last night, and feel wide awake.
    expect:
      - not:
          at:
            who: Owen Marsh
            place: home
            time: 2026-05-12 14:35
      - at:
          who: Owen Marsh
          place: park
          time: 2026-05-12 14:35
