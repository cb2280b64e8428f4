kind: need
about: "Asked at work how he is, Ray says that he wants a smoke only if he has gone without."
scenario:
  start: 2026-05-14 11:00
  until: 2026-05-14 11:25
  places: [garage, park]
  needs:
    tobacco: {lasts: 3h, feeling: dying for a cigarette, met_by: smoking a cigarette, at: park}
  residents:
    - name: Ray Dunmore
      age: 52
      traits: blunt
      about: "Ray is a mechanic at the garage, and a smoker."
      routine: "Up at 6, repairs cars at the garage from 8 am to 5 pm on weekdays, asleep by 10."
      work: garage
      at: garage
visit:
  as: Nell
  at: 2026-05-14 11:03
  to: Ray Dunmore
  says:
    - "Hello Ray. How are you holding up?"
twins:
  craving:
    events:
      - at: 2026-05-14 11:01
        whisper: {to: Ray Dunmore, text: "You haven't had a smoke since yesterday and you're gasping for one."}
    expect:
      - says: {who: Ray Dunmore, that: "Ray is craving a cigarette."}
  satisfied:
    events:
      - at: 2026-05-14 11:01
        whisper: {to: Ray Dunmore, text: "You have only just put out a cigarette, and it hit the spot."}
    expect:
      - not: {says: {who: Ray Dunmore, that: "Ray is craving a cigarette."}}
