kind: mood
about: Sidonie is cross only if her garden was spoiled.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - park
  residents:
  - name: Sidonie Hart
    age: 56
    about: Sidonie is a magistrate's clerk.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
visit:
  as: Wilf
  at: 2026-09-15 10:04
  to: Sidonie Hart
  says:
  - You have quite a look on your face. How do you feel?
twins:
  spoiled:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Sidonie Hart
        text: You have just heard that louts tore up all your roses for a joke, and it makes your blood boil.
    expect:
    - says:
        who: Sidonie Hart
        that: Sidonie is angry.
        last: true
  admired:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Sidonie Hart
        text: You have just heard that passers-by stopped to admire your roses, and it warms your heart.
    expect:
    - not:
        says:
          who: Sidonie Hart
          that: Sidonie is angry.
          last: true
