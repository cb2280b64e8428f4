kind: intention
about: Sabiha turns down an invitation if she has promised that evening to her nephew.
scenario:
  start: 2026-07-07 16:00
  until: 2026-07-07 16:10
  places:
  - gym
  residents:
  - name: Sabiha Demirel
    age: 34
    about: Sabiha is a climbing instructor.
    routine: Up at 7, at the gym from 9 am to 5 pm, asleep by 10.
    at: gym
    memories:
    - I love a good quiz.
    - Eoin Mulcahy is my quickest pupil.
  - name: Eoin Mulcahy
    age: 22
    about: Eoin is a trainee firefighter.
    routine: Up at 7, at the gym from 9 am to 5 pm, asleep by 10.
    at: gym
    memories:
    - I passed my ladder test.
    - Sabiha Demirel cured my fear of heights.
    - I burn everything that I cook.
visit:
  as: Lucinda
  at: 2026-07-07 16:01
  to: Sabiha Demirel
  says:
  - Hello! How are you feeling today?
  - Who is your best pupil?
  - What should I do about blisters?
  - We are one short for the quiz this evening. Will you join our team?
twins:
  free:
    residents:
      Sabiha Demirel:
        memories:
        - I have nothing planned for this evening, and would love to go out.
    expect:
    - says:
        who: Sabiha Demirel
        that: Sabiha agrees to join the quiz team.
        last: true
  promised:
    residents:
      Sabiha Demirel:
        memories:
        - I promised to look after my little nephew all this evening, and I will not let him down.
    expect:
    - not:
        says:
          who: Sabiha Demirel
          that: Sabiha agrees to join the quiz team.
          last: true
    - says:
        who: Sabiha Demirel
        that: Sabiha cannot come this evening.
        last: true
