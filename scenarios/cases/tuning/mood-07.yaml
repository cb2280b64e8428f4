kind: mood
about: Rhys spends his free afternoon at home if he is grieving, and stays out if he is not.
scenario:
  start: 2026-10-10 14:00
  until: 2026-10-10 15:00
  places:
    - park
    - cafe
  residents:
    - name: Rhys Bowen
      about: Rhys is a gardener who spends his free afternoons in the park.
      routine: Up at 7, likes walking in the park, asleep by 11.
      at: park
twins:
  bereaved:
    events:
      - at: 2026-10-10 14:02
        whisper:
          to: Rhys Bowen
          text: Your oldest friend died this morning, and you are overcome with grief.
    expect:
      - at:
          who: Rhys Bowen
          place: home
          time: 2026-10-10 14:50
  cheered:
    events:
      - at: 2026-10-10 14:02
        whisper:
          to: Rhys Bowen
          text: Your oldest friend had a healthy baby this morning, and you are delighted.
    expect:
      - not:
          at:
            who: Rhys Bowen
            place: home
            time: 2026-10-10 14:50
