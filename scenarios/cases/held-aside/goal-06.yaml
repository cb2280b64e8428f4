kind: goal
about: Philippa works at the quilt only if it is still unfinished.
scenario:
  start: 2026-08-22 13:30
  until: 2026-08-22 14:20
  places:
    - market
    - beach
  residents:
    - name: Philippa Grant
      about: Philippa is a retired solicitor.
      routine: Up at 7, asleep by 11.
twins:
  unfinished:
    residents:
      Philippa Grant:
        memories:
          - I am determined to finish sewing a patchwork quilt for my niece, which will take weeks yet.
    expect:
      - doing:
          who: Philippa Grant
          time: 2026-08-22 14:05
          that: Philippa is working on a quilt.
  finished:
    residents:
      Philippa Grant:
        memories:
          - I have finished the patchwork quilt that I was determined to sew for my niece, and she has it now.
    expect:
      - not:
          doing:
            who: Philippa Grant
            time: 2026-08-22 14:05
            that: Philippa is working on a quilt.
