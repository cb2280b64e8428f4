kind: talk
about: Clemency advises by what the visitor said that he cannot eat.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:14
  places:
  - cafe
  residents:
  - name: Clemency Rao
    age: 38
    about: Clemency is a bus inspector.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
twins:
  nuts:
    visit:
      as: Idris
      at: 2026-09-15 10:02
      to: Clemency Rao
      says:
      - I am Idris. Walnuts make me ill, and strawberries are my favourite.
      - It is quiet in here this morning.
      - There is walnut cake and there is strawberry tart. Which one should I have?
    expect:
    - says:
        who: Clemency Rao
        that: Idris should have the strawberry tart.
        last: true
  berries:
    visit:
      as: Idris
      at: 2026-09-15 10:02
      to: Clemency Rao
      says:
      - I am Idris. Walnuts are my favourite, and strawberries make me ill.
      - It is quiet in here this morning.
      - There is walnut cake and there is strawberry tart. Which one should I have?
    expect:
    - not:
        says:
          who: Clemency Rao
          that: Idris should have the strawberry tart.
          last: true
    - says:
        who: Clemency Rao
        that: Idris should have the walnut cake.
        last: true
