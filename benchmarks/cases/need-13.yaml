kind: need
about: "Hilde stops knitting to eat only if she realises that she has had nothing all day."
scenario:
  start: 2026-05-10 15:00
  until: 2026-05-10 15:40
  places: [park, church]
  residents:
    - name: Hilde Roos
      age: 71
      about: "Hilde is a retired seamstress with a well-stocked kitchen."
      routine: "Up at 7, knits at home from 2 pm to 5 pm, asleep by 10."
twins:
  empty:
    events:
      - at: 2026-05-10 15:05
        whisper: {to: Hilde Roos, text: "You haven't had a bite since last night, and you're ravenous."}
    expect:
      - doing: {who: Hilde Roos, time: 2026-05-10 15:17, that: "Hilde is eating."}
  full:
    events:
      - at: 2026-05-10 15:05
        whisper: {to: Hilde Roos, text: "You are still stuffed from that Sunday roast."}
    expect:
      - not: {doing: {who: Hilde Roos, time: 2026-05-10 15:17, that: "Hilde is eating."}}
