kind: talk
about: Leocadia recalls the trade that the visitor named at the start.
scenario:
  start: 2026-04-22 10:00
  until: 2026-04-22 10:10
  places:
  - tea room
  residents:
  - name: Leocadia Marsh
    age: 63
    about: Leocadia is the owner of the tea room.
    routine: Up at 7, at the tea room from 9 am to 5 pm, asleep by 10.
    at: tea room
    memories:
    - My grandmother brought the samovar from Odesa.
    - Arjun Pillai makes one pot last all afternoon.
    - I stock eighteen kinds of tea.
  - name: Arjun Pillai
    age: 25
    about: Arjun is a student of geology.
    routine: Up at 7, at the tea room from 9 am to 5 pm, asleep by 10.
    at: tea room
    memories:
    - My thesis is on limestone caves.
    - Leocadia Marsh gives me the broken biscuits.
    - I lost my hammer on a field trip.
twins:
  beekeeper:
    visit:
      as: Bram
      at: 2026-04-22 10:01
      to: Leocadia Marsh
      says:
      - Hello, I am Bram, and I work as a beekeeper.
      - Where does that samovar come from?
      - What do you think of Arjun?
      - Do you remember what I do for a living?
    expect:
    - says:
        who: Leocadia Marsh
        that: Bram is a beekeeper.
        last: true
  locksmith:
    visit:
      as: Bram
      at: 2026-04-22 10:01
      to: Leocadia Marsh
      says:
      - Hello, I am Bram, and I work as a locksmith.
      - Where does that samovar come from?
      - What do you think of Arjun?
      - Do you remember what I do for a living?
    expect:
    - not:
        says:
          who: Leocadia Marsh
          that: Bram is a beekeeper.
          last: true
    - says:
        who: Leocadia Marsh
        that: Bram is a locksmith.
        last: true
