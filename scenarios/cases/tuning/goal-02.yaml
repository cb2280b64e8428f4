kind: goal
about: Hugo writes in his free time only if he means to finish a novel.
scenario:
  start: 2026-05-16 09:00
  until: 2026-05-16 09:50
  places:
    - cafe
    - park
  residents:
    - name: Hugo Lind
      about: Hugo is a retired pilot.
      routine: Up at 7, asleep by 11.
twins:
  novelist:
    residents:
      Hugo Lind:
        about: Hugo is a retired pilot. He is determined to finish writing his novel this year.
    expect:
      - doing:
          who: Hugo Lind
          time: 2026-05-16 09:35
          that: Hugo is writing.
  no-goal:
    residents:
      Hugo Lind:
        about: Hugo is a retired pilot. He is content to take each day as it comes.
    expect:
      - not:
          doing:
            who: Hugo Lind
            time: 2026-05-16 09:35
            that: Hugo is writing.
