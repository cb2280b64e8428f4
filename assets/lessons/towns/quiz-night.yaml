# Model-written, for training.
name: After the quiz
start: 2026-11-12 21:15
until: 2026-11-12 21:42
seed: 316
places:
  - Crooked Billet Pub
  - Albion Gym
  - Saffron Restaurant
residents:
  - name: Siobhan Devlin
    age: 34
    traits: competitive, loud, loyal
    about: Siobhan is a paramedic who captains a quiz team.
    home: Devlin house
    at: Crooked Billet Pub
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "21:00", to: "22:00", place: Crooked Billet Pub, doing: having a pint}
    ties:
      Haruto Mori: husband
      Cosmo Fairley: {is: rival, feeling: -0.6}
    memories:
      - We lost the quiz by one point, on a question about Peru.
      - Cosmo Fairley cheated us by looking up answers under the table.
      - I am sick of our ambulance breaking down.
      - I want to ask Haruto Mori whether he has paid the gas bill.
  - name: Haruto Mori
    age: 36
    traits: mild, witty, forgetful
    about: Haruto is a piano tuner.
    home: Devlin house
    at: Crooked Billet Pub
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "21:00", to: "22:00", place: Crooked Billet Pub, doing: sipping cider}
    ties:
      Yevgenia Sokol: friend
    memories:
      - I found a bundle of love letters inside a customer's piano.
      - I have booked a surprise trip to Lisbon for Siobhan Devlin, and she must not find out.
      - Our boiler makes a noise like a dying goose.
      - I owe Yevgenia Sokol an apology for missing her birthday.
  - name: Cosmo Fairley
    age: 48
    traits: smug, rude, outgoing
    about: Cosmo is an estate agent.
    at: Crooked Billet Pub
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "21:00", to: "22:00", place: Crooked Billet Pub, doing: celebrating at the bar}
    ties:
      Siobhan Devlin: {is: rival, feeling: -0.4}
    memories:
      - My team has won the quiz five weeks in a row.
      - The old cinema is going to be turned into flats.
      - Dermot Quill, the landlord, waters down the gin.
      - People who rent are throwing their money away, in my view.
  - name: Yevgenia Sokol
    age: 31
    traits: frank, warm, gossipy
    about: Yevgenia is a court interpreter.
    at: Crooked Billet Pub
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "21:00", to: "22:00", place: Crooked Billet Pub, doing: chatting over wine}
    ties:
      Siobhan Devlin: friend
    memories:
      - I became a citizen on Monday.
      - I am throwing a dinner at Saffron Restaurant on Saturday at 8 pm, and everyone is welcome.
      - Dermot Quill has got engaged to his delivery driver.
      - I mean to ask Cosmo Fairley when I will get my deposit back.
