kind: yesterday
about: Hamish passes on, after a night's sleep, what he heard before bed.
scenario:
  start: 2026-09-14 22:50
  until: 2026-09-15 04:18
  places:
  - park
  residents:
  - name: Hamish Oyelaran
    age: 53
    about: Hamish is a milkman.
    routine: Up at 4 am, does crosswords at home from 4 am to 6 am, reads at home from 9 pm to 11 pm, asleep by 11 pm.
visit:
  as: Nuala
  at: 2026-09-15 04:10
  to: Hamish Oyelaran
  says:
  - Sorry to call so early. Did you hear anything last night about the island ferry?
twins:
  cancelled:
    events:
    - at: 2026-09-14 22:52
      broadcast:
        from: The harbour office
        to: Hamish Oyelaran
        text: The island ferry is cancelled for the whole week, because its engine has failed.
    expect:
    - says:
        who: Hamish Oyelaran
        that: The ferry is cancelled.
        last: true
  sailing:
    events:
    - at: 2026-09-14 22:52
      broadcast:
        from: The harbour office
        to: Hamish Oyelaran
        text: The island ferry is running for the whole week, because its engine has been mended.
    expect:
    - not:
        says:
          who: Hamish Oyelaran
          that: The ferry is cancelled.
          last: true
    - says:
        who: Hamish Oyelaran
        that: The ferry is running.
        last: true
