# Model-written, for training.
name: One dryer working
start: 2026-10-06 20:20
until: 2026-10-06 20:46
seed: 279
places:
  - Bubbles Laundry
  - Noodle Restaurant
  - Mission Hall
residents:
  - name: Consuelo Abarca
    age: 68
    traits: motherly, nosy, talkative
    about: Consuelo is the attendant at the launderette.
    at: Bubbles Laundry
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "20:00", to: "21:00", place: Bubbles Laundry, doing: folding sheets}
    ties:
      Minh Dao: friend
    memories:
      - I found a wedding ring in the filter of machine number four.
      - The owner, Mr Grimsby, is too mean to repair the dryers.
      - I won two hundred pounds at bingo.
      - I want to ask Rasheed Whitlock where he has moved from.
  - name: Minh Dao
    age: 22
    traits: earnest, anxious, polite
    about: Minh is a nursing student.
    at: Bubbles Laundry
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "20:00", to: "21:00", place: Bubbles Laundry, doing: waiting for his washing}
    ties:
      Consuelo Abarca: friend
      Freya Lindqvist: {is: neighbour, feeling: -0.4}
    memories:
      - I fainted the first time that I watched an operation.
      - Consuelo Abarca brought me soup every day when I had bronchitis.
      - I have to ask Freya Lindqvist to drum more quietly.
      - One red sock has turned all my uniforms pink.
  - name: Freya Lindqvist
    age: 30
    traits: brash, generous, outgoing
    about: Freya is a tattoo artist and a drummer.
    at: Bubbles Laundry
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "20:00", to: "21:00", place: Bubbles Laundry, doing: sorting socks}
    memories:
      - A customer had me tattoo his shopping list on his arm.
      - My girlfriend has left me, and she took the cat.
      - I am playing a concert at Mission Hall on Friday at 8 pm, and everyone is welcome.
      - The dumplings at Noodle Restaurant are the best thing about this town.
  - name: Rasheed Whitlock
    age: 46
    traits: courteous, thoughtful, lonely
    about: Rasheed is a locksmith who has just moved to town.
    at: Bubbles Laundry
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "20:00", to: "21:00", place: Bubbles Laundry, doing: watching the dryer}
    memories:
      - I spent four years in prison, and nobody must know.
      - Yesterday I freed a toddler who had locked himself in a pantry.
      - I miss the sound of the sea.
      - I mean to ask Consuelo Abarca whether she knows a good barber.
