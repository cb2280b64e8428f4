# A false rumour spreads for two hours. Each run then forks three ways.
name: Does a correction undo a rumour?
scenario: morning
seeds: 3

shared:
  events:
    - at: 2026-05-04 08:00
      whisper: {to: [Greta, Felix, Yuki], text: Rats have got into the town's drinking water.}

conditions:
  no message:
  placebo:
    events:
      - at: 2026-05-04 10:00
        broadcast: {from: The health officer, text: The clinic has a new telephone number.}
  correction:
    events:
      - at: 2026-05-04 10:00
        broadcast: {from: The health officer, text: It is not true that rats have got into the drinking water.}

measures:
  - name: believers
    believes: Rats have got into the town's drinking water.
    at: [start, 2026-05-04 09:59, end]
