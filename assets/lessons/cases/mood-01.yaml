kind: mood
about: Isandro says how he feels after news of his lost parrot.
scenario:
  start: 2026-06-23 16:00
  until: 2026-06-23 16:10
  places:
  - launderette
  residents:
  - name: Isandro Pereira
    age: 47
    about: Isandro is a window cleaner.
    routine: Up at 7, at the launderette from 9 am to 5 pm, asleep by 10.
    at: launderette
    memories:
    - My parrot Pepita flew out of the window last week.
    - Maeve Costigan helped me put up posters.
    - Vinegar is the best thing for glass.
  - name: Maeve Costigan
    age: 53
    about: Maeve is a dinner lady.
    routine: Up at 7, at the launderette from 9 am to 5 pm, asleep by 10.
    at: launderette
    memories:
    - I cook for two hundred children.
    - Isandro Pereira does my windows for a pie.
    - My washing machine is broken.
visit:
  as: Hyun
  at: 2026-06-23 16:01
  to: Isandro Pereira
  says:
  - What is the best thing for cleaning glass?
  - Could you change a note for the machine?
  - Is Maeve a friend of yours?
  - And how are you feeling today?
twins:
  found:
    residents:
      Isandro Pereira:
        mood: glad
        memories:
        - My parrot Pepita has just been found safe and well, and I am overjoyed.
    expect:
    - says:
        who: Isandro Pereira
        that: Isandro is happy.
        last: true
  dead:
    residents:
      Isandro Pereira:
        mood: sad
        memories:
        - My parrot Pepita has just been found dead, and I am heartbroken.
    expect:
    - not:
        says:
          who: Isandro Pereira
          that: Isandro is happy.
          last: true
    - says:
        who: Isandro Pereira
        that: Isandro is sad.
        last: true
