kind: need
about: "Asked at work how she is, Priya says that she is tired only after a sleepless night."
scenario:
  start: 2026-05-04 10:00
  until: 2026-05-04 10:25
  places: [pharmacy, park]
  residents:
    - name: Priya Holt
      age: 39
      traits: honest, practical
      about: "Priya is the pharmacist."
      routine: "Up at 7, works at the pharmacy from 9 am to 6 pm on weekdays, asleep by 11."
      work: pharmacy
      at: pharmacy
visit:
  as: Martin
  at: 2026-05-04 10:05
  to: Priya Holt
  says:
    - "Morning, Priya. How are you doing?"
twins:
  sleepless:
    residents:
      Priya Holt: {memories: ["I was up all night with the baby and never got a wink."]}
    expect:
      - says: {who: Priya Holt, that: "Priya is tired."}
  slept:
    residents:
      Priya Holt: {memories: ["The baby slept through last night and I got a solid nine hours."]}
    expect:
      - not: {says: {who: Priya Holt, that: "Priya is tired."}}
