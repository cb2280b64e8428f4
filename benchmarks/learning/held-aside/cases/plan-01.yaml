kind: plan
about: Imogen leaves off her exercise if she is taken ill.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:21
  places:
  - park
  residents:
  - name: Imogen Strand
    age: 29
    about: Imogen is a copywriter.
    routine: Up at 7, jogs in the park from 9 am to noon, asleep by 11.
    at: park
twins:
  well:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Imogen Strand
        text: You feel fit and fresh, and could keep going all morning.
    expect:
    - at:
        who: Imogen Strand
        place: park
        time: 2026-09-15 10:20
  ill:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Imogen Strand
        text: You have come down with a high fever and the shivers, and need to go home to bed.
    expect:
    - not:
        at:
          who: Imogen Strand
          place: park
          time: 2026-09-15 10:20
