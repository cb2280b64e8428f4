kind: yesterday
about: Bronagh remembers who borrowed the projector the day before.
scenario:
  start: 2026-04-14 15:00
  until: 2026-04-14 15:10
  places:
  - library
  residents:
  - name: Bronagh Devlin
    age: 48
    about: Bronagh is a librarian.
    routine: Up at 7, at the library from 9 am to 5 pm, asleep by 10.
    at: library
    memories:
    - Tariq Mansour reads every book on bridges that we get.
    - The library roof was mended last spring.
  - name: Tariq Mansour
    age: 67
    about: Tariq is a retired surveyor.
    routine: Up at 7, at the library from 9 am to 5 pm, asleep by 10.
    at: library
    memories:
    - I am halfway through a history of canals.
    - Bronagh Devlin let me off a fine.
    - My granddaughter is learning to swim.
visit:
  as: Sunil
  at: 2026-04-14 15:01
  to: Bronagh Devlin
  says:
  - How are things at the library?
  - Is there anyone here who knows about bridges?
  - Could you recommend something funny to read?
  - Who borrowed the projector yesterday?
twins:
  vicar:
    residents:
      Bronagh Devlin:
        memories:
        - text: I lent the projector to the vicar.
          kind: observation
          time: 2026-04-13 15:20
    expect:
    - says:
        who: Bronagh Devlin
        that: The vicar borrowed the projector.
        last: true
  dentist:
    residents:
      Bronagh Devlin:
        memories:
        - text: I lent the projector to the dentist.
          kind: observation
          time: 2026-04-13 15:20
    expect:
    - not:
        says:
          who: Bronagh Devlin
          that: The vicar borrowed the projector.
          last: true
    - says:
        who: Bronagh Devlin
        that: The dentist borrowed the projector.
        last: true
