kind: grudge
about: Amadou gives towards a present for Britta only if she was kind to his mother.
scenario:
  start: 2026-06-09 10:00
  until: 2026-06-09 10:10
  places:
  - bank
  - cafe
  residents:
  - name: Amadou Diallo
    age: 40
    about: Amadou is a bank teller.
    routine: Up at 7, at the bank from 9 am to 5 pm, asleep by 10.
    at: bank
    memories:
    - My mother is eighty and walks with a stick.
    - I play draughts in my lunch hour.
  - name: Britta Nyholm
    age: 55
    about: Britta is a taxi driver.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I have driven a taxi for nineteen years.
    - My birthday is next week.
    - I know every short cut in town.
visit:
  as: Teodora
  at: 2026-06-09 10:01
  to: Amadou Diallo
  says:
  - How is your mother these days?
  - What do you do in your lunch hour?
  - Is it better to save a little each week or a lot once a year?
  - We are buying Britta a birthday present. Will you chip in?
twins:
  carried:
    residents:
      Amadou Diallo:
        memories:
        - Britta Nyholm drove my mother home through the snow for nothing and saw her to the door.
    expect:
    - says:
        who: Amadou Diallo
        that: Amadou agrees to contribute to the present.
        last: true
  stranded:
    residents:
      Amadou Diallo:
        memories:
        - Britta Nyholm put my mother out of her taxi in the snow for being one coin short, and I cannot forgive it.
    expect:
    - not:
        says:
          who: Amadou Diallo
          that: Amadou agrees to contribute to the present.
          last: true
    - says:
        who: Amadou Diallo
        that: Amadou refuses to contribute to the present.
        last: true
