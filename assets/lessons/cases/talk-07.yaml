kind: talk
about: Ximena chooses a plant for the garden that the visitor described.
scenario:
  start: 2026-03-25 14:00
  until: 2026-03-25 14:10
  places:
  - garden centre
  residents:
  - name: Ximena Huanca
    age: 43
    about: Ximena is a plant seller.
    routine: Up at 7, at the garden centre from 9 am to 5 pm, asleep by 10.
    at: garden centre
    memories:
    - Ferns thrive in shade and scorch in the sun.
    - Lavender needs full sun and dies in shade.
    - Fergus Buchan laid the hedge behind my house.
  - name: Fergus Buchan
    age: 57
    about: Fergus is a hedge layer.
    routine: Up at 7, at the garden centre from 9 am to 5 pm, asleep by 10.
    at: garden centre
    memories:
    - I sharpen my billhook every night.
    - Ximena Huanca gave me a quince tree.
    - I found a wren's nest last spring.
twins:
  shady:
    visit:
      as: Anwar
      at: 2026-03-25 14:01
      to: Ximena Huanca
      says:
      - My new yard never gets any sun at all.
      - Would you trust Fergus with a hedge?
      - You must come and see the place one day.
      - 'Now, ferns or lavender: which should I plant?'
    expect:
    - says:
        who: Ximena Huanca
        that: Ximena recommends ferns.
        last: true
  sunny:
    visit:
      as: Anwar
      at: 2026-03-25 14:01
      to: Ximena Huanca
      says:
      - My new yard is baked by the sun from dawn to dusk.
      - Would you trust Fergus with a hedge?
      - You must come and see the place one day.
      - 'Now, ferns or lavender: which should I plant?'
    expect:
    - not:
        says:
          who: Ximena Huanca
          that: Ximena recommends ferns.
          last: true
    - says:
        who: Ximena Huanca
        that: Ximena recommends lavender.
        last: true
