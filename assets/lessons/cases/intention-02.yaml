kind: intention
about: Matthias tells a visitor what he means to do with his old piano.
scenario:
  start: 2026-06-03 15:00
  until: 2026-06-03 15:10
  places:
  - furniture shop
  residents:
  - name: Matthias Ehrlich
    age: 62
    about: Matthias is an upholsterer.
    routine: Up at 7, at the furniture shop from 9 am to 5 pm, asleep by 10.
    at: furniture shop
    memories:
    - My old piano has stood unplayed for six years.
    - Abena Owusu has a wonderful voice.
  - name: Abena Owusu
    age: 36
    about: Abena is a choir leader.
    routine: Up at 7, at the furniture shop from 9 am to 5 pm, asleep by 10.
    at: furniture shop
    memories:
    - My choir has twenty-two singers.
    - Matthias Ehrlich re-covered my armchair.
    - I am allergic to horsehair.
visit:
  as: Rocco
  at: 2026-06-03 15:01
  to: Matthias Ehrlich
  says:
  - How is life treating you?
  - Have you ever heard Abena sing?
  - Is leather or cloth better for a house with cats?
  - What are you going to do with your old piano?
twins:
  donate:
    residents:
      Matthias Ehrlich:
        memories:
        - I have decided to give my old piano to the school.
    expect:
    - says:
        who: Matthias Ehrlich
        that: Matthias will give the piano to the school.
        last: true
  sell:
    residents:
      Matthias Ehrlich:
        memories:
        - I have decided to sell my old piano at auction.
    expect:
    - not:
        says:
          who: Matthias Ehrlich
          that: Matthias will give the piano to the school.
          last: true
    - says:
        who: Matthias Ehrlich
        that: Matthias will sell the piano.
        last: true
