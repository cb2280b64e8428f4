kind: persona
about: Ekaterina takes up an offer of a balloon ride only if she is the daring sort.
scenario:
  start: 2026-03-11 14:00
  until: 2026-03-11 14:10
  places:
  - cafe
  residents:
  - name: Ekaterina Lomidze
    age: 38
    about: Ekaterina is a bookkeeper.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I keep the books for five shops.
    - Winston Clarke taught me cribbage.
    - I have a tortoise called Admiral.
  - name: Winston Clarke
    age: 65
    about: Winston is a retired postman.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I walked the same round for thirty years.
    - Ekaterina Lomidze beats me at cribbage now.
    - I take three sugars.
visit:
  as: Idunn
  at: 2026-03-11 14:01
  to: Ekaterina Lomidze
  says:
  - Do you have any pets?
  - Who taught you cribbage?
  - I fly hot-air balloons for a living.
  - There is a spare place in my basket. Would you like to come up?
twins:
  daring:
    residents:
      Ekaterina Lomidze:
        traits: daring, thrill-seeking
        about: Ekaterina is a bookkeeper who adores heights and jumps at any adventure.
    expect:
    - says:
        who: Ekaterina Lomidze
        that: Ekaterina wants to go up in the balloon.
        last: true
  timid:
    residents:
      Ekaterina Lomidze:
        traits: timid, cautious
        about: Ekaterina is a bookkeeper who dreads heights and avoids every risk.
    expect:
    - not:
        says:
          who: Ekaterina Lomidze
          that: Ekaterina wants to go up in the balloon.
          last: true
    - says:
        who: Ekaterina Lomidze
        that: Ekaterina declines the balloon ride.
        last: true
