kind: goal
about: Cyril goes to the allotment only if he has set his heart on a prize pumpkin.
scenario:
  start: 2026-03-14 13:30
  until: 2026-03-14 14:30
  places:
    - allotment
    - tea room
  residents:
    - name: Cyril Banks
      about: Cyril is a retired plumber.
      routine: Up at 7, asleep by 11.
twins:
  grower:
    residents:
      Cyril Banks:
        about: Cyril is a retired plumber. He has set his heart on growing a prize pumpkin at the allotment this year.
    expect:
      - goes:
          who: Cyril Banks
          place: allotment
  chess-player:
    residents:
      Cyril Banks:
        about: Cyril is a retired plumber. He has set his heart on mastering chess at home this year.
    expect:
      - not:
          goes:
            who: Cyril Banks
            place: allotment
