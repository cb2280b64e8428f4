# Model-written, for training.
name: What Father left
start: 2026-08-27 15:10
until: 2026-08-27 15:40
seed: 239
places:
  - {name: Castellano house, hours: 7 am to 11 pm}
  - Saint Brendan Church
  - Auction Hall
residents:
  - name: Ottavia Castellano
    age: 54
    traits: bitter, dutiful, blunt
    about: Ottavia is a school cook who nursed her late father.
    home: Castellano house
    at: Castellano house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "15:00", to: "16:00", place: Castellano house, doing: packing boxes}
    ties:
      Benedetto Castellano: {is: brother, feeling: -0.6}
      Nia Castellano: daughter
    memories:
      - Benedetto Castellano never once came to help me while our father was dying.
      - Father left his fishing boat to a woman whom none of us has heard of.
      - I have not had a holiday in seven years.
      - I want to ask Idris Penhallow what the grandfather clock is worth.
  - name: Benedetto Castellano
    age: 50
    traits: charming, guilty, talkative
    about: Benedetto is a purser on a cruise ship.
    at: Castellano house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "15:00", to: "16:00", place: Castellano house, doing: looking through albums}
    ties:
      Nia Castellano: relative
    memories:
      - I want to apologise to Ottavia Castellano for missing the funeral.
      - Our ship was stuck off Madeira for nine days with a dead engine.
      - I think that we should let the house to tourists.
      - Father taught me to swim by throwing me off the jetty.
  - name: Nia Castellano
    age: 16
    traits: frank, curious, funny
    about: Nia is a schoolgirl who wants to be a pilot.
    home: Castellano house
    at: Castellano house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "15:00", to: "16:00", place: Castellano house, doing: wrapping crockery}
    memories:
      - I found a tin of foreign coins under Grandad's floorboards.
      - I came top of my year in physics.
      - I still cry when I smell pipe tobacco.
      - I am going to ask Benedetto Castellano why he left home.
  - name: Idris Penhallow
    age: 62
    traits: tactful, learned, fussy
    about: Idris is an auctioneer who has come to value the furniture.
    at: Castellano house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "15:00", to: "16:00", place: Castellano house, doing: listing the furniture}
    memories:
      - I must tell Ottavia Castellano that the painting in the hall is only a copy.
      - Nobody wants mahogany these days.
      - I once sold a chipped teapot for the price of a house.
      - I am holding a sale at Auction Hall on Saturday at 11 am, and everyone is welcome.
