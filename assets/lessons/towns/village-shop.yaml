# Model-written, for training.
name: The queue at the shop
start: 2027-03-06 11:00
until: 2027-03-06 11:28
seed: 65
places:
  - Crossroads Shop
  - Village Green Park
  - Plough Pub
residents:
  - name: Harpreet Gill
    age: 49
    traits: shrewd, friendly, gossipy
    about: Harpreet is the village shopkeeper.
    at: Crossroads Shop
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "11:00", to: "12:00", place: Crossroads Shop, doing: serving at the counter}
    ties:
      Eluned Pryce: friend
    memories:
      - A supermarket has applied to build on the water meadow.
      - The vicar, Tobias Finch, buys twenty scratchcards a week.
      - I need to ask Lazlo Varga to settle his bill.
      - My twins have both caught chickenpox.
  - name: Eluned Pryce
    age: 60
    traits: gruff, honest, stubborn
    about: Eluned is a sheep farmer.
    at: Crossroads Shop
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "11:00", to: "12:00", place: Crossroads Shop, doing: stocking up on supplies}
    ties:
      Lazlo Varga: {is: neighbour, feeling: -0.8}
    memories:
      - Lazlo Varga let his dog loose in my field, and it killed two of my lambs.
      - Wool fetches less than it costs to shear.
      - My oldest ewe has had triplets.
      - I want to ask Amaru Quispe to help me mend a wall.
  - name: Lazlo Varga
    age: 43
    traits: arrogant, rude, clever
    about: Lazlo is a crime novelist who moved here from the city.
    at: Crossroads Shop
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "11:00", to: "12:00", place: Crossroads Shop, doing: browsing the shelves}
    ties:
      Eluned Pryce: {is: neighbour, feeling: -0.6}
    memories:
      - Eluned Pryce dumped a load of manure across my drive.
      - My last book is being made into a television series.
      - I have not written a word in a year, and nobody must know.
      - The church bells are an outrage at that hour of the morning.
  - name: Amaru Quispe
    age: 31
    traits: sunny, kind, outgoing
    about: Amaru is a tree surgeon.
    at: Crossroads Shop
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "11:00", to: "12:00", place: Crossroads Shop, doing: chatting by the till}
    ties:
      Harpreet Gill: friend
    memories:
      - The great oak by the school is rotten inside.
      - I proposed to my boyfriend on top of a hill, and he said yes.
      - I am planting an orchard at Village Green Park tomorrow at 10 am, and everyone is welcome.
      - Harpreet Gill let me have groceries for nothing when I was out of work.
