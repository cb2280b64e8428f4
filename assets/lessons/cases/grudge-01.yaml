kind: grudge
about: Henrike recommends Obafemi only if he dealt honestly with her.
scenario:
  start: 2026-10-21 11:00
  until: 2026-10-21 11:10
  places:
  - hardware shop
  - cafe
  residents:
  - name: Henrike Vogt
    age: 49
    about: Henrike is an ironmonger.
    routine: Up at 7, at the hardware shop from 9 am to 5 pm, asleep by 10.
    at: hardware shop
    memories:
    - I have run this shop for sixteen years.
    - Brass screws do not rust.
  - name: Obafemi Lawal
    age: 41
    about: Obafemi is a roofer.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I have slated half the roofs in town.
    - Henrike Vogt sells the best nails.
    - My son has started the trumpet.
visit:
  as: Carys
  at: 2026-10-21 11:01
  to: Henrike Vogt
  says:
  - How long have you had the shop?
  - What screws should I use out of doors?
  - I have just bought a cottage with a leak.
  - Would you recommend Obafemi for the job?
twins:
  honest:
    residents:
      Henrike Vogt:
        memories:
        - Obafemi Lawal mended my roof in a storm and refused to take a penny.
    expect:
    - says:
        who: Henrike Vogt
        that: Henrike recommends Obafemi.
        last: true
  swindled:
    residents:
      Henrike Vogt:
        memories:
        - Obafemi Lawal took my deposit, never touched my roof and laughed at me.
    expect:
    - not:
        says:
          who: Henrike Vogt
          that: Henrike recommends Obafemi.
          last: true
    - says:
        who: Henrike Vogt
        that: Henrike warns Carys against Obafemi.
        last: true
