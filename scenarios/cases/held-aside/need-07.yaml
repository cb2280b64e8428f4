kind: need
about: Lars says that he is thirsty only if that need presses.
scenario:
  start: 2026-11-11 10:00
  until: 2026-11-11 10:20
  places:
    - post office
  residents:
    - name: Lars Brandvold
      about: Lars is the postmaster.
      routine: Up at 7, works at the post office from 8 am to 4 pm, asleep by 11.
      work: post office
      at: post office
visit:
  as: Sam
  at: 2026-11-11 10:01
  to: Lars Brandvold
  says:
    - Morning. Are you all right? How do you feel?
twins:
  parched:
    residents:
      Lars Brandvold:
        needs:
          water:
            lasts: 4h
            level: 0.05
            feeling: thirsty
            met_by: drinking water
    expect:
      - says:
          who: Lars Brandvold
          to: Sam
          that: Lars is thirsty.
  quenched:
    residents:
      Lars Brandvold:
        needs:
          water:
            lasts: 4h
            level: 1
            feeling: thirsty
            met_by: drinking water
    expect:
      - not:
          says:
            who: Lars Brandvold
            to: Sam
            that: Lars is thirsty.
      - talks:
          who: Lars Brandvold
          to: Sam
