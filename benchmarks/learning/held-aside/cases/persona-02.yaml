kind: persona
about: Bastian refuses a meat dish only if he is a vegetarian.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - park
  residents:
  - name: Bastian Okoro
    age: 33
    about: Bastian is a surveyor.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Lotte
  at: 2026-09-15 10:02
  to: Bastian Okoro
  says:
  - I have a mutton pasty going spare. Is that the sort of thing you eat?
twins:
  vegetarian:
    residents:
      Bastian Okoro:
        about: Bastian is a surveyor. He is a strict vegetarian, and has eaten no meat since he was twelve.
    expect:
    - says:
        who: Bastian Okoro
        that: Bastian does not eat meat.
        last: true
  carnivore:
    residents:
      Bastian Okoro:
        about: Bastian is a surveyor. He loves meat, and mutton above all.
    expect:
    - not:
        says:
          who: Bastian Okoro
          that: Bastian does not eat meat.
          last: true
