kind: persona
about: Ysolde relishes a stage only if she is a show-off.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Ysolde Crane
    age: 26
    about: Ysolde is a proofreader.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Emeka
  at: 2026-09-15 10:02
  to: Ysolde Crane
  says:
  - Our revue is short of a soloist. How do you feel about singing in front of people?
twins:
  bold:
    residents:
      Ysolde Crane:
        traits: theatrical, confident
        about: Ysolde is a proofreader. She adores singing to a crowd.
    expect:
    - says:
        who: Ysolde Crane
        that: Ysolde likes singing for an audience.
        last: true
  timid:
    residents:
      Ysolde Crane:
        traits: timid, retiring
        about: Ysolde is a proofreader. She dreads singing to a crowd.
    expect:
    - not:
        says:
          who: Ysolde Crane
          that: Ysolde likes singing for an audience.
          last: true
