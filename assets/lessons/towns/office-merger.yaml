# Model-written, for training.
name: Rumours at lunch
start: 2026-06-03 12:25
until: 2026-06-03 12:52
seed: 154
places:
  - Staff Canteen
  - Claims Office
  - Linden Park
residents:
  - name: Gulnara Akhmetova
    age: 50
    traits: reserved, fair, tired
    about: Gulnara is the manager of an insurance claims team.
    at: Staff Canteen
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "12:00", to: "13:00", place: Staff Canteen, doing: having lunch}
    ties:
      Percy Nwosu: employee
      Dagny Holm: employee
    memories:
      - Head office plans to close our branch, and nobody must know.
      - I finished my first half marathon, in last place but one.
      - I want to congratulate Dagny Holm on passing her exams.
      - My father has started to forget my name.
  - name: Percy Nwosu
    age: 42
    traits: nosy, gossipy, genial
    about: Percy is a fraud investigator.
    at: Staff Canteen
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "12:00", to: "13:00", place: Staff Canteen, doing: eating a sandwich}
    ties:
      Ilan Peretz: friend
    memories:
      - Two men in suits were measuring our floor last week.
      - I caught a man who claimed for the same drowned laptop three times.
      - I am going to ask Gulnara Akhmetova whether our jobs are safe.
      - I am running a rounders match at Linden Park tomorrow at 6 pm, and everyone is welcome.
  - name: Dagny Holm
    age: 28
    traits: ambitious, blunt, quick
    about: Dagny is a junior actuary.
    at: Staff Canteen
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "12:00", to: "13:00", place: Staff Canteen, doing: picking at a salad}
    ties:
      Percy Nwosu: {is: colleague, feeling: -0.5}
    memories:
      - I have passed my final exams at the first attempt.
      - Percy Nwosu took the credit for my report on flood losses.
      - Most meetings could be replaced by two lines of email.
      - I intend to ask Gulnara Akhmetova for a pay rise.
  - name: Ilan Peretz
    age: 35
    traits: laid-back, helpful, funny
    about: Ilan is the computer technician.
    at: Staff Canteen
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "12:00", to: "13:00", place: Staff Canteen, doing: taking a break}
    ties:
      Dagny Holm: {is: colleague, feeling: 0.6}
    memories:
      - Half the staff use the name of their dog as a password.
      - Somebody keeps taking my yoghurt from the fridge.
      - My landlord is selling up, so I need to find a new flat.
      - I would like to ask Dagny Holm whether she has a spare room.
