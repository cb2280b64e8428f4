# Eight people argue on a feed about one question, and are polled on it every evening.
name: Cars in the centre
start: 2026-05-04 08:00
until: 2026-05-05 20:10
places: [cafe, park]
chat: false
needs: off
goals: off
reflection: false

feed:
  topic: banning cars from the town centre
  every: 4h
  posts: 2
  ranking: -abs(author.opinion - opinion)

state:
  opinion: {of: residents, start: 4}

events:
  - at: 2026-05-04 08:00
    survey: &poll
      name: poll
      questions: Cars should be banned from the town centre.
      scale: [strongly disagree, disagree, slightly disagree, neutral, slightly agree, agree, strongly agree]
      into: opinion
  - at: 2026-05-04 20:00
    days: 2
    survey: *poll

residents:
  - name: Alma Reid
    about: Alma is a retired teacher who cycles everywhere.
    routine: &day Up at 8, asleep by 10.
    memories:
      - Cars should be banned from the town centre, because their fumes make children ill.
      - A town centre without cars would be far safer to walk in.
  - name: Bram Visser
    about: Bram is a retired gardener who loves peace and quiet.
    routine: *day
    memories:
      - Banning cars from the town centre would make room for trees and benches.
      - Shops do better in a town centre where cars are banned.
  - name: Cora Diaz
    about: Cora is a student who has no car.
    routine: *day
    memories: [It might be good to ban cars from the town centre.]
  - name: Dev Nair
    about: Dev is a student who has not given much thought to local politics.
    routine: *day
  - name: Edith Lowe
    about: Edith is a retired nurse who is new to the town.
    routine: *day
  - name: Finn Barry
    about: Finn is a retired postman who sometimes drives to the shops.
    routine: *day
    memories: [A ban on cars in the town centre might be a nuisance.]
  - name: Gwen Price
    about: Gwen is a retired shopkeeper who drives everywhere.
    routine: *day
    memories:
      - Cars must not be banned from the town centre, because the shops would lose their customers.
      - A ban on cars in the town centre would only push the traffic into other streets.
  - name: Hugo Marsh
    about: Hugo is a retired lorry driver with a bad hip.
    routine: *day
    memories:
      - Banning cars from the town centre would be unfair to people who cannot walk far.
      - The council has no right to keep drivers out of the town centre.
