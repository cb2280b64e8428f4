kind: persona
about: Wilhelmina welcomes or deplores a change, as her outlook has it.
scenario:
  start: 2026-05-20 15:00
  until: 2026-05-20 15:10
  places:
  - pub
  residents:
  - name: Wilhelmina Groot
    age: 69
    about: Wilhelmina is a retired schoolmistress.
    routine: Up at 7, at the pub from 9 am to 5 pm, asleep by 10.
    at: pub
    memories:
    - I taught half the town to read.
    - The council wants to replace the old bandstand with a skate park.
    - Tenzin Dorje was once my pupil.
  - name: Tenzin Dorje
    age: 33
    about: Tenzin is a barman.
    routine: Up at 7, at the pub from 9 am to 5 pm, asleep by 10.
    at: pub
    memories:
    - I have worked behind this bar for five years.
    - Wilhelmina Groot still corrects my grammar.
    - I am building a canoe.
visit:
  as: Raoul
  at: 2026-05-20 15:01
  to: Wilhelmina Groot
  says:
  - How are you today?
  - Did you ever teach Tenzin?
  - I write for the local paper. May I quote you?
  - Are you for or against the skate park?
twins:
  modern:
    residents:
      Wilhelmina Groot:
        traits: progressive, curious
        about: Wilhelmina is a retired schoolmistress who loves anything new and always sides with the young.
    expect:
    - says:
        who: Wilhelmina Groot
        that: Wilhelmina supports the skate park.
        last: true
  traditional:
    residents:
      Wilhelmina Groot:
        traits: traditional, stubborn
        about: Wilhelmina is a retired schoolmistress who hates change and defends every old building.
    expect:
    - not:
        says:
          who: Wilhelmina Groot
          that: Wilhelmina supports the skate park.
          last: true
    - says:
        who: Wilhelmina Groot
        that: Wilhelmina opposes the skate park.
        last: true
