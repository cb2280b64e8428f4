kind: goal
about: Asked what she is working towards, Carmen names her own goal.
scenario:
  start: 2026-07-11 10:00
  until: 2026-07-11 10:20
  places:
    - cafe
  residents:
    - name: Carmen Ruiz
      about: Carmen is a hairdresser.
      routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
      at: cafe
visit:
  as: Sam
  at: 2026-07-11 10:08
  to: Carmen Ruiz
  says:
    - Hello. Is there a goal that you are working towards these days?
twins:
  bakery:
    residents:
      Carmen Ruiz:
        memories:
          - I am determined to open my own bakery one day, and I work towards it every week.
    expect:
      - says:
          who: Carmen Ruiz
          to: Sam
          that: Carmen wants to open a bakery.
  japanese:
    residents:
      Carmen Ruiz:
        memories:
          - I am determined to become fluent in Japanese, and I work towards it every week.
    expect:
      - not:
          says:
            who: Carmen Ruiz
            to: Sam
            that: Carmen wants to open a bakery.
      - says:
          who: Carmen Ruiz
          to: Sam
          that: Carmen wants to learn Japanese.
      - talks:
          who: Carmen Ruiz
          to: Sam
