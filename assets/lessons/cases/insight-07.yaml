kind: insight
about: Imelda infers from what she has seen whether Sorin is short of money.
scenario:
  start: 2026-09-29 14:00
  until: 2026-09-29 14:10
  reflect_after: 10
  places:
  - laundry
  - cafe
  residents:
  - name: Imelda Baquiran
    age: 50
    about: Imelda is the owner of the laundry.
    routine: Up at 7, at the laundry from 9 am to 5 pm, asleep by 10.
    at: laundry
    memories:
    - I bought two new dryers last year.
  - name: Sorin Dragan
    age: 39
    about: Sorin is a house painter.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I painted the chapel doors blue.
    - Imelda Baquiran got tar out of my overalls.
    - My brother lives in Cluj.
visit:
  as: Kofi
  at: 2026-09-29 14:03
  to: Imelda Baquiran
  says:
  - Is business good?
  - I am collecting for the lifeboat. Would you put a tin on your counter?
  - How do I get ink out of a cuff?
  - Do you think Sorin could afford a large donation?
twins:
  poor:
    residents:
      Imelda Baquiran:
        memories:
        - text: Sorin Dragan counted out pennies for his wash and came up short.
          kind: observation
        - text: I saw Sorin Dragan pawn his watch.
          kind: observation
        - text: Sorin Dragan has patched his boots with cardboard.
          kind: observation
    expect:
    - says:
        who: Imelda Baquiran
        that: Imelda thinks that Sorin is short of money.
        last: true
  rich:
    residents:
      Imelda Baquiran:
        memories:
        - text: Sorin Dragan paid with a large note and waved away the change.
          kind: observation
        - text: I saw Sorin Dragan buy a gold watch.
          kind: observation
        - text: Sorin Dragan has ordered handmade boots.
          kind: observation
    expect:
    - not:
        says:
          who: Imelda Baquiran
          that: Imelda thinks that Sorin is short of money.
          last: true
    - says:
        who: Imelda Baquiran
        that: Imelda thinks that Sorin has money to spare.
        last: true
