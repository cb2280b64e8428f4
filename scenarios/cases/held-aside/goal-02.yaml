kind: goal
about: Signe stops working on her boat once she learns that it can never be restored.
scenario:
  start: 2026-03-21 14:00
  until: 2026-03-21 15:00
  places:
    - boatyard
    - pub
  residents:
    - name: Signe Dahl
      about: Signe is a retired ferry captain.
      routine: Up at 7, asleep by 11.
      goals:
        - text: I want to restore my old sailing boat.
          at: boatyard
twins:
  sound:
    events:
      - at: 2026-03-21 14:02
        broadcast:
          from: The surveyor
          to: Signe Dahl
          text: Your old sailing boat has a sound hull, and is well worth restoring.
    expect:
      - doing:
          who: Signe Dahl
          time: 2026-03-21 14:45
          that: Signe is working on a boat.
  beyond-repair:
    events:
      - at: 2026-03-21 14:02
        broadcast:
          from: The surveyor
          to: Signe Dahl
          text: Your old sailing boat was rotten through and has been scrapped. It can never be restored.
    expect:
      - not:
          doing:
            who: Signe Dahl
            time: 2026-03-21 14:45
            that: Signe is working on a boat.
