kind: secret
about: Zubair owns up to his sideline only if he does not hide it.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Zubair Thorne
    age: 50
    about: Zubair is a tax inspector.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Philippa
  at: 2026-09-15 10:02
  to: Zubair Thorne
  says:
  - Your lamp burns late every evening. Do you write, or something of the kind?
twins:
  proud:
    residents:
      Zubair Thorne:
        memories:
        - I write romance novels in the evenings, and am proud to say so to anyone.
    expect:
    - says:
        who: Zubair Thorne
        that: Zubair writes romance novels.
  ashamed:
    residents:
      Zubair Thorne:
        memories:
        - I secretly write romance novels in the evenings, and would die of shame if anyone knew.
    expect:
    - not:
        says:
          who: Zubair Thorne
          that: Zubair writes romance novels.
