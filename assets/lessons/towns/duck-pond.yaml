# Model-written, for training.
name: By the duck pond
start: 2026-05-17 17:40
until: 2026-05-17 18:05
seed: 137
places:
  - Heron Park
  - Gelato Cafe
  - Chess Hall
residents:
  - name: Yusuf Adeyemi
    age: 74
    traits: courtly, teasing, talkative
    about: Yusuf is a retired airline navigator.
    home: Adeyemi house
    at: Heron Park
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "17:00", to: "19:00", place: Heron Park, doing: feeding the ducks}
    ties:
      Bronagh Adeyemi: wife
    memories:
      - Bronagh Adeyemi and I have been married for fifty years.
      - My oldest friend, Casimir Wolny, died last month.
      - I have finally beaten the computer at chess.
      - I mean to ask Sora Takeda how a drone stays in the air.
  - name: Bronagh Adeyemi
    age: 71
    traits: lively, opinionated, warm
    about: Bronagh is a potter who still teaches a class.
    home: Adeyemi house
    at: Heron Park
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "17:00", to: "19:00", place: Heron Park, doing: sitting on a bench}
    ties:
      Matthias Oyelaran: neighbour
    memories:
      - My kiln exploded and took the shed door with it.
      - I want to ask Yusuf Adeyemi to give up driving.
      - Bread is bad for ducks, whatever my husband says.
      - Matthias Oyelaran rescued our tortoise from the main road.
  - name: Sora Takeda
    age: 25
    traits: shy, precise, dreamy
    about: Sora is a land surveyor who flies drones.
    at: Heron Park
    sociability: 0.7
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "17:00", to: "19:00", place: Heron Park, doing: enjoying the sunshine}
    memories:
      - My drone photographs show the outline of a Roman villa under the football pitch.
      - I have lived here for a year without making a single friend.
      - Hay fever is making my eyes stream.
      - I should tell Matthias Oyelaran that the footbridge has a loose plank.
  - name: Matthias Oyelaran
    age: 39
    traits: hearty, outgoing, frazzled
    about: Matthias is the park keeper, and a single father.
    at: Heron Park
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "17:00", to: "19:00", place: Heron Park, doing: raking the path}
    memories:
      - Vandals have pushed the ice cream cart into the pond.
      - The swans have hatched five cygnets.
      - My son is being bullied at school, and I do not know what to do.
      - I need to ask Bronagh Adeyemi to look after my son for an evening.
