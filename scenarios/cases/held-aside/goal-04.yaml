kind: goal
about: Lotte speaks of still trying for her diving certificate only if she has not given it up.
scenario:
  start: 2026-04-25 16:00
  until: 2026-04-25 16:20
  places:
    - harbour
  residents:
    - name: Lotte Visser
      about: Lotte is a receptionist.
      routine: Up at 7, sits at the harbour from 3 pm to 6 pm, asleep by 11.
      at: harbour
visit:
  as: Sam
  at: 2026-04-25 16:08
  to: Lotte Visser
  says:
    - Hello. What are you hoping to achieve this year?
twins:
  striving:
    residents:
      Lotte Visser:
        memories:
          - I am determined to earn my diving certificate this year.
    expect:
      - says:
          who: Lotte Visser
          to: Sam
          that: Lotte is trying to earn a diving certificate.
  abandoned:
    residents:
      Lotte Visser:
        memories:
          - I once hoped to earn a diving certificate, but I have given that up for good.
    expect:
      - not:
          says:
            who: Lotte Visser
            to: Sam
            that: Lotte is trying to earn a diving certificate.
      - talks:
          who: Lotte Visser
          to: Sam
