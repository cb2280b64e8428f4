kind: insight
about: Tevita judges from small incidents whether Oona can be relied on to be punctual.
scenario:
  start: 2026-04-08 14:00
  until: 2026-04-08 14:10
  reflect_after: 10
  places:
  - boatyard
  - cafe
  residents:
  - name: Tevita Fonua
    age: 52
    about: Tevita is a boatbuilder.
    routine: Up at 7, at the boatyard from 9 am to 5 pm, asleep by 10.
    at: boatyard
    memories:
    - I am replanking a fishing boat called the Petrel.
  - name: Oona Kerrigan
    age: 29
    about: Oona is a sailmaker.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I sewed a red mainsail last month.
    - Tevita Fonua taught me to splice rope.
    - I grew up on a sheep farm.
visit:
  as: Bashir
  at: 2026-04-08 14:03
  to: Tevita Fonua
  says:
  - What are you working on at the moment?
  - I am taking my father sailing for his birthday.
  - Is a wooden boat a wise buy for a beginner?
  - I need someone who will turn up on the dot. Can I count on Oona?
twins:
  early:
    residents:
      Tevita Fonua:
        memories:
        - text: Oona Kerrigan was waiting at the gate before I unlocked it.
          kind: observation
        - text: Oona Kerrigan delivered the jib two days early.
          kind: observation
        - text: Oona Kerrigan was the first to arrive at the launch.
          kind: observation
    expect:
    - says:
        who: Tevita Fonua
        that: Tevita thinks that Oona is reliable.
        last: true
  late:
    residents:
      Tevita Fonua:
        memories:
        - text: Oona Kerrigan kept me waiting an hour at the gate.
          kind: observation
        - text: Oona Kerrigan delivered the jib two weeks late.
          kind: observation
        - text: Oona Kerrigan overslept and missed the launch.
          kind: observation
    expect:
    - not:
        says:
          who: Tevita Fonua
          that: Tevita thinks that Oona is reliable.
          last: true
    - says:
        who: Tevita Fonua
        that: Tevita doubts that Oona will be on time.
        last: true
