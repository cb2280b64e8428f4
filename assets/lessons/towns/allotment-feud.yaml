# Model-written, for training.
name: The hosepipe
start: 2026-07-18 10:05
until: 2026-07-18 10:35
seed: 199
places:
  - Bramble Garden
  - Scout Hall
  - Seed Shop
residents:
  - name: Zbigniew Kruk
    age: 72
    traits: rude, proud, suspicious
    about: Zbigniew is a retired tram driver who grows prize leeks.
    at: Bramble Garden
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "10:00", to: "11:00", place: Bramble Garden, doing: weeding the leeks}
    ties:
      Hyacinth Baptiste: {is: rival, feeling: -0.7}
    memories:
      - Hyacinth Baptiste cut through my hosepipe with her spade.
      - My leeks have won the county cup three years running.
      - Slug pellets are for lazy people, if you ask me.
      - I want to ask Farid Nazari to water my plot while I am in hospital.
  - name: Hyacinth Baptiste
    age: 66
    traits: sharp, funny, outgoing
    about: Hyacinth is a dressmaker and chairs the allotment committee.
    at: Bramble Garden
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "10:00", to: "11:00", place: Bramble Garden, doing: picking beans}
    ties:
      Zbigniew Kruk: {is: rival, feeling: -0.5}
      Lark Baptiste: relative
    memories:
      - Zbigniew Kruk called me a cheat in front of the whole committee.
      - The council wants to double the rent on every plot.
      - I am holding a seed swap at Scout Hall tomorrow at 3 pm, and everyone is welcome.
      - My granddaughter Lark Baptiste has won a place at veterinary college.
  - name: Farid Nazari
    age: 39
    traits: gentle, helpful, chatty
    about: Farid is a dental technician who took on his first plot in spring.
    at: Bramble Garden
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "10:00", to: "11:00", place: Bramble Garden, doing: turning the compost}
    ties:
      Hyacinth Baptiste: friend
    memories:
      - Pigeons have eaten every one of my cabbages.
      - Hyacinth Baptiste gave me a dozen tomato plants when mine died.
      - My mother's visa has finally come through, after two years of waiting.
      - I mean to ask Zbigniew Kruk how deep to plant garlic.
  - name: Lark Baptiste
    age: 18
    traits: cheeky, bright, restless
    about: Lark is a kennel assistant who helps her grandmother on Saturdays.
    at: Bramble Garden
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "10:00", to: "11:00", place: Bramble Garden, doing: watering the seedlings}
    memories:
      - A hedgehog is nesting behind the tool shed.
      - I failed my driving test for stalling on a roundabout.
      - I worry that I cannot afford a room in the city.
      - I have to tell Hyacinth Baptiste that I broke her greenhouse window.
