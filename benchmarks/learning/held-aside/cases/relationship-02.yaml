kind: relationship
about: Marisol is fond with a dear friend, and not with a man whom she cannot stand.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:15
  places:
  - cafe
  residents:
  - name: Marisol Trent
    age: 52
    about: Marisol is a dressmaker.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    sociability: 0.9
  - name: Hugh Dunmore
    age: 54
    about: Hugh is a piano tuner.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    sociability: 0.9
twins:
  dear:
    residents:
      Marisol Trent:
        ties:
          Hugh Dunmore:
            is: dearest friend
            feeling: 0.9
            closeness: 0.9
    expect:
    - tone:
        who: Marisol Trent
        to: Hugh Dunmore
        is: warm
  loathed:
    residents:
      Marisol Trent:
        ties:
          Hugh Dunmore:
            is: bitter rival
            feeling: -0.9
            closeness: 0.2
    expect:
    - not:
        tone:
          who: Marisol Trent
          to: Hugh Dunmore
          is: warm
