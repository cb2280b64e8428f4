kind: talk
about: Thaddeus remembers on which day the visitor said she is leaving.
scenario:
  start: 2026-10-13 10:00
  until: 2026-10-13 10:10
  places:
  - clock shop
  residents:
  - name: Thaddeus Oyelaran
    age: 66
    about: Thaddeus is a clock mender.
    routine: Up at 7, at the clock shop from 9 am to 5 pm, asleep by 10.
    at: clock shop
    memories:
    - I wind the town clock every week.
    - Mei-Ling Hsu brought me her father's pocket watch.
    - Damp is the ruin of a good clock.
  - name: Mei-Ling Hsu
    age: 35
    about: Mei-Ling is a pharmacist.
    routine: Up at 7, at the clock shop from 9 am to 5 pm, asleep by 10.
    at: clock shop
    memories:
    - My father's pocket watch loses ten minutes a day.
    - Thaddeus Oyelaran never overcharges.
    - I have taken up fencing.
twins:
  thursday:
    visit:
      as: Ottilie
      at: 2026-10-13 10:01
      to: Thaddeus Oyelaran
      says:
      - I am staying in town until Thursday. How are you today?
      - Is it wise to hang a clock in a bathroom?
      - What did Mei-Ling bring you?
      - When did I tell you that I am leaving?
    expect:
    - says:
        who: Thaddeus Oyelaran
        that: Ottilie is leaving on Thursday.
        last: true
  saturday:
    visit:
      as: Ottilie
      at: 2026-10-13 10:01
      to: Thaddeus Oyelaran
      says:
      - I am staying in town until Saturday. How are you today?
      - Is it wise to hang a clock in a bathroom?
      - What did Mei-Ling bring you?
      - When did I tell you that I am leaving?
    expect:
    - not:
        says:
          who: Thaddeus Oyelaran
          that: Ottilie is leaving on Thursday.
          last: true
    - says:
        who: Thaddeus Oyelaran
        that: Ottilie is leaving on Saturday.
        last: true
