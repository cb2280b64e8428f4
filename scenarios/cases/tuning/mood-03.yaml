kind: mood
about: Felix takes up an invitation after good news, and not after a heavy blow.
scenario:
  start: 2026-06-05 15:00
  until: 2026-06-05 15:30
  places:
    - park
  residents:
    - name: Felix Amato
      about: Felix is a bookkeeper.
      routine: Up at 7, does accounts at home from 1 pm to 5 pm, asleep by 11.
  events:
    - at: 2026-06-05 15:10
      broadcast:
        from: A neighbour
        to: Felix Amato
        text: There is a picnic at the park today at 7 pm, and everyone is welcome.
twins:
  engaged:
    events:
      - at: 2026-06-05 15:02
        whisper:
          to: Felix Amato
          text: Your girlfriend has just agreed to marry you, and you have never been happier.
    expect:
      - accepts:
          who: Felix Amato
          place: park
  jilted:
    events:
      - at: 2026-06-05 15:02
        whisper:
          to: Felix Amato
          text: Your girlfriend has just left you for good, and you are heartbroken.
    expect:
      - not:
          accepts:
            who: Felix Amato
            place: park
