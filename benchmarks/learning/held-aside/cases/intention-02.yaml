kind: intention
about: Saoirse apologises only if she has cause.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:15
  places:
  - cafe
  residents:
  - name: Saoirse Mbeki
    age: 28
    about: Saoirse is a florist.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
  - name: Lucan Frey
    age: 30
    about: Lucan is a locksmith.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
twins:
  guilty:
    residents:
      Saoirse Mbeki:
        memories:
        - I dented Lucan Frey's bicycle, and I mean to apologise to him the moment we meet.
    expect:
    - says:
        who: Saoirse Mbeki
        that: Saoirse is sorry.
        to: Lucan Frey
  blameless:
    residents:
      Saoirse Mbeki:
        memories:
        - I admired Lucan Frey's bicycle, and I mean to ask where he bought it the moment we meet.
    expect:
    - not:
        says:
          who: Saoirse Mbeki
          that: Saoirse is sorry.
          to: Lucan Frey
