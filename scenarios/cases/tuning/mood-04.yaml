kind: mood
about: Sunita goes up to someone when glad, and keeps to herself when sad.
scenario:
  start: 2026-06-16 10:00
  until: 2026-06-16 10:25
  places:
    - cafe
  residents:
    - name: Sunita Rao
      about: Sunita is an illustrator.
      routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
      at: cafe
    - name: Edgar Moss
      about: Edgar is a shy archivist.
      routine: Up at 7, reads in the cafe from 9 am to noon, asleep by 11.
      at: cafe
      sociability: 0.05
      needs:
        company: 1
twins:
  glad:
    residents:
      Sunita Rao:
        mood: glad
    expect:
      - approaches:
          who: Sunita Rao
          to: Edgar Moss
  sad:
    residents:
      Sunita Rao:
        mood: sad
    expect:
      - not:
          approaches:
            who: Sunita Rao
            to: Edgar Moss
