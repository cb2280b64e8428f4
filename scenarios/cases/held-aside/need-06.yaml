kind: need
about: Imani goes home if it is sleep that she lacks, and to the diner if it is food.
scenario:
  start: 2026-08-19 15:00
  until: 2026-08-19 15:50
  places:
    - art gallery
    - diner
  residents:
    - name: Imani Cole
      about: Imani is a nurse on her day off.
      routine: Up at 7, sketches in the art gallery from 2 pm to 6 pm, asleep by 11.
      at: art gallery
twins:
  no-sleep:
    residents:
      Imani Cole:
        memories:
          - I have been awake for thirty hours, though I have just eaten well.
    expect:
      - at:
          who: Imani Cole
          place: home
          time: 2026-08-19 15:30
  no-food:
    residents:
      Imani Cole:
        memories:
          - I have had no food for twenty hours, though I slept well.
    expect:
      - not:
          at:
            who: Imani Cole
            place: home
            time: 2026-08-19 15:30
      - goes:
          who: Imani Cole
          place: diner
