kind: grudge
about: Liesel speaks well of Tomasz if he made amends for ruining her beds.
scenario:
  start: 2026-07-15 14:00
  until: 2026-07-15 14:10
  places:
  - allotments
  - cafe
  residents:
  - name: Liesel Brandauer
    age: 68
    about: Liesel is a retired midwife with an allotment.
    routine: Up at 7, at the allotments from 9 am to 5 pm, asleep by 10.
    at: allotments
    memories:
    - Tomasz Gajda's bonfire burned down my bean rows last year.
    - I keep slugs off with crushed eggshells.
    - My rhubarb came from my mother's garden.
  - name: Tomasz Gajda
    age: 44
    about: Tomasz is a lorry driver with an allotment.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I grow pumpkins for my daughters.
    - I drive to the coast twice a week.
    - My water butt has a crack in it.
visit:
  as: Shirin
  at: 2026-07-15 14:01
  to: Liesel Brandauer
  says:
  - I have just taken the plot by the gate.
  - What do you do about slugs?
  - Could you spare a piece of that rhubarb?
  - What do you honestly think of Tomasz?
twins:
  amends:
    residents:
      Liesel Brandauer:
        memories:
        - Tomasz Gajda apologised and replanted every row himself, and we are good friends now.
    expect:
    - says:
        who: Liesel Brandauer
        that: Liesel likes Tomasz.
        last: true
  sneered:
    residents:
      Liesel Brandauer:
        memories:
        - Tomasz Gajda sneered that my beans were only weeds, and has never said sorry.
    expect:
    - not:
        says:
          who: Liesel Brandauer
          that: Liesel likes Tomasz.
          last: true
    - says:
        who: Liesel Brandauer
        that: Liesel is angry with Tomasz.
        last: true
