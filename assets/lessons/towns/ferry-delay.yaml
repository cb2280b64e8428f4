# Model-written, for training.
name: Waiting for the ferry
start: 2026-03-10 08:10
until: 2026-03-10 08:38
seed: 69
places:
  - Slipway Cafe
  - Harbour Hall
  - Gannet Pub
residents:
  - name: Ngozi Eze
    age: 44
    traits: brisk, talkative, kind
    about: Ngozi is a district midwife who covers three islands.
    at: Slipway Cafe
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "08:00", to: "09:00", place: Slipway Cafe, doing: drinking tea}
    ties:
      Torvald Myhre: friend
    memories:
      - I delivered twins in a farmhouse kitchen on Sunday, and both are thriving.
      - The ferry has a cracked propeller shaft.
      - Torvald Myhre towed my car out of a ditch and would not take a penny.
      - I mean to ask Paloma Iturbe whether she will photograph my sister's wedding.
  - name: Torvald Myhre
    age: 61
    traits: dry, patient, stubborn
    about: Torvald is a deckhand on the island ferry.
    at: Slipway Cafe
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "08:00", to: "09:00", place: Slipway Cafe, doing: warming up over coffee}
    ties:
      Ngozi Eze: friend
      Kwabena Ofori: {is: neighbour, feeling: -0.4}
    memories:
      - In my opinion the new ticket machines are a waste of money.
      - Kwabena Ofori backed into my gate and never owned up to it.
      - My eyesight is failing, and nobody must know.
      - I am giving a talk on shipwrecks at Harbour Hall on Friday at 7 pm, and everyone is welcome.
  - name: Paloma Iturbe
    age: 29
    traits: curious, outgoing, scatty
    about: Paloma is a wildlife photographer on her first visit to the coast.
    at: Slipway Cafe
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "08:00", to: "09:00", place: Slipway Cafe, doing: sorting photographs}
    memories:
      - I saw an otter with three cubs under the pier yesterday.
      - The airline has lost my tripod.
      - I want to ask Torvald Myhre where the puffins nest.
      - I get horribly seasick, so I am dreading the crossing.
  - name: Kwabena Ofori
    age: 37
    traits: smooth, impatient, gossipy
    about: Kwabena is a salesman of farm machinery.
    at: Slipway Cafe
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "08:00", to: "09:00", place: Slipway Cafe, doing: reading the paper}
    memories:
      - I sold four tractors last month, more than anyone else in the firm.
      - Morag Tulloch is selling her hotel to a golf company.
      - If I miss another client, I may lose my bonus.
      - I need to ask Ngozi Eze to lend me a phone charger.
