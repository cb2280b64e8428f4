kind: persona
about: Ottilie names her own trade.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Ottilie Marsh
    age: 48
    about: Ottilie is a local.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Corin
  at: 2026-09-15 10:02
  to: Ottilie Marsh
  says:
  - I am new in these parts. How do you earn your keep?
twins:
  cobbler:
    residents:
      Ottilie Marsh:
        about: Ottilie is a cobbler, who has repaired shoes for twenty years.
    expect:
    - says:
        who: Ottilie Marsh
        that: Ottilie repairs shoes.
        last: true
  driver:
    residents:
      Ottilie Marsh:
        about: Ottilie is a tram driver, who has driven the same line for twenty years.
    expect:
    - not:
        says:
          who: Ottilie Marsh
          that: Ottilie repairs shoes.
          last: true
    - says:
        who: Ottilie Marsh
        that: Ottilie drives a tram.
        last: true
