# Eight neighbours, already up and about. One has a plan for this morning, and one has news.
name: A morning in Riverside
start: 2026-05-04 08:00
until: 2026-05-04 12:00
seed: 1
map: riverside

residents:
  - name: Noor Haddad
    age: 41
    look: {skin: tan, hair: black, top: teal, wears: [headscarf, apron]}
    traits: warm, restless, talkative
    about: Noor is the baker at Mill Lane Bakery.
    routine: Up at 5, bakes and sells bread in the bakery from 6 am to 2 pm, asleep by 10.
    home: Haddad house
    work: Mill Lane Bakery
    at: Mill Lane Bakery
    memories:
      - I am testing a new recipe for cardamom buns.
      - Ines Duarte is my oldest friend.

  - name: Ines Duarte
    age: 36
    look: {skin: tan, hair: black, hairstyle: bun, top: red, wears: [dress, apron]}
    traits: cheerful, curious, generous
    about: Ines is the owner of Kingfisher Cafe, where she cooks and serves.
    routine: Up at 6, serves customers at Kingfisher Cafe from 7 am to 6 pm, asleep by 11.
    home: Duarte house
    work: Kingfisher Cafe
    at: Kingfisher Cafe
    memories:
      - I am hoping to open a terrace by the river this summer.
      - Walter Pike grumbles a lot, but he mended my roof for free.

  - name: Felix Bellamy
    age: 24
    look: {skin: pale, hair: red, hairstyle: spiky, top: purple}
    traits: outgoing, eager, dreamy
    about: Felix is a fiddle player who wants to start a band.
    routine: Up at 7, has coffee at Kingfisher Cafe from 8 am to 10 am, practises at home in the afternoon, asleep by midnight.
    home: Bellamy house
    at: Market Square
    memories:
      - I am giving a free fiddle concert at Mill Park today at 11 am, and want everyone to come.
      - I admire Yuki Tanaka's paintings.

  - name: Walter Pike
    age: 72
    look: {skin: fair, hair: white, hairstyle: short, top: blue, wears: [beard, cap]}
    traits: gruff, solitary, honest
    about: Walter is a retired ferryman who dislikes crowds.
    routine: Up at 6, reads the newspaper at Kingfisher Cafe from 8 am to 9:30 am, potters at Ferry Boathouse from 9:30 am to noon, asleep by 9.
    home: Pike house
    at: Kingfisher Cafe
    memories:
      - I saw a family of otters under the bridge.
      - I think the river is higher than it should be in May.

  - name: Ada Okafor
    age: 33
    look: {skin: dark, hair: black, hairstyle: curly, top: yellow}
    traits: sharp, sociable, sceptical
    about: Ada is a reporter for the town newsletter.
    routine: Up at 7, gathers news at Kingfisher Cafe from 8 am to 10 am, writes in the library from 10 am to 3 pm, asleep by 11.
    home: Okafor house
    at: Mill Lane Bakery
    memories:
      - The council is planning to close the old footbridge.
      - Oskar Lindqvist and I went to school together.

  - name: Oskar Lindqvist
    age: 34
    look: {skin: pale, hair: blond, hairstyle: short, top: green, wears: [hat]}
    traits: gentle, patient, practical
    about: Oskar is the town gardener.
    routine: Up at 6, tends the flowers in Market Square from 8 am to 10 am, works in Mill Park from 10 am to 4 pm, asleep by 10.
    home: Lindqvist house
    at: Market Square
    memories:
      - Someone has been digging up my tulip bulbs at night.
      - I am secretly in love with Ada Okafor.

  - name: Yuki Tanaka
    age: 29
    look: {skin: fair, hair: black, hairstyle: bob, top: orange}
    traits: observant, playful, friendly
    about: Yuki is a painter who sketches people in the street.
    routine: Up at 7, sketches in Market Square from 8 am to 11 am, eats lunch at Kingfisher Cafe, asleep by midnight.
    home: Tanaka house
    at: Market Square
    memories:
      - I have just sold my first painting to a gallery in the city.
      - Noor Haddad always saves me a warm roll.

  - name: Greta Marsh
    age: 66
    look: {skin: brown, hair: white, hairstyle: bun, top: pink, wears: [glasses, dress]}
    traits: chatty, kind, nosy
    about: Greta is a retired teacher who taught half the town.
    routine: Up at 6, buys bread at the bakery from 8 am to 9 am, meets friends at Kingfisher Cafe from 9 am to 11 am, asleep by 10.
    home: Marsh house
    at: Mill Lane Bakery
    memories:
      - My granddaughter is coming to live with me in June.
      - Felix Bellamy was my noisiest pupil.

events:
  - at: 2026-05-04 09:20
    change: {thing: "Kingfisher Cafe:stove", state: on fire}
