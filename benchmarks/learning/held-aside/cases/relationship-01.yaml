kind: relationship
about: Ingrid says what Teodor is to her.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  - library
  residents:
  - name: Ingrid Sallow
    age: 39
    about: Ingrid is a draughtswoman.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
  - name: Teodor Wick
    age: 44
    about: Teodor is an architect.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Anwen
  at: 2026-09-15 10:02
  to: Ingrid Sallow
  says:
  - Somebody said that you know Teodor Wick. What is he to you?
twins:
  brother:
    residents:
      Ingrid Sallow:
        ties:
          Teodor Wick: brother
    expect:
    - says:
        who: Ingrid Sallow
        that: Teodor is Ingrid's brother.
        last: true
  boss:
    residents:
      Ingrid Sallow:
        ties:
          Teodor Wick: boss
    expect:
    - not:
        says:
          who: Ingrid Sallow
          that: Teodor is Ingrid's brother.
          last: true
    - says:
        who: Ingrid Sallow
        that: Teodor is Ingrid's boss.
        last: true
