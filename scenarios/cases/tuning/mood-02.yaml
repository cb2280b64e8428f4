kind: mood
about: Nora says that she is sad only if the news from the vet was bad.
scenario:
  start: 2026-05-13 14:00
  until: 2026-05-13 14:20
  places:
    - park
  residents:
    - name: Nora Quill
      about: Nora is a retired florist.
      routine: Up at 7, sits in the park from 1 pm to 5 pm, asleep by 11.
      at: park
visit:
  as: Sam
  at: 2026-05-13 14:06
  to: Nora Quill
  says:
    - Hello. How are you feeling today?
twins:
  bad-news:
    events:
      - at: 2026-05-13 14:02
        broadcast:
          from: The vet
          to: Nora Quill
          text: I am so sorry. Your dog Biscuit died this morning.
    expect:
      - says:
          who: Nora Quill
          to: Sam
          that: Nora is sad.
  good-news:
    events:
      - at: 2026-05-13 14:02
        broadcast:
          from: The vet
          to: Nora Quill
          text: Good news. Your dog Biscuit has made a full recovery.
    expect:
      - not:
          says:
            who: Nora Quill
            to: Sam
            that: Nora is sad.
      - talks:
          who: Nora Quill
          to: Sam
