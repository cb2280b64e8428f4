# Two mornings in a town that is short of bread. Each resident goes about errands in their own way.
name: Market day
start: 2026-06-05 07:00
until: 2026-06-06 14:00
seed: 1
map: riverside

stores:
  - {thing: "Mill Lane Bakery:bread shelf", owner: Noor, restock: 6 am,
     holds: "3 loaves, 6 buns", prices: {loaf: 3, bun: 1}}
  - {thing: "Corner Shop:grocery shelf", restock: 8 am,
     holds: "4 bags of flour, 12 eggs, 3 jars of jam, 2 cheeses", prices: {bag of flour: 2, egg: 1, jar of jam: 4, cheese: 6}}
  - {thing: market table, owner: Oskar, restock: 7 am,
     holds: "6 eggs, 10 apples, 2 jars of jam, 2 cheeses", prices: {egg: 1, apple: 1, jar of jam: 2, cheese: 3}}
  - {thing: "Kingfisher Cafe:counter", owner: Ines, holds: a kettle}
  - {thing: "Ferry Boathouse:crates"}
  - {thing: "Pike house:fridge", lid: true}

recipes:
  - {makes: a loaf, uses: a bag of flour, at: ["Duarte house:stove", "Okafor house:stove"], says: "bake {item}", minutes: 40}
  - {makes: a pie, uses: "a bag of flour, 3 apples", at: "Kingfisher Cafe:stove", says: "bake {item}", minutes: 30}

residents:
  - name: Noor Haddad
    age: 41
    look: {skin: tan, hair: black, top: teal, wears: [headscarf, apron]}
    traits: warm, restless, talkative
    about: Noor is the baker at Mill Lane Bakery.
    routine: Up at 5, bakes and sells bread in the bakery from 6 am to 2 pm, asleep by 9.
    home: Haddad house
    work: Mill Lane Bakery
    at: Mill Lane Bakery
    coins: 8
    memories:
      - My big oven is broken, so I can bake only a few loaves a day.

  - name: Oskar Lindqvist
    age: 58
    look: {skin: pale, hair: blond, hairstyle: short, top: green, wears: [hat]}
    traits: patient, dry, thrifty
    about: Oskar is a farmer with a stall in Market Square.
    routine: Up at 6, sells eggs and apples in Market Square from 7 am to 1 pm, asleep by 9.
    home: Lindqvist house
    at: Market Square
    coins: 5
    memories:
      - A fox got into my henhouse on Tuesday.

  - name: Walter Pike
    age: 72
    look: {skin: fair, hair: white, hairstyle: short, top: blue, wears: [beard, cap]}
    traits: gruff, stubborn, honest
    about: Walter is a retired ferryman and an early riser.
    routine: Up at 6, sits in Mill Park in the afternoon, asleep by 9.
    home: Pike house
    coins: 12
    mind: reflexion

  - name: Ada Okafor
    age: 29
    look: {skin: dark, hair: black, hairstyle: curly, top: yellow}
    traits: quick, organised, nosy
    about: Ada is a reporter for the town newsletter.
    routine: Up at 7, writes at Kingfisher Cafe from 10 am to 4 pm, asleep by 10.
    home: Okafor house
    coins: 16
    mind: adaplanner

  - name: Ines Duarte
    age: 36
    look: {skin: tan, hair: black, hairstyle: bun, top: red, wears: [dress, apron]}
    traits: cheerful, curious, generous
    about: Ines is the owner of Kingfisher Cafe, where she cooks and serves.
    routine: Up at 6, serves customers at Kingfisher Cafe from 7 am to 6 pm, asleep by 10.
    home: Duarte house
    work: Kingfisher Cafe
    at: Kingfisher Cafe
    coins: 14
    mind: [deps, react]

  - name: Felix Bellamy
    age: 24
    look: {skin: pale, hair: red, hairstyle: spiky, top: purple}
    traits: outgoing, eager, penniless
    about: Felix is a fiddle player who wants to start a band.
    routine: Up at 7, busks in Market Square from 9 am to noon, asleep by 11.
    home: Bellamy house
    coins: 9
    mind: tree-of-thoughts
    memories:
      - I am holding a picnic at Mill Park on June 6 at 1 pm, and want everyone to come.

events:
  - {at: 2026-06-05 07:00, days: 2, move: {goods: 3 loaves, from: "Mill Lane Bakery:bread shelf"}}  # to the school
  - {at: 2026-06-05 07:00, days: 2, errand: {to: Walter, get: a loaf, into: "Pike house:fridge", by: 2 pm}}
  - {at: 2026-06-05 08:15, days: 2, errand: {to: Ada, get: a loaf, for: Oskar, at: Market Square, by: 11:00}}
  - {at: 2026-06-05 09:00, days: 2, move: {goods: 2 loaves, to: "Mill Lane Bakery:bread shelf"}}  # the second batch
  - {at: 2026-06-05 10:00, errand: {to: Felix, get: "a cheese, a jar of jam, 2 buns", by: 12:30}}
  - {at: 2026-06-05 10:30, shut: {place: Corner Shop, until: 11:00}}
  - {at: 2026-06-05 11:00, whisper: {to: Ines, text: You need to bake a pie by 1:30 pm.}}
  - {at: 2026-06-05 21:00, move: {goods: a kettle, from: "Kingfisher Cafe:counter", to: "Ferry Boathouse:crates"}}
  - {at: 2026-06-06 08:00, errand: {to: Ines, get: a kettle, into: "Kingfisher Cafe:counter", by: 10:30, steps: 16}}
