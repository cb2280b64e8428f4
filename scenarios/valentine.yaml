# Twenty-five residents over two days. Only Ines knows of her party, and only Hugh of his candidacy.
name: Valentine's Day in Riverside
start: 2026-02-13 06:00
until: 2026-02-14 23:00
seed: 1
map: riverside

residents:
  - name: Ines Duarte
    age: 36
    look: {skin: tan, hair: black, hairstyle: bun, top: red, wears: [dress, apron]}
    traits: cheerful, outgoing, generous
    about: Ines is the owner of Kingfisher Cafe, where she cooks and serves.
    routine: Up at 6, serves customers at Kingfisher Cafe from 7 am to 7 pm, asleep by 11.
    home: Duarte house
    work: Kingfisher Cafe
    memories:
      - I am throwing a Valentine's Day party at Kingfisher Cafe on February 14 from 5 pm to 7 pm, and want everyone to come.
      - Noor Haddad is my oldest friend.
      - I am hoping to open a terrace by the river this summer.

  - name: Rui Duarte
    age: 39
    look: {skin: tan, hair: brown, hairstyle: short, top: navy, trousers: brown, wears: [beard]}
    traits: quiet, steady, dry
    about: Rui is a boat builder at Ferry Boathouse, and is married to Ines.
    routine: Up at 6:30, builds boats at Ferry Boathouse from 8 am to 5 pm, eats lunch at the Heron Inn, asleep by 11.
    home: Duarte house
    work: Ferry Boathouse
    memories:
      - I am building a sailing boat from the timber of the old mill.
      - Walter Pike taught me my trade.

  - name: Hugh Whitlock
    age: 61
    look: {skin: pale, hair: grey, hairstyle: bald, top: blue, wears: [glasses]}
    traits: confident, talkative, stubborn
    about: Hugh is a retired engineer who wants to be mayor.
    routine: Up at 6, talks to voters in Market Square from 9 am to noon, eats lunch at Kingfisher Cafe, has a drink at the Heron Inn from 7 pm to 9 pm, asleep by 10:30.
    home: Whitlock house
    memories:
      - I am running for mayor in next month's election, and I want everyone to know.
      - I want to repair the old footbridge before it falls down.

  - name: Celia Whitlock
    age: 59
    look: {skin: fair, hair: grey, hairstyle: bob, top: purple, wears: [glasses, dress]}
    traits: witty, calm, bookish
    about: Celia is the librarian at Carnegie Library, and is married to Hugh.
    routine: Up at 7, looks after Carnegie Library from 9 am to 5 pm, asleep by 10:30.
    home: Whitlock house
    work: Carnegie Library
    memories:
      - I found a box of old love letters in the library attic.
      - Mina Singh is the keenest reader I know.

  - name: Noor Haddad
    age: 41
    look: {skin: tan, hair: black, top: teal, wears: [headscarf, apron]}
    traits: warm, restless, talkative
    about: Noor is the baker at Mill Lane Bakery.
    routine: Up at 5, bakes and sells bread in the bakery from 6 am to 2 pm, rests at Kingfisher Cafe from 3 pm to 4 pm, asleep by 10.
    home: Haddad house
    work: Mill Lane Bakery
    memories:
      - I am testing a new recipe for cardamom buns.
      - Ines Duarte is my oldest friend.

  - name: Sami Haddad
    age: 19
    look: {skin: tan, hair: black, hairstyle: curly, top: orange, wears: [apron]}
    traits: lively, forgetful, funny
    about: Sami is an apprentice baker, and is Noor's son.
    routine: Up at 6, helps in the bakery from 7 am to noon, meets friends in Mill Park from 2 pm to 4 pm, asleep by 11.
    home: Haddad house
    work: Mill Lane Bakery
    memories:
      - I am saving up to cycle across Spain.
      - Felix Bellamy is my best friend.

  - name: Ada Okafor
    age: 33
    look: {skin: dark, hair: black, hairstyle: curly, top: yellow}
    traits: sharp, sociable, sceptical
    about: Ada is a reporter for the town newsletter.
    routine: Up at 7, gathers news at Kingfisher Cafe from 8 am to 10 am, writes in the library from 1 pm to 5 pm, asleep by 11.
    home: Okafor house
    memories:
      - The council is planning to close the old footbridge.
      - Oskar Lindqvist and I went to school together.

  - name: Chidi Okafor
    age: 37
    look: {skin: dark, hair: black, hairstyle: short, top: white, wears: [glasses]}
    traits: earnest, patient, tidy
    about: Chidi is a teacher at Riverside School, and is Ada's brother.
    routine: Up at 6:30, teaches at Riverside School from 8 am to 3 pm, buys groceries at the Corner Shop from 4 pm to 5 pm, asleep by 10:30.
    home: Okafor house
    work: Riverside School
    memories:
      - My class is writing a play about the great flood.
      - Lena Novak is a colleague I rely on.

  - name: Oskar Lindqvist
    age: 34
    look: {skin: pale, hair: blond, hairstyle: short, top: green, wears: [hat]}
    traits: gentle, shy, practical
    about: Oskar is the town gardener.
    routine: Up at 6, tends the flowers in Market Square from 8 am to noon, works in Mill Park from 1 pm to 5 pm, asleep by 10.
    home: Lindqvist house
    memories:
      - Someone has been digging up my tulip bulbs at night.
      - I am secretly in love with Ada Okafor.

  - name: Britt Lindqvist
    age: 63
    look: {skin: pale, hair: white, hairstyle: bob, top: navy, wears: [dress]}
    traits: brisk, frank, caring
    about: Britt is the clerk at the Town Hall, and is Oskar's mother.
    routine: Up at 6:30, works at the Town Hall from 8 am to 4 pm, eats lunch at Kingfisher Cafe, asleep by 10.
    home: Lindqvist house
    work: Town Hall
    memories:
      - The town has less money this year than anyone thinks.
      - Greta Marsh and I play cards together.

  - name: Greta Marsh
    age: 66
    look: {skin: brown, hair: white, hairstyle: bun, top: pink, wears: [glasses, dress]}
    traits: chatty, kind, nosy
    about: Greta is a retired teacher who taught half the town.
    routine: Up at 6, buys bread at the bakery from 8 am to 9 am, meets friends at Kingfisher Cafe from 10 am to noon, asleep by 10.
    home: Marsh house
    memories:
      - My granddaughter is coming to live with me in June.
      - Felix Bellamy was my noisiest pupil.

  - name: Edwin Marsh
    age: 70
    look: {skin: fair, hair: white, hairstyle: bald, top: brown, wears: [beard]}
    traits: mild, absent-minded, curious
    about: Edwin is a keen birdwatcher, and is married to Greta.
    routine: Up at 6, watches birds in Mill Park from 8 am to 11 am, reads in the library from 2 pm to 4 pm, asleep by 9:30.
    home: Marsh house
    memories:
      - I spotted a rare white stork on the school roof.
      - Walter Pike and I have fished together for thirty years.

  - name: Yuki Tanaka
    age: 29
    look: {skin: fair, hair: black, hairstyle: bob, top: orange}
    traits: observant, playful, friendly
    about: Yuki is a painter who sketches people in the street.
    routine: Up at 8, sketches in Market Square from 10 am to noon, eats lunch at Kingfisher Cafe, paints at home in the afternoon, asleep by midnight.
    home: Tanaka house
    memories:
      - I have just sold my first painting to a gallery in the city.
      - Noor Haddad always saves me a warm roll.

  - name: Kenji Tanaka
    age: 31
    look: {skin: fair, hair: black, hairstyle: spiky, top: grey, wears: [glasses]}
    traits: reserved, precise, loyal
    about: Kenji is a programmer, and is Yuki's brother.
    routine: Up at 8, writes software in the library from 10 am to 4 pm, eats dinner at the Heron Inn at 7 pm, asleep by midnight.
    home: Tanaka house
    memories:
      - I have been offered a job abroad and cannot decide.
      - Tomas Novak always beats me at chess.

  - name: Tomas Novak
    age: 48
    look: {skin: fair, hair: auburn, hairstyle: bald, top: black, wears: [beard, apron]}
    traits: jovial, loud, hospitable
    about: Tomas is the landlord of the Heron Inn.
    routine: Up at 8:30, shops at Market Square from 10 am to 11 am, serves drinks at the Heron Inn from noon to 11 pm, asleep by midnight.
    home: Novak house
    work: Heron Inn
    memories:
      - I am brewing my own plum cider in the cellar.
      - I think Hugh Whitlock talks too much.

  - name: Lena Novak
    age: 45
    look: {skin: pale, hair: blond, hairstyle: ponytail, top: blue, wears: [dress]}
    traits: energetic, strict, fair
    about: Lena is the head teacher of Riverside School, and is married to Tomas.
    routine: Up at 6, teaches at Riverside School from 8 am to 4 pm, eats dinner at the Heron Inn at 7 pm, asleep by 10:30.
    home: Novak house
    work: Riverside School
    memories:
      - The school roof leaks whenever it rains.
      - Chidi Okafor is the best teacher I have hired.

  - name: Felix Bellamy
    age: 24
    look: {skin: pale, hair: red, hairstyle: spiky, top: purple}
    traits: outgoing, eager, dreamy
    about: Felix is a fiddle player who wants to start a band.
    routine: Up at 9, has coffee at Kingfisher Cafe from 10 am to 11 am, plays for coins in Market Square from 2 pm to 5 pm, asleep by 1 am.
    home: Bellamy house
    memories:
      - I am looking for a singer to join my band.
      - I admire Yuki Tanaka's paintings.

  - name: Odile Bellamy
    age: 52
    look: {skin: pale, hair: auburn, hairstyle: long, top: green, wears: [dress]}
    traits: elegant, opinionated, sociable
    about: Odile is a dressmaker, and is Felix's mother.
    routine: Up at 7, sews at home from 9 am to noon, takes tea at Kingfisher Cafe from 3 pm to 5 pm, asleep by 11.
    home: Bellamy house
    memories:
      - I am sewing a wedding dress for a customer who will not give her name.
      - Celia Whitlock lends me detective novels.

  - name: Marco Reyes
    age: 44
    look: {skin: brown, hair: black, hairstyle: short, top: green, wears: [apron]}
    traits: shrewd, friendly, anxious
    about: Marco is the grocer at the Corner Shop.
    routine: Up at 6:30, serves customers at the Corner Shop from 8 am to 6 pm, has a drink at the Heron Inn from 8 pm to 9 pm, asleep by 11.
    home: Reyes house
    work: Corner Shop
    memories:
      - A supermarket chain wants to buy my shop.
      - Tomas Novak owes me for three crates of lemons.

  - name: Paloma Reyes
    age: 42
    look: {skin: tan, hair: brown, hairstyle: long, top: white, trousers: blue}
    traits: calm, attentive, tired
    about: Paloma is the district nurse, and is married to Marco.
    routine: Up at 6, sees patients at the Town Hall from 9 am to 1 pm, walks in Mill Park from 3 pm to 4 pm, asleep by 10.
    home: Reyes house
    work: Town Hall
    memories:
      - A bad cough is going round the school.
      - I worry that Walter Pike is lonely.

  - name: Luz Reyes
    age: 18
    look: {skin: tan, hair: brown, hairstyle: ponytail, top: red, trousers: white}
    traits: bold, impatient, sporty
    about: Luz is a rower in training, and is the daughter of Marco and Paloma.
    routine: Up at 6, trains at Ferry Boathouse from 7 am to 10 am, helps at the Corner Shop from 1 pm to 5 pm, asleep by 10.
    home: Reyes house
    work: Corner Shop
    memories:
      - I have been picked for the county rowing team.
      - Sami Haddad makes me laugh.

  - name: Mina Singh
    age: 22
    look: {skin: brown, hair: black, hairstyle: long, top: pink}
    traits: studious, shy, thoughtful
    about: Mina is a student of astronomy.
    routine: Up at 8, studies in the library from 9 am to 5 pm, eats lunch at Kingfisher Cafe, asleep by midnight.
    home: Singh house
    memories:
      - A comet will be visible over the river next month.
      - I love to sing, but only when I am alone.

  - name: Arjun Singh
    age: 55
    look: {skin: brown, hair: grey, hairstyle: short, top: yellow, wears: [beard]}
    traits: courteous, ambitious, careful
    about: Arjun is a surveyor at the Town Hall, and is Mina's father.
    routine: Up at 7, works at the Town Hall from 9 am to 5 pm, eats lunch at the Heron Inn, asleep by 11.
    home: Singh house
    work: Town Hall
    memories:
      - I found a crack in the mill dam.
      - Hugh Whitlock and I disagree about almost everything.

  - name: Walter Pike
    age: 72
    look: {skin: fair, hair: white, hairstyle: short, top: blue, wears: [beard, cap]}
    traits: gruff, solitary, honest
    about: Walter is a retired ferryman who dislikes crowds.
    routine: Up at 6, reads the newspaper at Kingfisher Cafe from 8 am to 9 am, potters at Ferry Boathouse from 10 am to 3 pm, asleep by 9.
    home: Pike house
    memories:
      - I saw a family of otters under the bridge.
      - Rui Duarte was the best apprentice I ever had.

  - name: Josie Pike
    age: 27
    look: {skin: fair, hair: blond, hairstyle: long, top: teal, wears: [apron]}
    traits: bubbly, gossipy, helpful
    about: Josie is a waitress at Kingfisher Cafe, and is Walter's niece.
    routine: Up at 7, waits on tables at Kingfisher Cafe from 11 am to 6 pm, meets friends at the Heron Inn from 8 pm to 10 pm, asleep by 11:30.
    home: Pike house
    work: Kingfisher Cafe
    memories:
      - I am learning to keep bees.
      - Ines Duarte is a lovely boss.
