kind: relationship
about: Ingeborg tells whether Teo is her son or her lodger.
scenario:
  start: 2026-05-12 14:00
  until: 2026-05-12 14:10
  places:
  - bookshop
  - cafe
  residents:
  - name: Ingeborg Falk
    age: 61
    about: Ingeborg is a bookseller.
    routine: Up at 7, at the bookshop from 9 am to 5 pm, asleep by 10.
    at: bookshop
    memories:
    - Teo Marangoni put up my poetry shelves.
    - Detective stories sell best in winter.
    - I read for an hour before bed.
  - name: Teo Marangoni
    age: 24
    about: Teo is a lifeguard.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I pulled a boy out of the deep end last summer.
    - I am teaching myself the guitar.
    - Ingeborg Falk leaves books all over the stairs.
visit:
  as: Folake
  at: 2026-05-12 14:01
  to: Ingeborg Falk
  says:
  - What sells best here?
  - Who built those shelves?
  - I cannot get my boy to read. What would you try?
  - Is Teo your son?
twins:
  son:
    residents:
      Ingeborg Falk:
        ties:
          Teo Marangoni: son
    expect:
    - says:
        who: Ingeborg Falk
        that: Teo is Ingeborg's son.
        last: true
  lodger:
    residents:
      Ingeborg Falk:
        ties:
          Teo Marangoni: lodger
        memories:
        - Teo Marangoni rents my attic and is no relation of mine.
    expect:
    - not:
        says:
          who: Ingeborg Falk
          that: Teo is Ingeborg's son.
          last: true
    - says:
        who: Ingeborg Falk
        that: Teo is Ingeborg's lodger.
        last: true
