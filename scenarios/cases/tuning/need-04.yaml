kind: need
about: Asked how he is, Kofi says that he is hungry only if he has gone without food.
scenario:
  start: 2026-06-10 15:00
  until: 2026-06-10 15:20
  places:
    - square
  residents:
    - name: Kofi Boateng
      about: Kofi is a street artist.
      routine: Up at 7, sketches in the square from 2 pm to 6 pm, asleep by 11.
      at: square
visit:
  as: Sam
  at: 2026-06-10 15:02
  to: Kofi Boateng
  says:
    - Hello. How are you feeling?
twins:
  unfed:
    residents:
      Kofi Boateng:
        memories:
          - I have not eaten since yesterday.
    expect:
      - says:
          who: Kofi Boateng
          to: Sam
          that: Kofi is hungry.
  fed:
    residents:
      Kofi Boateng:
        memories:
          - I have just eaten a big lunch.
    expect:
      - not:
          says:
            who: Kofi Boateng
            to: Sam
            that: Kofi is hungry.
      - talks:
          who: Kofi Boateng
          to: Sam
