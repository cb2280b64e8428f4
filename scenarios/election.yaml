# Two candidates canvass for a day. In the evening the town meets, and votes in secret.
name: The Riverside election
start: 2026-09-10 08:00
until: 2026-09-10 20:00
seed: 1
map: riverside
mind: autogen

campaigns:
  - name: Ada for mayor
    by: Ada
    vote: Ada
    until: 2026-09-10 17:45
    points:
      - I will build a footbridge over the river, so that children can walk to school.
      - I will keep the library open in the evenings.
  - name: Walter for mayor
    by: Walter
    vote: Walter
    until: 2026-09-10 17:45
    points:
      - I will keep the old ferry running, and no bridge will spoil the river.
      - I will lower the rent of the market stalls.

meetings:
  - name: the town meeting
    at: 2026-09-10 18:00
    place: Town Hall
    chair: Greta
    question: Who shall be the mayor of Riverside?
    options: [Ada, Walter]
    turns: model
    ballot: true

residents:
  - name: Ada Okafor
    age: 29
    look: {skin: dark, hair: black, hairstyle: curly, top: yellow}
    traits: quick, hopeful, stubborn
    about: Ada is a reporter who is running for mayor.
    routine: Up at 7, canvasses in Market Square from 8 am to 10 am, canvasses at Kingfisher Cafe from 10 am to 1 pm,
      canvasses at Carnegie Library from 1 pm to 3 pm, canvasses at Ferry Boathouse from 3 pm to 5 pm, asleep by 11.
    home: Okafor house
    mind: [autogen, gdp-zero]

  - name: Walter Pike
    age: 72
    look: {skin: fair, hair: white, hairstyle: short, top: blue, wears: [beard, cap]}
    traits: gruff, honest, proud
    about: Walter is a retired ferryman who is running for mayor.
    routine: Up at 6, canvasses at Ferry Boathouse from 8 am to 10 am, canvasses in Market Square from 10 am to noon,
      canvasses at Kingfisher Cafe from 1 pm to 3 pm, canvasses at Carnegie Library from 3 pm to 5 pm, asleep by 10.
    home: Pike house

  - name: Greta Marsh
    age: 68
    look: {skin: brown, hair: white, hairstyle: bun, top: pink, wears: [glasses, dress]}
    traits: fair, sharp, bookish
    about: Greta is a retired teacher who chairs the town meeting.
    routine: Up at 7, reads at Carnegie Library from 1 pm to 5 pm, asleep by 10.
    home: Marsh house
    memories:
      - I wish that the library did not close so early.

  - name: Oskar Lindqvist
    age: 58
    look: {skin: pale, hair: blond, hairstyle: short, top: green, wears: [hat]}
    traits: patient, dry, thrifty
    about: Oskar is a farmer with a stall in Market Square.
    routine: Up at 6, sells vegetables in Market Square from 8 am to 2 pm, asleep by 10.
    home: Lindqvist house
    at: Market Square
    memories:
      - The rent of my market stall is far too high.

  - name: Ines Duarte
    age: 36
    look: {skin: tan, hair: black, hairstyle: bun, top: red, wears: [dress, apron]}
    traits: cheerful, curious, generous
    about: Ines is the owner of Kingfisher Cafe.
    routine: Up at 6, serves customers at Kingfisher Cafe from 7 am to 5 pm, asleep by 11.
    home: Duarte house
    work: Kingfisher Cafe
    at: Kingfisher Cafe
    memories:
      - Walter Pike mended my roof for free.
      - A footbridge would bring more customers to my cafe.

  - name: Tomas Novak
    age: 45
    look: {skin: fair, hair: brown, hairstyle: short, top: navy, wears: [cap]}
    traits: quiet, loyal, wary
    about: Tomas is the boatbuilder who keeps the ferry afloat.
    routine: Up at 6, mends boats at Ferry Boathouse from 8 am to 5 pm, asleep by 10.
    home: Novak house
    work: Ferry Boathouse
    at: Ferry Boathouse
    memories:
      - I am afraid that a bridge would put me out of work.

  - name: Priya Singh
    age: 38
    look: {skin: brown, hair: black, hairstyle: long, top: teal}
    traits: busy, warm, practical
    about: Priya is a nurse with two small children.
    routine: Up at 6, shops in Market Square from 9 am to 11 am, has lunch at Kingfisher Cafe from noon to 2 pm, asleep by 10.
    home: Singh house
    memories:
      - My children are late for school whenever the ferry is.

  - name: Felix Bellamy
    age: 24
    look: {skin: pale, hair: red, hairstyle: spiky, top: purple}
    traits: outgoing, dreamy, easily swayed
    about: Felix is a fiddle player who has never voted.
    routine: Up at 8, has coffee at Kingfisher Cafe from 10 am to 3 pm, asleep by midnight.
    home: Bellamy house

  - name: Yuki Tanaka
    age: 31
    look: {skin: fair, hair: black, hairstyle: bob, top: orange}
    traits: observant, independent, blunt
    about: Yuki is a painter who loves the river as it is.
    routine: Up at 7, sketches in Market Square from 9 am to noon, studies at Carnegie Library from 2 pm to 5 pm, asleep by 11.
    home: Tanaka house
    memories:
      - I secretly think that Walter Pike is too old to be mayor.
