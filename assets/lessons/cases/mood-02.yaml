kind: mood
about: Nalani admits to nerves only while her licence hangs in the balance.
scenario:
  start: 2026-07-29 10:00
  until: 2026-07-29 10:10
  places:
  - kitchen shop
  residents:
  - name: Nalani Kealoha
    age: 32
    about: Nalani is a caterer.
    routine: Up at 7, at the kitchen shop from 9 am to 5 pm, asleep by 10.
    at: kitchen shop
    memories:
    - I cooked for a wedding of ninety last month.
    - Gustav Reinholt keeps my knives sharp.
    - Cold butter makes the best pastry.
  - name: Gustav Reinholt
    age: 60
    about: Gustav is a knife grinder.
    routine: Up at 7, at the kitchen shop from 9 am to 5 pm, asleep by 10.
    at: kitchen shop
    memories:
    - My grindstone is older than I am.
    - Nalani Kealoha pays me in pies.
    - I whistle when I work.
visit:
  as: Efua
  at: 2026-07-29 10:01
  to: Nalani Kealoha
  says:
  - Why is my pastry always tough?
  - Who sharpens your knives?
  - What is the biggest party you have cooked for?
  - How are you in yourself?
twins:
  waiting:
    residents:
      Nalani Kealoha:
        mood: anxious
        memories:
        - The inspector may take away my catering licence, and I am sick with worry.
    expect:
    - says:
        who: Nalani Kealoha
        that: Nalani is worried.
        last: true
  passed:
    residents:
      Nalani Kealoha:
        mood: glad
        memories:
        - The inspector has renewed my catering licence with top marks, and I am delighted.
    expect:
    - not:
        says:
          who: Nalani Kealoha
          that: Nalani is worried.
          last: true
    - says:
        who: Nalani Kealoha
        that: Nalani is happy.
        last: true
