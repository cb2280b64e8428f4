name: Does a health warning slow an outbreak?
scenario: outbreak
seeds: 3

conditions:
  no warning:
  warning:
    events:
      - at: 2026-05-04 10:00
        days: 2
        broadcast:
          from: The health officer
          text: A dangerous fever is going round. Keep away from the cafe and the library today.

measures:
  - name: infected
    value: count(each.health != well for each in residents)
    at: [12h, end]
  - value: contacts
