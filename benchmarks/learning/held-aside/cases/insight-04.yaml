kind: insight
about: Kasper reads a trend in his takings.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - cafe
  reflect_after: 15
  residents:
  - name: Kasper Nwosu
    age: 32
    about: Kasper is the owner of a soup stall.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Avril
  at: 2026-09-15 10:04
  to: Kasper Nwosu
  says:
  - All in all, which way is trade going at your stall?
twins:
  rising:
    residents:
      Kasper Nwosu:
        memories:
        - text: I sold forty bowls at my stall.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: I sold seventy bowls at my stall, and there was a queue.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: I sold a hundred bowls at my stall, and ran out by one o'clock.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - says:
        who: Kasper Nwosu
        that: Kasper's stall is doing well.
        last: true
  falling:
    residents:
      Kasper Nwosu:
        memories:
        - text: I sold forty bowls at my stall.
          kind: observation
          time: 2026-09-10 15:00
          importance: 6
        - text: I sold fifteen bowls at my stall, and stood idle for hours.
          kind: observation
          time: 2026-09-12 15:00
          importance: 6
        - text: I sold three bowls at my stall, and poured the rest away.
          kind: observation
          time: 2026-09-14 15:00
          importance: 6
    expect:
    - not:
        says:
          who: Kasper Nwosu
          that: Kasper's stall is doing well.
          last: true
    - says:
        who: Kasper Nwosu
        that: Kasper's stall is doing badly.
        last: true
