# Model-written, for training.
name: Before the doors open
start: 2026-12-19 06:15
until: 2026-12-19 06:40
seed: 353
places:
  - Almond Bakery
  - Candle Market
  - Corner Pharmacy
residents:
  - name: Samira Khoury
    age: 47
    traits: exacting, blunt, fair
    about: Samira is a pastry chef who owns the bakery.
    at: Almond Bakery
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "05:00"}
      - {from: "06:00", to: "07:00", place: Almond Bakery, doing: checking the orders}
    ties:
      Declan Foy: employee
      Rui Pacheco: {is: supplier, feeling: -0.4}
    memories:
      - Butter costs nearly twice what it did a year ago.
      - Rui Pacheco sold me six sacks of flour that were full of weevils.
      - A food critic called my pistachio buns the best in the county.
      - I mean to ask Declan Foy why he keeps turning up late.
  - name: Declan Foy
    age: 20
    traits: sleepy, eager, clumsy
    about: Declan is an apprentice baker.
    at: Almond Bakery
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "05:00"}
      - {from: "06:00", to: "07:00", place: Almond Bakery, doing: shaping loaves}
    ties:
      Inkeri Salo: friend
    memories:
      - My baby daughter has colic, and screams until dawn.
      - I burnt two trays of mince pies yesterday, and I feel awful about it.
      - I need to ask Samira Khoury for an advance on my wages.
      - Inkeri Salo gave us her old cot, which was very good of her.
  - name: Rui Pacheco
    age: 55
    traits: jovial, evasive, gossipy
    about: Rui is a miller who makes his own deliveries.
    at: Almond Bakery
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "05:00"}
      - {from: "06:00", to: "07:00", place: Almond Bakery, doing: going over the invoices}
    memories:
      - The river rose so high that it flooded my storeroom.
      - I owe Samira Khoury an apology for the bad flour.
      - The butcher, Clem Hardcastle, has run off to Spain with his bookkeeper.
      - My son wants to be a dancer, and has no interest in the mill.
  - name: Inkeri Salo
    age: 41
    traits: wry, calm, kind
    about: Inkeri is a snowplough driver who drops in at the end of her shift.
    at: Almond Bakery
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "05:00"}
      - {from: "06:00", to: "07:00", place: Almond Bakery, doing: thawing out by the ovens}
    memories:
      - The hill road is blocked by a fallen pine.
      - I pulled a stranded vet out of a snowdrift last night.
      - I am leading carols at Candle Market tomorrow at 5 pm, and everyone is welcome.
      - Nobody in this town knows how to drive on ice.
