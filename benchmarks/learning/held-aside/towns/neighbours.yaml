# Model-written, and held aside from training.
name: The people of Tanner's Row
start: 2026-05-04 10:00
until: 2026-05-04 10:45
places: [cafe, park]
residents:
  - name: Marguerite Ashdown
    age: 47
    traits: warm, talkative
    about: Marguerite is a driving instructor.
    routine: Up at 7, sits in the cafe from 10 am to 11 am, asleep by 11.
    home: Ashdown house
    at: cafe
    sociability: 0.8
    ties:
      Conrad Ashdown: {is: husband, feeling: 0.8}
      Leocadia Voss: {is: friend, feeling: 0.6}
    memories:
      - One of my pupils reversed into a duck pond last week.
      - I won a hammock in the hospital raffle.
  - name: Conrad Ashdown
    age: 50
    traits: stubborn, dry
    about: Conrad is a stonemason.
    routine: Up at 7, sits in the cafe from 10 am to 11 am, asleep by 11.
    home: Ashdown house
    at: cafe
    sociability: 0.6
    ties:
      Marguerite Ashdown: {is: wife, feeling: 0.8}
      Barnabas Oduya: {is: neighbour, feeling: -0.6}
    memories:
      - I quarrelled with Barnabas Oduya, who cut down my hedge without asking.
      - I have been asked to carve a gargoyle for the cathedral.
      - I saw an otter under the railway bridge on Saturday.
  - name: Barnabas Oduya
    age: 64
    traits: proud, outspoken
    about: Barnabas is a retired customs officer.
    routine: Up at 6, sits in the cafe from 10 am to 11 am, asleep by 10.
    at: cafe
    sociability: 0.7
    ties:
      Conrad Ashdown: {is: neighbour, feeling: -0.5}
      Finlay Sato: {is: friend, feeling: 0.5}
    memories:
      - I quarrelled with Conrad Ashdown, who called me a vandal over a hedge that blocked my light.
      - My granddaughter has got a job in Singapore.
      - I have started taking accordion lessons.
  - name: Leocadia Voss
    age: 38
    traits: quick, sociable
    about: Leocadia is a bookkeeper.
    routine: Up at 7, sits in the cafe from 10 am to 11 am, asleep by 11.
    at: cafe
    sociability: 0.8
    ties:
      Marguerite Ashdown: {is: friend, feeling: 0.7}
      Finlay Sato: {is: neighbour, feeling: 0.1}
    memories:
      - The old cinema is being turned into a skating rink.
      - Wasps have built a nest in my attic.
      - I lost all my savings betting on horses, and nobody must know.
  - name: Finlay Sato
    age: 26
    traits: eager, friendly
    about: Finlay is a window cleaner who is new to the street.
    routine: Up at 7, sits in the cafe from 10 am to 11 am, asleep by 11.
    at: cafe
    sociability: 0.8
    ties:
      Barnabas Oduya: {is: friend, feeling: 0.5}
      Leocadia Voss: {is: neighbour, feeling: 0.3}
    memories:
      - I rescued a parrot from a gutter on my round.
      - My mother has sent me a crate of quinces.
