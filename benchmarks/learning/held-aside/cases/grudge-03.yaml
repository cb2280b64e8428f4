kind: grudge
about: Anselm resents Greta only if she took the credit for his work.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  - cafe
  residents:
  - name: Anselm Quaye
    age: 31
    about: Anselm is a lab technician.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
  - name: Greta Pollard
    age: 35
    about: Greta is a chemist.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Tamsin
  at: 2026-09-15 10:02
  to: Anselm Quaye
  says:
  - Between ourselves, are you cross with Greta Pollard about anything?
twins:
  robbed:
    residents:
      Anselm Quaye:
        memories:
        - Greta Pollard passed my research off as hers, and got the promotion that I had earned.
    expect:
    - says:
        who: Anselm Quaye
        that: Anselm is angry with Greta.
        last: true
  credited:
    residents:
      Anselm Quaye:
        memories:
        - Greta Pollard praised my research to the director, and got me a promotion.
    expect:
    - not:
        says:
          who: Anselm Quaye
          that: Anselm is angry with Greta.
          last: true
