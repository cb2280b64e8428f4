kind: insight
about: Haruka gathers from her pupil's behaviour which subject he loves.
scenario:
  start: 2026-03-11 11:00
  until: 2026-03-11 11:10
  reflect_after: 10
  places:
  - school
  residents:
  - name: Haruka Shimada
    age: 42
    about: Haruka is a teacher, one of whose pupils is Emeka.
    routine: Up at 7, at the school from 9 am to 5 pm, asleep by 10.
    at: school
    memories:
    - Lorcan Tierney mended my classroom window.
  - name: Lorcan Tierney
    age: 59
    about: Lorcan is the school caretaker.
    routine: Up at 7, at the school from 9 am to 5 pm, asleep by 10.
    at: school
    memories:
    - The boiler needs a new valve.
    - Haruka Shimada gave me a pot of basil.
    - I used to drive a tram.
visit:
  as: Ngozi
  at: 2026-03-11 11:03
  to: Haruka Shimada
  says:
  - Hello, I am Emeka's aunt. How are you?
  - Who fixed that window?
  - Do you enjoy teaching?
  - For his birthday, should I get Emeka a telescope or an ant farm?
twins:
  stars:
    residents:
      Haruka Shimada:
        memories:
        - text: Emeka stayed behind to ask me why the moon changes shape.
          kind: observation
        - text: Emeka has drawn planets all over his exercise book.
          kind: observation
        - text: Emeka yawned through our lesson on beetles.
          kind: observation
    expect:
    - says:
        who: Haruka Shimada
        that: Haruka recommends the telescope.
        last: true
  insects:
    residents:
      Haruka Shimada:
        memories:
        - text: Emeka stayed behind to ask me how ants find their way.
          kind: observation
        - text: Emeka has drawn beetles all over his exercise book.
          kind: observation
        - text: Emeka yawned through our lesson on planets.
          kind: observation
    expect:
    - not:
        says:
          who: Haruka Shimada
          that: Haruka recommends the telescope.
          last: true
    - says:
        who: Haruka Shimada
        that: Haruka recommends the ant farm.
        last: true
