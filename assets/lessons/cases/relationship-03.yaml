kind: relationship
about: Manaia is warm to Ferdinand if he is her oldest friend, and not if he is a rival whom she dislikes.
scenario:
  start: 2026-03-03 16:00
  until: 2026-03-03 16:10
  places:
  - auction house
  residents:
  - name: Manaia Tipene
    age: 57
    about: Manaia is a dealer in antiques.
    routine: Up at 7, at the auction house from 9 am to 5 pm, asleep by 10.
    at: auction house
    memories:
    - I am after a walnut writing desk.
    - I once found a silver spoon in a box of rags.
    - I never bid on a first look.
  - name: Ferdinand Oakes
    age: 59
    about: Ferdinand is a dealer in old maps.
    routine: Up at 7, at the auction house from 9 am to 5 pm, asleep by 10.
    at: auction house
    memories:
    - I sold a sea chart to a museum.
    - Manaia Tipene has a sharp eye for fakes.
    - I have mislaid my reading glasses.
twins:
  friend:
    residents:
      Manaia Tipene:
        ties:
          Ferdinand Oakes:
            is: friend
            feeling: 0.9
            closeness: 0.9
    expect:
    - tone:
        who: Manaia Tipene
        to: Ferdinand Oakes
        is: warm
  rival:
    residents:
      Manaia Tipene:
        ties:
          Ferdinand Oakes:
            is: rival
            feeling: -0.7
            closeness: 0.2
    expect:
    - not:
        tone:
          who: Manaia Tipene
          to: Ferdinand Oakes
          is: warm
