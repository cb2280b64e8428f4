kind: goal
about: Flavia no longer pursues what she has given up.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - park
  residents:
  - name: Flavia Renn
    age: 30
    about: Flavia is a hairdresser.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
    goals:
    - text: I want to save up for a camper van.
visit:
  as: Seth
  at: 2026-09-15 10:04
  to: Flavia Renn
  says:
  - Are you still putting money by for a camper van?
twins:
  keen:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Flavia Renn
        text: You want that camper van as much as ever, and will go on saving.
    expect:
    - says:
        who: Flavia Renn
        that: Flavia is still saving for a camper van.
        last: true
  dropped:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Flavia Renn
        text: You no longer want a camper van, and have given up saving for one.
    expect:
    - not:
        says:
          who: Flavia Renn
          that: Flavia is still saving for a camper van.
          last: true
