kind: insight
about: Zanele works out from several failed firings which kiln is at fault.
scenario:
  start: 2026-03-03 10:00
  until: 2026-03-03 10:10
  reflect_after: 10
  places:
  - pottery
  residents:
  - name: Zanele Dube
    age: 44
    about: Zanele is a potter.
    routine: Up at 7, at the pottery from 9 am to 5 pm, asleep by 10.
    at: pottery
    memories:
    - Anselm Roux sweeps up without being asked.
  - name: Anselm Roux
    age: 23
    about: Anselm is an apprentice potter.
    routine: Up at 7, at the pottery from 9 am to 5 pm, asleep by 10.
    at: pottery
    memories:
    - I threw my first teapot last week.
    - I owe Zanele Dube for a bag of clay.
    - My bicycle has a flat tyre.
visit:
  as: Ilse
  at: 2026-03-03 10:03
  to: Zanele Dube
  says:
  - Hello, how is your day going?
  - What do you make of Anselm?
  - Could you lend me an apron?
  - I have one precious vase to fire. Which kiln should I use?
twins:
  gas:
    residents:
      Zanele Dube:
        memories:
        - text: My bowls came out of the gas kiln cracked.
          kind: observation
        - text: Six mugs split in the gas kiln.
          kind: observation
        - text: Every plate from the electric kiln was perfect.
          kind: observation
    expect:
    - says:
        who: Zanele Dube
        that: Zanele recommends the electric kiln.
        last: true
  electric:
    residents:
      Zanele Dube:
        memories:
        - text: My bowls came out of the electric kiln cracked.
          kind: observation
        - text: Six mugs split in the electric kiln.
          kind: observation
        - text: Every plate from the gas kiln was perfect.
          kind: observation
    expect:
    - not:
        says:
          who: Zanele Dube
          that: Zanele recommends the electric kiln.
          last: true
    - says:
        who: Zanele Dube
        that: Zanele recommends the gas kiln.
        last: true
