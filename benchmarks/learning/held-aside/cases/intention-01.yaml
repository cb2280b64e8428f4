kind: intention
about: Tobiah asks Alma for what she still has.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:15
  places:
  - park
  residents:
  - name: Tobiah Kerr
    age: 59
    about: Tobiah is a beekeeper.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
  - name: Alma Fenwick
    age: 46
    about: Alma is a bookkeeper.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
twins:
  lent:
    residents:
      Tobiah Kerr:
        memories:
        - Alma Fenwick still has my wheelbarrow, and I must ask her to give it back as soon as I see her.
    expect:
    - says:
        who: Tobiah Kerr
        that: Tobiah wants his wheelbarrow back.
        to: Alma Fenwick
  returned:
    residents:
      Tobiah Kerr:
        memories:
        - Alma Fenwick has given my wheelbarrow back, so that is settled.
    expect:
    - not:
        says:
          who: Tobiah Kerr
          that: Tobiah wants his wheelbarrow back.
          to: Alma Fenwick
