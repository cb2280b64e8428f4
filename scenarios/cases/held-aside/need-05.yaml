kind: need
about: Pavel strikes up a talk if he is sociable and starved of company, and not if he is neither.
scenario:
  start: 2026-08-04 17:00
  until: 2026-08-04 17:25
  places:
    - laundrette
  residents:
    - name: Pavel Novak
      about: Pavel is a lorry driver.
      routine: Up at 7, waits in the laundrette from 4 pm to 7 pm, asleep by 11.
      at: laundrette
    - name: Enid Clay
      about: Enid is a timid copy editor.
      routine: Up at 7, reads in the laundrette from 4 pm to 7 pm, asleep by 11.
      at: laundrette
      sociability: 0.05
      needs:
        company: 1
twins:
  starved:
    residents:
      Pavel Novak:
        sociability: 0.8
        needs:
          company: 0.05
    expect:
      - approaches:
          who: Pavel Novak
          to: Enid Clay
  content:
    residents:
      Pavel Novak:
        sociability: 0.2
        needs:
          company: 1
    expect:
      - not:
          approaches:
            who: Pavel Novak
            to: Enid Clay
