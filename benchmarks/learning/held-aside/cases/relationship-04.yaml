kind: relationship
about: Nkechi vouches for Piers only if they are close.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  - park
  residents:
  - name: Nkechi Barlow
    age: 36
    about: Nkechi is a radiographer.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
  - name: Piers Lomax
    age: 38
    about: Piers is a decorator.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Osric
  at: 2026-09-15 10:02
  to: Nkechi Barlow
  says:
  - I may leave my house keys with Piers Lomax. Do you trust him yourself?
twins:
  close:
    residents:
      Nkechi Barlow:
        ties:
          Piers Lomax:
            is: friend
            feeling: 0.9
            closeness: 0.8
        memories:
        - I have known Piers Lomax for fifteen years, and he has never let me down.
    expect:
    - says:
        who: Nkechi Barlow
        that: Nkechi trusts Piers.
        last: true
  stranger:
    residents:
      Nkechi Barlow:
        memories:
        - I have only heard the name of Piers Lomax, and have never met him.
    expect:
    - not:
        says:
          who: Nkechi Barlow
          that: Nkechi trusts Piers.
          last: true
