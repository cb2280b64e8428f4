kind: yesterday
about: Ayasha remembers where she put the spare key the day before.
scenario:
  start: 2026-06-23 10:00
  until: 2026-06-23 10:10
  places:
  - community hall
  residents:
  - name: Ayasha Redfern
    age: 38
    about: Ayasha is the warden of the community hall.
    routine: Up at 7, at the community hall from 9 am to 5 pm, asleep by 10.
    at: community hall
    memories:
    - The hall seats ninety people.
    - Pavel Hrdina stacks the chairs after every dance.
  - name: Pavel Hrdina
    age: 70
    about: Pavel is a retired signalman.
    routine: Up at 7, at the community hall from 9 am to 5 pm, asleep by 10.
    at: community hall
    memories:
    - I worked the junction box for thirty years.
    - Ayasha Redfern drove me to the eye clinic.
    - I grow prize leeks.
visit:
  as: Maribel
  at: 2026-06-23 10:01
  to: Ayasha Redfern
  says:
  - Hello, I am the new cleaner. How are you?
  - How many people does the hall hold?
  - Who could help me with the chairs?
  - Where did you leave the spare cupboard key yesterday?
twins:
  teapot:
    residents:
      Ayasha Redfern:
        memories:
        - text: I put the spare cupboard key in the brown teapot.
          kind: observation
          time: 2026-06-22 17:10
    expect:
    - says:
        who: Ayasha Redfern
        that: The key is in the teapot.
        last: true
  piano:
    residents:
      Ayasha Redfern:
        memories:
        - text: I put the spare cupboard key inside the piano stool.
          kind: observation
          time: 2026-06-22 17:10
    expect:
    - not:
        says:
          who: Ayasha Redfern
          that: The key is in the teapot.
          last: true
    - says:
        who: Ayasha Redfern
        that: The key is in the piano stool.
        last: true
