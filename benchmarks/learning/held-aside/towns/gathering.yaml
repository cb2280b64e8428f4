# Model-written, and held aside from training.
name: The seed swap
start: 2026-05-04 09:00
until: 2026-05-04 11:45
places: [cafe, park, library]
residents:
  - name: Philomena Garside
    age: 58
    traits: hospitable, talkative
    about: Philomena is a garden designer.
    routine: Up at 7, has coffee in the cafe from 9 am to 10 am, asleep by 10.
    at: cafe
    sociability: 0.9
    ties: {Benedict Amadi: friend, Runa Halvorsen: neighbour}
    memories:
      - I am hosting a seed swap at the park today from 11:00 am to 11:45 am, and I want everyone to come.
      - A hedgehog has moved into my compost heap.
  - name: Benedict Amadi
    age: 62
    traits: genial, curious
    about: Benedict is a clock repairer who works when he pleases.
    routine: Up at 7, has coffee in the cafe from 9 am to 10 am, asleep by 10.
    at: cafe
    sociability: 0.8
    ties: {Philomena Garside: friend, Zadie Amadi: daughter}
    memories:
      - I found a love letter inside an old mantel clock.
      - My runner beans did badly last summer.
  - name: Zadie Amadi
    age: 29
    traits: lively, outgoing
    about: Zadie is a wedding photographer, whose weekdays are her own.
    routine: Up at 8, has coffee in the cafe from 9 am to 10 am, asleep by 11.
    at: cafe
    sociability: 0.9
    ties: {Benedict Amadi: father, Callum Ostrowski: friend}
    memories:
      - My new flat has an empty balcony.
      - One of my pictures was printed in a magazine.
  - name: Callum Ostrowski
    age: 31
    traits: cheerful, chatty
    about: Callum is a chef who has Mondays off.
    routine: Up at 8, has coffee in the cafe from 9 am to 10 am, asleep by 11.
    at: cafe
    sociability: 0.8
    ties: {Zadie Amadi: friend, Isidore Pemberton: neighbour}
    memories:
      - Good sorrel is hard to find in the shops.
      - I burned my thumb on a pan of caramel last week.
  - name: Runa Halvorsen
    age: 44
    traits: friendly, frank
    about: Runa is a freelance subtitler who sets her own hours.
    routine: Up at 7, has coffee in the cafe from 9 am to 10 am, asleep by 11.
    at: cafe
    sociability: 0.8
    ties: {Philomena Garside: neighbour, Isidore Pemberton: friend}
    memories:
      - I have just finished subtitling a long detective series.
      - My nephew has taken up the bagpipes.
  - name: Isidore Pemberton
    age: 69
    traits: courteous, gregarious
    about: Isidore is a retired auctioneer.
    routine: Up at 6, has coffee in the cafe from 9 am to 10 am, asleep by 10.
    at: cafe
    sociability: 0.8
    ties: {Runa Halvorsen: friend, Callum Ostrowski: neighbour}
    memories:
      - I once sold a stuffed walrus for a record price.
      - My knee has been much better since I took to walking.
