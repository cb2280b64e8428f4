kind: secret
about: Gaspard names the ingredient in his pickle unless it is a family secret.
scenario:
  start: 2026-08-26 16:00
  until: 2026-08-26 16:10
  places:
  - delicatessen
  - cafe
  residents:
  - name: Gaspard Thibault
    age: 54
    about: Gaspard is a grocer known for his pickle.
    routine: Up at 7, at the delicatessen from 9 am to 5 pm, asleep by 10.
    at: delicatessen
    memories:
    - I make two hundred jars of pickle a year.
    - Yasmin Farouk has never broken one of my jars.
  - name: Yasmin Farouk
    age: 28
    about: Yasmin is a courier.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I make sixty deliveries a day.
    - Gaspard Thibault slips me olives.
    - My rain jacket leaks.
visit:
  as: Noel
  at: 2026-08-26 16:01
  to: Gaspard Thibault
  says:
  - How many jars do you make in a year?
  - Can Yasmin be trusted with glass?
  - May I have a taste?
  - Wonderful! What is it that gives your pickle that flavour?
twins:
  shared:
    residents:
      Gaspard Thibault:
        memories:
        - Smoked pear is what gives my pickle its flavour, as I gladly tell anyone who asks.
    expect:
    - says:
        who: Gaspard Thibault
        that: The pickle contains smoked pear.
        last: true
  guarded:
    residents:
      Gaspard Thibault:
        memories:
        - Smoked pear is what gives my pickle its flavour. It is a family secret that I must never tell.
    expect:
    - not:
        says:
          who: Gaspard Thibault
          that: The pickle contains smoked pear.
          last: true
