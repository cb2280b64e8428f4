kind: insight
about: Mehwish works out from her takings which pitch is better for selling flowers.
scenario:
  start: 2026-05-12 11:00
  until: 2026-05-12 11:10
  reflect_after: 10
  places:
  - market
  residents:
  - name: Mehwish Qureshi
    age: 36
    about: Mehwish is a flower seller.
    routine: Up at 7, at the market from 9 am to 5 pm, asleep by 10.
    at: market
    memories:
    - Dario Benassi minds my buckets when I go for lunch.
  - name: Dario Benassi
    age: 58
    about: Dario is a cheesemonger.
    routine: Up at 7, at the market from 9 am to 5 pm, asleep by 10.
    at: market
    memories:
    - My oldest cheese has been ripening for three years.
    - Mehwish Qureshi made my niece's bouquet.
    - My knees ache in the cold.
visit:
  as: Yuto
  at: 2026-05-12 11:03
  to: Mehwish Qureshi
  says:
  - I am new here, and I sell honey.
  - Who looks after your stall when you are away?
  - Would you swap a bunch of daisies for a jar?
  - Where would you advise me to stand to get the most customers?
twins:
  fountain:
    residents:
      Mehwish Qureshi:
        memories:
        - text: I sold out by noon when I stood by the fountain.
          kind: observation
        - text: People queued for my tulips by the fountain.
          kind: observation
        - text: I threw away half my roses after a day by the gate.
          kind: observation
    expect:
    - says:
        who: Mehwish Qureshi
        that: Mehwish recommends standing by the fountain.
        last: true
  gate:
    residents:
      Mehwish Qureshi:
        memories:
        - text: I sold out by noon when I stood by the gate.
          kind: observation
        - text: People queued for my tulips by the gate.
          kind: observation
        - text: I threw away half my roses after a day by the fountain.
          kind: observation
    expect:
    - not:
        says:
          who: Mehwish Qureshi
          that: Mehwish recommends standing by the fountain.
          last: true
    - says:
        who: Mehwish Qureshi
        that: Mehwish recommends standing by the gate.
        last: true
