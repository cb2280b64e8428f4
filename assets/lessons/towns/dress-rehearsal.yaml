# Model-written, for training.
name: A shaky rehearsal
start: 2026-04-23 19:05
until: 2026-04-23 19:35
seed: 113
places:
  - Bijou Theatre
  - Magpie Pub
  - Timber Workshop
residents:
  - name: Leocadia Brandt
    age: 59
    traits: dramatic, demanding, outgoing
    about: Leocadia is a florist who directs the amateur players.
    at: Bijou Theatre
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "19:00", to: "20:00", place: Bijou Theatre, doing: giving notes to the cast}
    ties:
      Jomo Kariuki: friend
    memories:
      - We have sold only nineteen tickets.
      - I once shared a taxi with a film star, who borrowed my umbrella and kept it.
      - I have to tell Anselm Roux that I am cutting his long speech.
      - I am giving a cast party at Magpie Pub on Saturday at 9 pm, and everyone is welcome.
  - name: Anselm Roux
    age: 45
    traits: vain, touchy, rude
    about: Anselm is an optician who expects to play every lead.
    at: Bijou Theatre
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "19:00", to: "20:00", place: Bijou Theatre, doing: warming up his voice}
    ties:
      Jomo Kariuki: {is: rival, feeling: -0.6}
      Xiadani Cruz: {is: former partner, feeling: 0.3}
    memories:
      - Jomo Kariuki stole the part that was promised to me.
      - The second act is dreadful, and somebody should say so.
      - I want to ask Xiadani Cruz to give me back my grandmother's ring.
      - My shop has been shortlisted for a window display prize.
  - name: Jomo Kariuki
    age: 26
    traits: modest, cheerful, nervous
    about: Jomo is a postman who has never acted before.
    at: Bijou Theatre
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "19:00", to: "20:00", place: Bijou Theatre, doing: learning his lines}
    ties:
      Xiadani Cruz: friend
    memories:
      - I keep forgetting my lines in the duel scene.
      - A goose chased me the whole length of Tanner Street.
      - My father is flying in from Mombasa to watch me.
      - I need to ask Xiadani Cruz to take in my costume.
  - name: Xiadani Cruz
    age: 40
    traits: practical, sardonic, gossipy
    about: Xiadani is an upholsterer who makes the costumes.
    at: Bijou Theatre
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "19:00", to: "20:00", place: Bijou Theatre, doing: pinning hems}
    memories:
      - Moths have ruined the king's velvet cloak.
      - Leocadia Brandt paid for the stage lights out of her own pocket.
      - Anselm Roux left me to pay for a holiday that he cancelled.
      - I have adopted a three-legged greyhound called Biscuit.
