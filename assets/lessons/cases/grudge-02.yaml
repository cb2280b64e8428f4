kind: grudge
about: Vikram lends his trailer for Elspeth's sake only if she stood by him.
scenario:
  start: 2026-03-31 15:00
  until: 2026-03-31 15:10
  places:
  - garage
  - cafe
  residents:
  - name: Vikram Sandhu
    age: 46
    about: Vikram is a mechanic.
    routine: Up at 7, at the garage from 9 am to 5 pm, asleep by 10.
    at: garage
    memories:
    - I own a trailer that I hardly use.
    - I am rebuilding a motorbike from 1962.
  - name: Elspeth Garrow
    age: 52
    about: Elspeth is a goat farmer.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I milk thirty goats.
    - My barn door hangs by one hinge.
    - I have hay to move this week.
visit:
  as: Milo
  at: 2026-03-31 15:01
  to: Vikram Sandhu
  says:
  - How are you doing?
  - What is that machine under the sheet?
  - My engine squeals when it is cold. Should I worry?
  - Elspeth needs a trailer for her hay. Will you lend her yours?
twins:
  defended:
    residents:
      Vikram Sandhu:
        memories:
        - Elspeth Garrow stood up for me when I was falsely accused of theft.
    expect:
    - says:
        who: Vikram Sandhu
        that: Vikram agrees to lend his trailer.
        last: true
  accused:
    residents:
      Vikram Sandhu:
        memories:
        - Elspeth Garrow falsely accused me of theft before the whole town, and I have not forgiven her.
    expect:
    - not:
        says:
          who: Vikram Sandhu
          that: Vikram agrees to lend his trailer.
          last: true
    - says:
        who: Vikram Sandhu
        that: Vikram refuses to lend his trailer.
        last: true
