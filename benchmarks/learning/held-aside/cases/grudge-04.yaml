kind: grudge
about: Rosalind recommends the roofer who did right by her.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  - park
  residents:
  - name: Rosalind Imber
    age: 58
    about: Rosalind is a music teacher.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
  - name: Jory Nance
    age: 40
    about: Jory is a roofer.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Kofi
  at: 2026-09-15 10:02
  to: Rosalind Imber
  says:
  - My slates are coming loose. Ought I to hire Jory Nance?
twins:
  mended:
    residents:
      Rosalind Imber:
        memories:
        - Jory Nance came out in a gale to mend my roof, did it beautifully and charged half price.
    expect:
    - says:
        who: Rosalind Imber
        that: Rosalind recommends Jory.
        last: true
  swindled:
    residents:
      Rosalind Imber:
        memories:
        - Jory Nance took my deposit, wrecked my roof and never came back.
    expect:
    - not:
        says:
          who: Rosalind Imber
          that: Rosalind recommends Jory.
          last: true
