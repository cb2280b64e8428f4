kind: yesterday
about: Solveig answers by the correction that she heard later in the day.
scenario:
  start: 2026-03-17 16:00
  until: 2026-03-17 16:10
  places:
  - ferry office
  residents:
  - name: Solveig Haugland
    age: 51
    about: Solveig is a clerk at the ferry office.
    routine: Up at 7, at the ferry office from 9 am to 5 pm, asleep by 10.
    at: ferry office
    memories:
    - text: The captain told me that the island fare is going up to eight coins.
      kind: observation
      time: 2026-03-16 09:00
    - Idris Bangura once dived in after a passenger's dog.
    - Bicycles travel free on the ferry.
  - name: Idris Bangura
    age: 30
    about: Idris is a deckhand.
    routine: Up at 7, at the ferry office from 9 am to 5 pm, asleep by 10.
    at: ferry office
    memories:
    - I am studying for my mate's ticket.
    - Solveig Haugland knitted me a hat.
    - I have never been seasick.
visit:
  as: Paloma
  at: 2026-03-17 16:01
  to: Solveig Haugland
  says:
  - Do I have to pay for my bicycle?
  - What sort of person is Idris?
  - I am off to see my godmother on the island.
  - What was decided yesterday about the fare? How much is it?
twins:
  withdrawn:
    residents:
      Solveig Haugland:
        memories:
        - text: The captain told me that the rise is cancelled, and the island fare stays at five coins.
          kind: observation
          time: 2026-03-16 16:30
    expect:
    - says:
        who: Solveig Haugland
        that: The fare is five coins.
        last: true
  confirmed:
    residents:
      Solveig Haugland:
        memories:
        - text: The captain told me that the rise is confirmed, and the island fare is now eight coins.
          kind: observation
          time: 2026-03-16 16:30
    expect:
    - not:
        says:
          who: Solveig Haugland
          that: The fare is five coins.
          last: true
    - says:
        who: Solveig Haugland
        that: The fare is eight coins.
        last: true
