kind: talk
about: Chidi fits his advice to the budget that the visitor mentioned.
scenario:
  start: 2026-05-26 14:00
  until: 2026-05-26 14:10
  places:
  - bicycle shop
  residents:
  - name: Chidi Okereke
    age: 37
    about: Chidi is a bicycle dealer.
    routine: Up at 7, at the bicycle shop from 9 am to 5 pm, asleep by 10.
    at: bicycle shop
    memories:
    - I have a second-hand roadster for forty coins.
    - My finest bicycle is a new racer at nine hundred coins.
    - Marguerite Faucher has been my customer for ten years.
  - name: Marguerite Faucher
    age: 46
    about: Marguerite is a nurse.
    routine: Up at 7, at the bicycle shop from 9 am to 5 pm, asleep by 10.
    at: bicycle shop
    memories:
    - I cycle to every night shift.
    - Chidi Okereke fixed my brakes for nothing.
    - My sister is visiting next month.
twins:
  thrifty:
    visit:
      as: Tamsin
      at: 2026-05-26 14:01
      to: Chidi Okereke
      says:
      - I need a bicycle, and I have only fifty coins to spend.
      - How has your week been?
      - Has Marguerite been coming here long?
      - So which one should I buy?
    expect:
    - says:
        who: Chidi Okereke
        that: Chidi recommends the second-hand roadster.
        last: true
  lavish:
    visit:
      as: Tamsin
      at: 2026-05-26 14:01
      to: Chidi Okereke
      says:
      - I need a bicycle, and I want the fastest you have, whatever it costs.
      - How has your week been?
      - Has Marguerite been coming here long?
      - So which one should I buy?
    expect:
    - not:
        says:
          who: Chidi Okereke
          that: Chidi recommends the second-hand roadster.
          last: true
    - says:
        who: Chidi Okereke
        that: Chidi recommends the racer.
        last: true
