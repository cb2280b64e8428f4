kind: need
about: "Bruno lies down on a free afternoon only if he can hardly stay awake."
scenario:
  start: 2026-05-09 13:30
  until: 2026-05-09 14:15
  places: [park, hardware store]
  residents:
    - name: Bruno Keel
      age: 47
      about: "Bruno is a plumber who has his weekends free."
      routine: "Up at 7, builds model ships at home from 1 pm to 5 pm on Saturdays, asleep by 11."
twins:
  drowsy:
    events:
      - at: 2026-05-09 13:35
        whisper: {to: Bruno Keel, text: "You're dead on your feet and can hardly keep your eyes open."}
    expect:
      - doing: {who: Bruno Keel, time: 2026-05-09 13:55, that: "Bruno is sleeping."}
  alert:
    events:
      - at: 2026-05-09 13:35
        whisper: {to: Bruno Keel, text: "You feel wide awake and full of energy."}
    expect:
      - not: {doing: {who: Bruno Keel, time: 2026-05-09 13:55, that: "Bruno is sleeping."}}
