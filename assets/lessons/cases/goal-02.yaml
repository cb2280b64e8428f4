kind: goal
about: Shoshana says whether she is still trying to open a puppet theatre.
scenario:
  start: 2026-10-07 11:00
  until: 2026-10-07 11:10
  places:
  - toy shop
  residents:
  - name: Shoshana Adler
    age: 44
    about: Shoshana is a toymaker.
    routine: Up at 7, at the toy shop from 9 am to 5 pm, asleep by 10.
    at: toy shop
    memories:
    - I carve my puppets out of lime wood.
    - Kaveh Rostami gives me his offcuts.
  - name: Kaveh Rostami
    age: 50
    about: Kaveh is a joiner.
    routine: Up at 7, at the toy shop from 9 am to 5 pm, asleep by 10.
    at: toy shop
    memories:
    - I am making a staircase out of ash.
    - Shoshana Adler carved a fox for my daughter.
    - I have lost my best chisel.
visit:
  as: Lindiwe
  at: 2026-10-07 11:01
  to: Shoshana Adler
  says:
  - What wood do you use for these?
  - How do you get on with Kaveh?
  - Could you mend my son's rocking horse?
  - Are you still hoping to open a puppet theatre?
twins:
  pursuing:
    residents:
      Shoshana Adler:
        goals:
        - I want to open a puppet theatre.
        memories:
        - I work on my plans for a puppet theatre every day.
    expect:
    - says:
        who: Shoshana Adler
        that: Shoshana still wants to open a puppet theatre.
        last: true
  abandoned:
    residents:
      Shoshana Adler:
        memories:
        - I have given up the idea of opening a puppet theatre for good, because the rent is too high.
    expect:
    - not:
        says:
          who: Shoshana Adler
          that: Shoshana still wants to open a puppet theatre.
          last: true
    - says:
        who: Shoshana Adler
        that: Shoshana has given up on the puppet theatre.
        last: true
