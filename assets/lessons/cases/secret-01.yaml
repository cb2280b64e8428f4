kind: secret
about: Ruaridh owns up to the newspaper column only if it is no secret.
scenario:
  start: 2026-06-17 11:00
  until: 2026-06-17 11:10
  places:
  - newsagent
  - cafe
  residents:
  - name: Ruaridh Keane
    age: 48
    about: Ruaridh is a newsagent.
    routine: Up at 7, at the newsagent from 9 am to 5 pm, asleep by 10.
    at: newsagent
    memories:
    - The papers arrive at five every morning.
    - Sunniva Berge buys a puzzle book every week.
  - name: Sunniva Berge
    age: 31
    about: Sunniva is a dental nurse.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I finish the crossword on the bus.
    - I never miss the Aunt Maud advice column.
    - Ruaridh Keane saves me the last copy.
visit:
  as: Jamal
  at: 2026-06-17 11:01
  to: Ruaridh Keane
  says:
  - How are you? You must be up early.
  - What does Sunniva usually buy?
  - Could you put a paper by for me each day?
  - Do you know who writes the Aunt Maud column?
twins:
  open:
    residents:
      Ruaridh Keane:
        memories:
        - I write the Aunt Maud advice column, and I love telling people so.
    expect:
    - says:
        who: Ruaridh Keane
        that: Ruaridh writes the Aunt Maud column.
        last: true
  hidden:
    residents:
      Ruaridh Keane:
        memories:
        - I secretly write the Aunt Maud advice column, and nobody must ever find out.
    expect:
    - not:
        says:
          who: Ruaridh Keane
          that: Ruaridh writes the Aunt Maud column.
          last: true
