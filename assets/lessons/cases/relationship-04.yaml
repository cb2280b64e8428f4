kind: relationship
about: Cosmin admits to knowing Halima only as well as he does.
scenario:
  start: 2026-04-08 10:00
  until: 2026-04-08 10:10
  places:
  - railway station
  - cafe
  residents:
  - name: Cosmin Albu
    age: 50
    about: Cosmin is a station porter.
    routine: Up at 7, at the railway station from 9 am to 5 pm, asleep by 10.
    at: railway station
    memories:
    - The coast train leaves from platform two.
    - Somebody once left a harp in the waiting room.
  - name: Halima Warsame
    age: 37
    about: Halima is an optician.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I fit about thirty pairs of glasses a week.
    - I swim in the lake all year.
    - I am learning to make lace.
visit:
  as: Piers
  at: 2026-04-08 10:01
  to: Cosmin Albu
  says:
  - Which platform is it for the coast?
  - What is the oddest thing anyone has left here?
  - Would you give me a hand with this trunk?
  - Do you know Halima well?
twins:
  close:
    residents:
      Cosmin Albu:
        memories:
        - Halima Warsame has been my closest friend for fifteen years, and we cook together every week.
    expect:
    - says:
        who: Cosmin Albu
        that: Cosmin knows Halima well.
        last: true
  distant:
    residents:
      Cosmin Albu:
        memories:
        - I know Halima Warsame only by name, and have never spoken to her.
    expect:
    - not:
        says:
          who: Cosmin Albu
          that: Cosmin knows Halima well.
          last: true
    - says:
        who: Cosmin Albu
        that: Cosmin hardly knows Halima.
        last: true
