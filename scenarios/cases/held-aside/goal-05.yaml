kind: goal
about: Mateo goes to the studio or the workshop, according to what he resolves to do.
scenario:
  start: 2026-08-15 14:00
  until: 2026-08-15 15:00
  places:
    - dance studio
    - workshop
  residents:
    - name: Mateo Silva
      about: Mateo is a teacher on his summer holiday.
      routine: Up at 7, asleep by 11.
twins:
  dancer:
    events:
      - at: 2026-08-15 14:02
        whisper:
          to: Mateo Silva
          text: You have made up your mind to master the tango before the winter, by practising at the dance studio.
    expect:
      - goes:
          who: Mateo Silva
          place: dance studio
  woodworker:
    events:
      - at: 2026-08-15 14:02
        whisper:
          to: Mateo Silva
          text: You have made up your mind to build a rocking chair before the winter, bit by bit at the workshop.
    expect:
      - not:
          goes:
            who: Mateo Silva
            place: dance studio
      - goes:
          who: Mateo Silva
          place: workshop
