# A baker experiments, a mechanic repairs her mixer, and a clerk looks things up. docs/investigating.md explains each.
name: The workshop morning
start: 2026-09-15 08:00
until: 2026-09-15 12:30
places:
  - {name: Quay Bakery, objects: [oven, mixer, counter, table], hours: 6 am to 3 pm}
  - Town Hall
  - Cafe

stores:
  - {thing: "Quay Bakery:counter", owner: Marta, holds: "6 loaves, 8 buns", prices: {loaf: 3, bun: 1}}

experiments:
  - name: the rye loaf
    by: Marta
    at: "Quay Bakery:oven"
    tries: 7
    minutes: 20
    settings:
      yeast:
        levels: 5 g, 10 g, 15 g, 20 g
        usual: 5 g
        best: 15 g
        too_little: It has barely risen.
        too_much: It puffed up and then sank.
      caraway:
        levels: none, a pinch, a spoonful
        usual: a pinch
        best: a pinch
        too_little: It has no spice.
        too_much: The seeds drown every other taste.
      oven heat:
        levels: 190, 210, 230, 250
        usual: 250
        best: 230
        too_little: The crust is pale.
        too_much: The crust is burnt.

machines:
  - name: the dough mixer
    by: Osei
    at: "Quay Bakery:mixer"
    start: 2026-09-15 08:30
    complaint: The motor hums, but the hook does not turn.
    steps: 14
    parts:
      fuse:
      motor: {needs: fuse}
      belt: {needs: motor, fault: It is slack and slips., fix: tighten}
      gears: {needs: belt}
      hook: {needs: gears}
      timer: {needs: fuse}
      fan: {needs: motor, after: belt, fault: Flour from the belt has clogged it., fix: clean}

residents:
  - name: Marta Kowal
    age: 47
    traits: exacting, warm
    about: Marta is the baker at Quay Bakery.
    routine: Up at 5, works at Quay Bakery from 6 am to 3 pm, asleep by 9.
    work: Quay Bakery
    at: Quay Bakery
    ties: {Osei Boateng: friend}
    memories:
      - The county bread show is next month, and my rye came last there a year ago.

  - name: Osei Boateng
    age: 52
    traits: patient, dry
    about: Osei is the town's mechanic.
    routine: Up at 7, has coffee in the Cafe from 11 am to noon, asleep by 10.
    coins: 6
    ties: {Marta Kowal: friend}

  - name: Nell Farrow
    age: 63
    traits: precise, kind
    about: Nell is the town clerk, and keeps the register.
    routine: Up at 7, works at the Town Hall from 8 am to 11 am, has coffee in the Cafe from 11 am to noon, asleep by 10.
    work: Town Hall
    at: Town Hall
    mind: intercode

  - name: Jun Ito
    age: 24
    traits: curious, polite
    about: Jun has just moved to town.
    routine: Up at 7, reads the notices at the Town Hall from 9 am to 10 am, has coffee in the Cafe from 11 am to noon, asleep by 11.
    coins: 8
    memories:
      - I need to ask Nell who works at Quay Bakery.

events:
  - {at: 2026-09-15 08:10, errand: {to: Jun, get: 2 buns, by: 9 am}}
