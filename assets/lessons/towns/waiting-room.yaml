# Model-written, for training.
name: The doctor is running late
start: 2027-01-11 09:35
until: 2027-01-11 10:04
seed: 11
places:
  - Fernhill Clinic
  - Lido Pool
  - Teapot Cafe
residents:
  - name: Tevita Fonua
    age: 33
    traits: friendly, joking, restless
    about: Tevita is a scaffolder with his arm in a sling.
    at: Fernhill Clinic
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "09:00", to: "11:00", place: Fernhill Clinic, doing: waiting to be called}
    ties:
      Marguerite Leclair: {is: former teacher, feeling: 0.5}
    memories:
      - I broke my wrist tripping over my own cat.
      - With no sick pay, I do not know how I will cover the rent.
      - I want to thank Marguerite Leclair for teaching me to read when everyone else had given up.
      - My brother has been picked for the national rugby squad.
  - name: Marguerite Leclair
    age: 81
    traits: formal, sharp, inquisitive
    about: Marguerite is a retired headmistress.
    at: Fernhill Clinic
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "09:00", to: "11:00", place: Fernhill Clinic, doing: doing the crossword}
    memories:
      - My scan has come back clear.
      - Children ought to learn poems by heart.
      - A man rang me pretending to be from the bank, and I kept him talking for an hour.
      - I wish to ask Bahar Demirci why my prescription has been changed.
  - name: Bahar Demirci
    age: 38
    traits: efficient, harried, chatty
    about: Bahar is the receptionist at the clinic.
    at: Fernhill Clinic
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "09:00", to: "11:00", place: Fernhill Clinic, doing: minding the desk}
    ties:
      Wendell Oakes: {is: neighbour, feeling: -0.5}
    memories:
      - Doctor Amadi is leaving us for a hospital in Canada.
      - The computer has wiped half of our bookings.
      - Wendell Oakes shouted at me in front of a room full of patients.
      - I am pregnant, and nobody must know yet.
  - name: Wendell Oakes
    age: 57
    traits: grumpy, rude, anxious
    about: Wendell is a driving instructor.
    at: Fernhill Clinic
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "09:00", to: "11:00", place: Fernhill Clinic, doing: filling in a form}
    ties:
      Bahar Demirci: {is: neighbour, feeling: -0.3}
    memories:
      - There has been a ringing in my left ear since the autumn.
      - One of my pupils reversed into a police car.
      - Bahar Demirci lets her dog dig up my roses.
      - I mean to ask Tevita Fonua what he would charge to fix my gutter.
