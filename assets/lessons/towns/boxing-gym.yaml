# Model-written, for training.
name: Between rounds
start: 2027-02-02 18:10
until: 2027-02-02 18:39
seed: 33
places:
  - Ironside Gym
  - Drill Hall
  - Olive Cafe
residents:
  - name: Rosalind Achterberg
    age: 56
    traits: tough, blunt, caring
    about: Rosalind is a boxing coach.
    at: Ironside Gym
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "18:00", to: "19:00", place: Ironside Gym, doing: watching the training}
    ties:
      Zainab Conteh: {is: pupil, feeling: 0.7}
      Vasile Munteanu: friend
    memories:
      - The lease on the gym runs out soon, and the bank has refused me a loan.
      - I have to tell Zainab Conteh that she has been chosen for the regional final.
      - Footwork wins more fights than strength does.
      - I have not touched a drink in ten years.
  - name: Zainab Conteh
    age: 21
    traits: fiery, determined, honest
    about: Zainab is a warehouse packer and an amateur boxer.
    at: Ironside Gym
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "18:00", to: "19:00", place: Ironside Gym, doing: stretching}
    ties:
      Keanu Kealoha: {is: sparring partner, feeling: -0.5}
    memories:
      - Keanu Kealoha posted a video of me falling over, and mocked me for it.
      - My mother thinks that I go to a sewing class, and she must never find out that I box.
      - I want to ask Vasile Munteanu why my shoulder clicks.
      - The warehouse has started timing our toilet breaks.
  - name: Keanu Kealoha
    age: 24
    traits: boastful, cheeky, outgoing
    about: Keanu is a barber who films everything.
    at: Ironside Gym
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "18:00", to: "19:00", place: Ironside Gym, doing: resting between sets}
    memories:
      - One of my videos has been watched a million times.
      - I ought to say sorry to Zainab Conteh for laughing at her.
      - I shaved off a bridegroom's eyebrow by accident.
      - I am hosting a charity raffle at Drill Hall on Thursday at 7 pm, and everyone is welcome.
  - name: Vasile Munteanu
    age: 48
    traits: soft-spoken, wise, chatty
    about: Vasile is a physiotherapist.
    at: Ironside Gym
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "18:00", to: "19:00", place: Ironside Gym, doing: rolling bandages}
    ties:
      Rosalind Achterberg: friend
    memories:
      - My wife has opened a stall that sells plum dumplings.
      - Rosalind Achterberg found me my first job when I spoke no English.
      - I am afraid that Keanu Kealoha will wreck his back with those weights.
      - My bees did not survive the frost.
