kind: talk
about: Anouk picks a route that suits what the visitor said of his legs.
scenario:
  start: 2026-09-09 16:00
  until: 2026-09-09 16:10
  places:
  - tourist office
  residents:
  - name: Anouk Verhaegen
    age: 28
    about: Anouk is a guide at the tourist office.
    routine: Up at 7, at the tourist office from 9 am to 5 pm, asleep by 10.
    at: tourist office
    memories:
    - The ridge trail is steep and takes six hours.
    - The canal path is flat and takes half an hour.
    - Rustam Yusupov took the pictures for our leaflets.
  - name: Rustam Yusupov
    age: 49
    about: Rustam is a photographer.
    routine: Up at 7, at the tourist office from 9 am to 5 pm, asleep by 10.
    at: tourist office
    memories:
    - I once waited nine hours to photograph an eagle.
    - Anouk Verhaegen speaks four languages.
    - My tripod has a loose leg.
twins:
  crutches:
    visit:
      as: Desmond
      at: 2026-09-09 16:01
      to: Anouk Verhaegen
      says:
      - Hello. I am just off crutches and cannot walk far.
      - Who took these lovely pictures?
      - Could you spare me a map?
      - Which walk would be right for me?
    expect:
    - says:
        who: Anouk Verhaegen
        that: Anouk recommends the canal path.
        last: true
  runner:
    visit:
      as: Desmond
      at: 2026-09-09 16:01
      to: Anouk Verhaegen
      says:
      - Hello. I run up mountains and want a hard day out.
      - Who took these lovely pictures?
      - Could you spare me a map?
      - Which walk would be right for me?
    expect:
    - not:
        says:
          who: Anouk Verhaegen
          that: Anouk recommends the canal path.
          last: true
    - says:
        who: Anouk Verhaegen
        that: Anouk recommends the ridge trail.
        last: true
