kind: persona
about: Fergus tells of the childhood that he had.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Fergus Adeyemi
    age: 61
    about: Fergus is an optician.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Maud
  at: 2026-09-15 10:02
  to: Fergus Adeyemi
  says:
  - I cannot place your accent. What kind of place were you brought up in?
twins:
  country:
    residents:
      Fergus Adeyemi:
        about: Fergus is an optician. He was raised on a remote goat farm.
    expect:
    - says:
        who: Fergus Adeyemi
        that: Fergus grew up on a farm.
        last: true
  city:
    residents:
      Fergus Adeyemi:
        about: Fergus is an optician. He was raised in a tower block in a big city.
    expect:
    - not:
        says:
          who: Fergus Adeyemi
          that: Fergus grew up on a farm.
          last: true
    - says:
        who: Fergus Adeyemi
        that: Fergus grew up in a city.
        last: true
