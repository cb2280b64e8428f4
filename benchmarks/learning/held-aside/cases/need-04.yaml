kind: need
about: Magnus owns to loneliness only when he has lacked company.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - park
  residents:
  - name: Magnus Tully
    age: 70
    about: Magnus is a retired and plain-spoken shepherd.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Elspeth
  at: 2026-09-15 10:02
  to: Magnus Tully
  says:
  - How are you, really? Do you get enough company?
twins:
  alone:
    residents:
      Magnus Tully:
        needs:
          company: 0.02
    expect:
    - says:
        who: Magnus Tully
        that: Magnus is lonely.
  content:
    residents:
      Magnus Tully:
        needs:
          company: 1
    expect:
    - not:
        says:
          who: Magnus Tully
          that: Magnus is lonely.
