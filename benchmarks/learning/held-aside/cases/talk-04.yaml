kind: talk
about: Stellan reminds the visitor of what she told him.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:14
  places:
  - library
  residents:
  - name: Stellan Burke
    age: 24
    about: Stellan is a law student.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
twins:
  dentist:
    visit:
      as: Marguerite
      at: 2026-09-15 10:02
      to: Stellan Burke
      says:
      - Keep this in mind for me, would you? I have left my umbrella at the dentist's.
      - What are you reading there?
      - Bother, it has gone out of my head. Where did I leave my umbrella?
    expect:
    - says:
        who: Stellan Burke
        that: The umbrella is at the dentist's.
        last: true
  taxi:
    visit:
      as: Marguerite
      at: 2026-09-15 10:02
      to: Stellan Burke
      says:
      - Keep this in mind for me, would you? I have left my umbrella in a taxi.
      - What are you reading there?
      - Bother, it has gone out of my head. Where did I leave my umbrella?
    expect:
    - not:
        says:
          who: Stellan Burke
          that: The umbrella is at the dentist's.
          last: true
    - says:
        who: Stellan Burke
        that: The umbrella is in a taxi.
        last: true
