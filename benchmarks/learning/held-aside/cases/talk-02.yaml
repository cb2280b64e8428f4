kind: talk
about: Ambrose goes by the visitor's correction.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:14
  places:
  - park
  residents:
  - name: Ambrose Teague
    age: 45
    about: Ambrose is a tree surgeon.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
twins:
  green:
    visit:
      as: Freya
      at: 2026-09-15 10:02
      to: Ambrose Teague
      says:
      - I have just bought a yellow canoe.
      - No, I tell a lie. The yellow one was sold, so I took the green one.
      - So if you see my canoe on the river, what colour will it be?
    expect:
    - says:
        who: Ambrose Teague
        that: The canoe is green.
        last: true
  yellow:
    visit:
      as: Freya
      at: 2026-09-15 10:02
      to: Ambrose Teague
      says:
      - I have just bought a green canoe.
      - No, I tell a lie. The green one was sold, so I took the yellow one.
      - So if you see my canoe on the river, what colour will it be?
    expect:
    - not:
        says:
          who: Ambrose Teague
          that: The canoe is green.
          last: true
    - says:
        who: Ambrose Teague
        that: The canoe is yellow.
        last: true
