kind: talk
about: Yevgenia keeps track of a change that the visitor makes to an order.
scenario:
  start: 2026-07-01 11:00
  until: 2026-07-01 11:10
  places:
  - tailor shop
  residents:
  - name: Yevgenia Malko
    age: 54
    about: Yevgenia is a tailor.
    routine: Up at 7, at the tailor shop from 9 am to 5 pm, asleep by 10.
    at: tailor shop
    memories:
    - A coat takes me three weeks to make.
    - Wool wears better than velvet.
    - Sefa Leota tore his uniform on a gate.
  - name: Sefa Leota
    age: 32
    about: Sefa is a bus driver.
    routine: Up at 7, at the tailor shop from 9 am to 5 pm, asleep by 10.
    at: tailor shop
    memories:
    - I drive the hill route.
    - Yevgenia Malko altered my wedding suit.
    - I sing bass in a quartet.
twins:
  changed:
    visit:
      as: Hamid
      at: 2026-07-01 11:01
      to: Yevgenia Malko
      says:
      - I would like to order a green coat.
      - How long will it take you?
      - On second thoughts, make it grey. Is wool better than velvet?
      - Just to be sure, what colour is my coat to be?
    expect:
    - says:
        who: Yevgenia Malko
        that: The coat will be grey.
        last: true
  kept:
    visit:
      as: Hamid
      at: 2026-07-01 11:01
      to: Yevgenia Malko
      says:
      - I would like to order a green coat.
      - How long will it take you?
      - On second thoughts, green really is my colour. Is wool better than velvet?
      - Just to be sure, what colour is my coat to be?
    expect:
    - not:
        says:
          who: Yevgenia Malko
          that: The coat will be grey.
          last: true
    - says:
        who: Yevgenia Malko
        that: The coat will be green.
        last: true
