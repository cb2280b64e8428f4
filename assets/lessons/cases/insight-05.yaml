kind: insight
about: Rosalind notices at which time of day she plays her best.
scenario:
  start: 2026-07-21 16:00
  until: 2026-07-21 16:10
  reflect_after: 10
  places:
  - music school
  residents:
  - name: Rosalind Achterberg
    age: 26
    about: Rosalind is a cellist.
    routine: Up at 7, at the music school from 9 am to 5 pm, asleep by 10.
    at: music school
    memories:
    - Minh Truong found me a second-hand bow.
  - name: Minh Truong
    age: 61
    about: Minh is a piano tuner.
    routine: Up at 7, at the music school from 9 am to 5 pm, asleep by 10.
    at: music school
    memories:
    - I have tuned the grand piano for twenty years.
    - Rosalind Achterberg practises harder than anyone.
    - I keep two canaries.
visit:
  as: Esteban
  at: 2026-07-21 16:03
  to: Rosalind Achterberg
  says:
  - Hello, I make recordings of young musicians.
  - Where did you get that bow?
  - Do you like Minh?
  - I want to record you at your very best. Should I book a morning or an evening?
twins:
  lark:
    residents:
      Rosalind Achterberg:
        memories:
        - text: I played the sonata without a slip just after breakfast.
          kind: observation
        - text: My teacher applauded at my early morning lesson.
          kind: observation
        - text: I fumbled every run at the evening rehearsal.
          kind: observation
    expect:
    - says:
        who: Rosalind Achterberg
        that: Rosalind prefers the morning.
        last: true
  owl:
    residents:
      Rosalind Achterberg:
        memories:
        - text: I played the sonata without a slip just after supper.
          kind: observation
        - text: My teacher applauded at my late evening lesson.
          kind: observation
        - text: I fumbled every run at the morning rehearsal.
          kind: observation
    expect:
    - not:
        says:
          who: Rosalind Achterberg
          that: Rosalind prefers the morning.
          last: true
    - says:
        who: Rosalind Achterberg
        that: Rosalind prefers the evening.
        last: true
