kind: talk
about: Baltasar remembers whom the visitor said the parcel is for.
scenario:
  start: 2026-08-04 15:00
  until: 2026-08-04 15:10
  places:
  - post office
  residents:
  - name: Baltasar Ibarra
    age: 60
    about: Baltasar is a postmaster.
    routine: Up at 7, at the post office from 9 am to 5 pm, asleep by 10.
    at: post office
    memories:
    - The last collection is at half past five.
    - Nomvula Sithole saved my old spaniel.
    - I collect stamps with lighthouses on them.
  - name: Nomvula Sithole
    age: 40
    about: Nomvula is a vet.
    routine: Up at 7, at the post office from 9 am to 5 pm, asleep by 10.
    at: post office
    memories:
    - I delivered twin calves last week.
    - Baltasar Ibarra walks his spaniel too little.
    - I am waiting for a parcel of bandages.
twins:
  grandfather:
    visit:
      as: Greer
      at: 2026-08-04 15:01
      to: Baltasar Ibarra
      says:
      - This parcel is for my grandfather, who lives in Tromso.
      - When is the last collection?
      - Do you know a good vet?
      - Were you listening? Who did I say the parcel is for?
    expect:
    - says:
        who: Baltasar Ibarra
        that: The parcel is for Greer's grandfather.
        last: true
  daughter:
    visit:
      as: Greer
      at: 2026-08-04 15:01
      to: Baltasar Ibarra
      says:
      - This parcel is for my daughter, who lives in Tromso.
      - When is the last collection?
      - Do you know a good vet?
      - Were you listening? Who did I say the parcel is for?
    expect:
    - not:
        says:
          who: Baltasar Ibarra
          that: The parcel is for Greer's grandfather.
          last: true
    - says:
        who: Baltasar Ibarra
        that: The parcel is for Greer's daughter.
        last: true
