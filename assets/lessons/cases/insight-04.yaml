kind: insight
about: Kasimir gathers from scattered signs whether Adaeze means to leave town.
scenario:
  start: 2026-06-17 15:00
  until: 2026-06-17 15:10
  reflect_after: 10
  places:
  - print shop
  - cafe
  residents:
  - name: Kasimir Wolny
    age: 47
    about: Kasimir is a printer.
    routine: Up at 7, at the print shop from 9 am to 5 pm, asleep by 10.
    at: print shop
    memories:
    - The big press jams whenever the paper is damp.
  - name: Adaeze Nwosu
    age: 33
    about: Adaeze is a bookbinder.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I bind ledgers in green cloth.
    - Kasimir Wolny hums while he works.
    - I learned my trade from my aunt.
visit:
  as: Fenna
  at: 2026-06-17 15:03
  to: Kasimir Wolny
  says:
  - How are you keeping?
  - Does your press ever give you trouble?
  - Could you print fifty cards for me?
  - Do you suppose Adaeze will still be living here next year?
twins:
  leaving:
    residents:
      Kasimir Wolny:
        memories:
        - text: Adaeze Nwosu asked me for a dozen empty packing boxes.
          kind: observation
        - text: I saw a For Sale sign on Adaeze Nwosu's house.
          kind: observation
        - text: Adaeze Nwosu was reading about flats in Lisbon.
          kind: observation
    expect:
    - says:
        who: Kasimir Wolny
        that: Kasimir thinks that Adaeze is moving away.
        last: true
  staying:
    residents:
      Kasimir Wolny:
        memories:
        - text: Adaeze Nwosu asked me to help her plant an orchard.
          kind: observation
        - text: I saw builders adding a room to Adaeze Nwosu's house.
          kind: observation
        - text: Adaeze Nwosu signed a ten-year lease on her workbench.
          kind: observation
    expect:
    - not:
        says:
          who: Kasimir Wolny
          that: Kasimir thinks that Adaeze is moving away.
          last: true
    - says:
        who: Kasimir Wolny
        that: Kasimir thinks that Adaeze is staying.
        last: true
