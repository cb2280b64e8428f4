kind: talk
about: Beryl recalls where the visitor has come from.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:14
  places:
  - cafe
  residents:
  - name: Beryl Nakamura
    age: 57
    about: Beryl is a seamstress.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
twins:
  Dundee:
    visit:
      as: Linus
      at: 2026-09-15 10:02
      to: Beryl Nakamura
      says:
      - Good day. I am Linus, just off the coach from Dundee.
      - Is the coffee any good here?
      - I wonder if you caught it. Where did my coach come from?
    expect:
    - says:
        who: Beryl Nakamura
        that: The coach came from Dundee.
        last: true
  Exeter:
    visit:
      as: Linus
      at: 2026-09-15 10:02
      to: Beryl Nakamura
      says:
      - Good day. I am Linus, just off the coach from Exeter.
      - Is the coffee any good here?
      - I wonder if you caught it. Where did my coach come from?
    expect:
    - not:
        says:
          who: Beryl Nakamura
          that: The coach came from Dundee.
          last: true
    - says:
        who: Beryl Nakamura
        that: The coach came from Exeter.
        last: true
