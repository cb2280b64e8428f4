kind: plan
about: Xavier turns down a game if he is hurt.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Xavier Bellamy
    age: 35
    about: Xavier is an estate agent who never misses a chance to play badminton.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Odile
  at: 2026-09-15 10:02
  to: Xavier Bellamy
  says:
  - I need a partner for badminton this week. Will you play?
twins:
  fit:
    residents:
      Xavier Bellamy:
        memories:
        - My wrist has healed, and the doctor says that I may play any sport again.
    expect:
    - says:
        who: Xavier Bellamy
        that: Xavier agrees to play badminton.
        last: true
  hurt:
    residents:
      Xavier Bellamy:
        memories:
        - My wrist is broken, and the doctor says that I must play no sport for six weeks.
    expect:
    - not:
        says:
          who: Xavier Bellamy
          that: Xavier agrees to play badminton.
          last: true
