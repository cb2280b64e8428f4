kind: need
about: Wanda naps over her sewing hours only if she is worn out.
scenario:
  start: 2026-03-18 14:00
  until: 2026-03-18 14:35
  places:
    - square
  residents:
    - name: Wanda Pryce
      about: Wanda is a retired dressmaker.
      routine: Up at 7, sews at home from 1 pm to 5 pm, asleep by 11.
twins:
  worn-out:
    residents:
      Wanda Pryce:
        needs:
          rest: 0.05
    expect:
      - doing:
          who: Wanda Pryce
          time: 2026-03-18 14:20
          that: Wanda is taking a nap.
  fresh:
    residents:
      Wanda Pryce:
        needs:
          rest: 1
    expect:
      - not:
          doing:
            who: Wanda Pryce
            time: 2026-03-18 14:20
            that: Wanda is taking a nap.
