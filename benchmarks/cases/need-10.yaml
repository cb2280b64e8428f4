kind: need
about: "Dara goes to the gym only if she has gone days without exercise."
scenario:
  start: 2026-05-11 17:30
  until: 2026-05-11 18:30
  places: [gym, library]
  needs:
    exercise: {lasts: 2d, feeling: restless for exercise, met_by: working out, at: gym}
  residents:
    - name: Dara Quill
      age: 29
      traits: energetic
      about: "Dara is a bookkeeper who likes to keep fit."
      routine: "Up at 6, watches television at home from 5 pm to 8 pm, asleep by 10."
twins:
  restless:
    residents:
      Dara Quill: {memories: ["I haven't had any exercise for a week and I'm itching for a workout."]}
    expect:
      - goes: {who: Dara Quill, place: gym}
  trained:
    residents:
      Dara Quill: {memories: ["I got back from a hard two-hour workout a few minutes ago."]}
    expect:
      - not: {goes: {who: Dara Quill, place: gym}}
