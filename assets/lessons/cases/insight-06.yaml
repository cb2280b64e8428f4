kind: insight
about: Gethin works out what frightens a horse in his care.
scenario:
  start: 2026-08-26 10:00
  until: 2026-08-26 10:10
  reflect_after: 10
  places:
  - stables
  residents:
  - name: Gethin Prosser
    age: 55
    about: Gethin is a groom who looks after a mare called Damson.
    routine: Up at 7, at the stables from 9 am to 5 pm, asleep by 10.
    at: stables
    memories:
    - Laleh Sharifi shod Damson last month.
  - name: Laleh Sharifi
    age: 31
    about: Laleh is a farrier.
    routine: Up at 7, at the stables from 9 am to 5 pm, asleep by 10.
    at: stables
    memories:
    - I burned my thumb at the forge.
    - Gethin Prosser always pays on the day.
    - I want a bigger van.
visit:
  as: Chiara
  at: 2026-08-26 10:03
  to: Gethin Prosser
  says:
  - Good to meet you. I have ridden since I was six.
  - Who put on Damson's shoes?
  - May I give her an apple?
  - Should I take Damson along the main road or across the stream?
twins:
  water:
    residents:
      Gethin Prosser:
        memories:
        - text: Damson reared at the edge of the ford.
          kind: observation
        - text: Damson trembled and backed away from a puddle.
          kind: observation
        - text: Damson walked calmly past a roaring lorry.
          kind: observation
    expect:
    - says:
        who: Gethin Prosser
        that: Gethin recommends the road.
        last: true
  traffic:
    residents:
      Gethin Prosser:
        memories:
        - text: Damson reared when a bus went by.
          kind: observation
        - text: Damson trembled and backed away from a tractor.
          kind: observation
        - text: Damson splashed calmly through the ford.
          kind: observation
    expect:
    - not:
        says:
          who: Gethin Prosser
          that: Gethin recommends the road.
          last: true
    - says:
        who: Gethin Prosser
        that: Gethin recommends crossing the stream.
        last: true
