# A committee plans a festival on a budget, someone collects for it, and the cafe has a new hand at its counter.
name: The harvest festival
start: 2026-10-03 08:00
until: 2026-10-03 19:00
seed: 1
map: riverside
mind: autogen

stores:
  - {thing: "Mill Lane Bakery:bread shelf", holds: "30 buns, 6 pies", prices: {bun: 1, pie: 4}}
  - {thing: "Mill Park:picnic table"}
  - {thing: "Kingfisher Cafe:counter", owner: Ines, holds: "30 coffees, 30 teas, 6 cakes", prices: {coffee: 2, tea: 1, cake: 5}}

organisations:
  - name: the festival committee
    roles: {chair: Greta, treasurer: Walter, buyer: Ada}
    meets: {at: 2026-10-03 09:00, until: 09:30, place: Town Hall}
    board: Carnegie Library:notice board
    until: 2026-10-03 16:30
    procedure:
      - document: brief
        by: chair
        fields:
          guests: {ask: "How many guests will come?", choices: [6, 8, 10]}
          theme: {ask: "What kind of festival is it?", choices: [lantern, harvest, music]}
      - document: budget
        by: buyer
        needs: brief
        fields:
          buns: {ask: "How many buns should we buy?", choices: [4, 8, 10, 12]}
          pies: {ask: "How many pies should we buy?", choices: [1, 2, 3, 6], first: 6}
          cost: {formula: buns + 4 * pies}
        checked_by: treasurer
        checks:
          - {rule: cost <= 24, otherwise: "It costs {cost} coins, and we have only 24."}
          - {rule: buns >= guests, otherwise: "{buns} buns are too few for {guests} guests."}
      - {document: shopping, by: buyer, needs: budget, get: {buns: buns, pies: pies}, store: picnic table}
      - document: inspection
        by: chair
        needs: shopping
        store: picnic table
        fields:
          buns_there: {count: buns}
          pies_there: {count: pies}
        checks:
          - {rule: buns_there >= guests and pies_there >= 1, otherwise: There is not enough to eat.}
        announce: I am holding a {theme} festival at Mill Park today at 5 pm, and want everyone to come.

campaigns:
  - name: the festival band
    by: Felix
    coins: 2
    until: 2026-10-03 16:00
    points: [My band will play all evening for the whole town., Two coins will buy a new string for my fiddle.]

counters:
  - {name: the cafe counter, store: "Kingfisher Cafe:counter", server: Yuki, owner: Ines, authority: 2}

events:
  - at: 2026-10-03 10:30
    request: {to: Oskar, at: the cafe counter, says: ["I would like something hot.", "When do you close today?", "Two coffees, please."]}
  - at: 2026-10-03 13:00
    request: {to: Walter, at: the cafe counter, says: "This cake is stale, and I want my money back."}

residents:
  - name: Greta Marsh
    age: 68
    look: {skin: brown, hair: white, hairstyle: bun, top: pink, wears: [glasses, dress]}
    traits: fair, sharp, generous
    about: Greta is a retired teacher who chairs the festival committee.
    routine: Up at 7, reads at Carnegie Library from 10 am to noon, has tea at Kingfisher Cafe from 1 pm to 4 pm, asleep by 10.
    home: Marsh house
    coins: 9

  - name: Walter Pike
    age: 72
    look: {skin: fair, hair: white, hairstyle: short, top: blue, wears: [beard, cap]}
    traits: gruff, honest, tight-fisted
    about: Walter is a retired ferryman, and the festival's treasurer.
    routine: Up at 6, sits in Market Square from 10 am to noon, asleep by 9.
    home: Pike house
    coins: 6
    carries: a cake

  - name: Ada Okafor
    age: 29
    look: {skin: dark, hair: black, hairstyle: curly, top: yellow}
    traits: quick, hopeful, extravagant
    about: Ada is a reporter who does the shopping for the festival.
    routine: Up at 7, writes at Kingfisher Cafe from 1 pm to 4 pm, asleep by 11.
    home: Okafor house
    coins: 26

  - name: Ines Duarte
    age: 36
    look: {skin: tan, hair: black, hairstyle: bun, top: red, wears: [dress, apron]}
    traits: cheerful, fair, careful with money
    about: Ines is the owner of Kingfisher Cafe.
    routine: Up at 6, cooks at Kingfisher Cafe from 8 am to 4 pm, asleep by 11.
    home: Duarte house
    work: Kingfisher Cafe
    at: Kingfisher Cafe
    coins: 20

  - name: Yuki Tanaka
    age: 31
    look: {skin: fair, hair: black, hairstyle: bob, top: orange, wears: [apron]}
    traits: polite, nervous, exact
    about: Yuki is a painter who has just started to serve at Kingfisher Cafe.
    routine: Up at 7, serves customers at Kingfisher Cafe from 8 am to 4 pm, asleep by 11.
    home: Tanaka house
    work: Kingfisher Cafe
    at: Kingfisher Cafe
    coins: 1

  - name: Felix Bellamy
    age: 24
    look: {skin: pale, hair: red, hairstyle: spiky, top: purple}
    traits: outgoing, eager, dreamy
    about: Felix is a fiddle player who is collecting for the festival band.
    routine: Up at 7, collects in Market Square from 9 am to noon, collects at Kingfisher Cafe from 2 pm to 4 pm, asleep by midnight.
    home: Bellamy house
    mind: [autogen, gdp-zero]

  - name: Oskar Lindqvist
    age: 58
    look: {skin: pale, hair: blond, hairstyle: short, top: green, wears: [hat]}
    traits: patient, dry, fond of music
    about: Oskar is a farmer with a stall in Market Square.
    routine: Up at 6, sells vegetables in Market Square from 8 am to 2 pm, asleep by 10.
    home: Lindqvist house
    at: Market Square
    coins: 8
