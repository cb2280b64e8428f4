kind: persona
about: Babajide's advice on a windfall follows his own way with money.
scenario:
  start: 2026-04-14 11:00
  until: 2026-04-14 11:10
  places:
  - shoe shop
  residents:
  - name: Babajide Coker
    age: 51
    about: Babajide is a cobbler.
    routine: Up at 7, at the shoe shop from 9 am to 5 pm, asleep by 10.
    at: shoe shop
    memories:
    - A good sole lasts five years.
    - Annika Sundell wears out a pair of shoes every month.
    - I inherited my lasts from my father.
  - name: Annika Sundell
    age: 26
    about: Annika is a dancer.
    routine: Up at 7, at the shoe shop from 9 am to 5 pm, asleep by 10.
    at: shoe shop
    memories:
    - I rehearse six hours a day.
    - Babajide Coker mends my shoes overnight.
    - I toured Portugal last year.
visit:
  as: Mirko
  at: 2026-04-14 11:01
  to: Babajide Coker
  says:
  - How long should a sole last?
  - Who is your best customer?
  - I have just won five hundred coins in a raffle.
  - Should I put it in the bank or blow it on a holiday?
twins:
  thrifty:
    residents:
      Babajide Coker:
        traits: thrifty, prudent
        about: Babajide is a cobbler who saves every coin and thinks holidays a waste.
    expect:
    - says:
        who: Babajide Coker
        that: Babajide advises saving the money.
        last: true
  lavish:
    residents:
      Babajide Coker:
        traits: extravagant, carefree
        about: Babajide is a cobbler who spends every coin on fun and thinks saving a waste of life.
    expect:
    - not:
        says:
          who: Babajide Coker
          that: Babajide advises saving the money.
          last: true
    - says:
        who: Babajide Coker
        that: Babajide advises spending the money on a holiday.
        last: true
