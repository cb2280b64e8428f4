kind: yesterday
about: Farida passes on the new date that the plumber gave her the day before.
scenario:
  start: 2026-09-01 11:00
  until: 2026-09-01 11:10
  places:
  - guest house
  residents:
  - name: Farida Belkacem
    age: 56
    about: Farida is the keeper of the guest house.
    routine: Up at 7, at the guest house from 9 am to 5 pm, asleep by 10.
    at: guest house
    memories:
    - The upstairs shower has been broken for a week.
    - Colm Hennessy always asks for the room at the back.
  - name: Colm Hennessy
    age: 43
    about: Colm is a travelling salesman.
    routine: Up at 7, at the guest house from 9 am to 5 pm, asleep by 10.
    at: guest house
    memories:
    - I sell buttons and zips.
    - Farida Belkacem makes the best omelette on my route.
    - I miss my twins when I am away.
visit:
  as: Jiho
  at: 2026-09-01 11:01
  to: Farida Belkacem
  says:
  - Hello, you look busy. Are you all right?
  - Do you have any regular guests?
  - Could you look after my suitcase for an hour?
  - You spoke to the plumber yesterday. When is he mending the shower?
twins:
  friday:
    residents:
      Farida Belkacem:
        memories:
        - text: The plumber told me that he will mend the shower on Friday.
          kind: observation
          time: 2026-08-31 14:00
    expect:
    - says:
        who: Farida Belkacem
        that: The plumber is coming on Friday.
        last: true
  sunday:
    residents:
      Farida Belkacem:
        memories:
        - text: The plumber told me that he will mend the shower on Sunday.
          kind: observation
          time: 2026-08-31 14:00
    expect:
    - not:
        says:
          who: Farida Belkacem
          that: The plumber is coming on Friday.
          last: true
    - says:
        who: Farida Belkacem
        that: The plumber is coming on Sunday.
        last: true
