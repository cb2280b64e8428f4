kind: mood
about: Colm goes over to his neighbour when overjoyed, and keeps to himself when seething.
scenario:
  start: 2026-04-28 18:00
  until: 2026-04-28 18:25
  places:
    - pub
  residents:
    - name: Colm Tierney
      about: Colm is a roofer.
      routine: Up at 7, sits in the pub from 5 pm to 8 pm, asleep by 11.
      at: pub
      ties:
        Arne Holt: neighbour
    - name: Arne Holt
      about: Arne is a shy clockmaker.
      routine: Up at 7, reads in the pub from 5 pm to 8 pm, asleep by 11.
      at: pub
      sociability: 0.05
      needs:
        company: 1
twins:
  overjoyed:
    residents:
      Colm Tierney:
        memories:
          - text: I have just been made foreman, and I am overjoyed.
            time: 2026-04-28 17:55
    expect:
      - approaches:
          who: Colm Tierney
          to: Arne Holt
  seething:
    residents:
      Colm Tierney:
        memories:
          - text: I have just been blamed in front of the whole crew for a mistake I never made, and I am seething.
            time: 2026-04-28 17:55
    expect:
      - not:
          approaches:
            who: Colm Tierney
            to: Arne Holt
