kind: relationship
about: Eleni says what Rafiq is to her.
scenario:
  start: 2026-08-18 11:00
  until: 2026-08-18 11:10
  places:
  - fish shop
  - cafe
  residents:
  - name: Eleni Stavrou
    age: 39
    about: Eleni is a fishmonger.
    routine: Up at 7, at the fish shop from 9 am to 5 pm, asleep by 10.
    at: fish shop
    memories:
    - I buy my fish at the quay before dawn.
    - Mackerel is best grilled with lemon.
    - Rafiq Chowdhury rewired my cold room.
  - name: Rafiq Chowdhury
    age: 42
    about: Rafiq is an electrician.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I rewired the cinema last winter.
    - I play badminton badly.
    - My van needs new tyres.
visit:
  as: Gwen
  at: 2026-08-18 11:01
  to: Eleni Stavrou
  says:
  - How are you this fine day?
  - How should I cook mackerel?
  - Who did the wiring here?
  - How do you know Rafiq? What is he to you?
twins:
  husband:
    residents:
      Eleni Stavrou:
        ties:
          Rafiq Chowdhury: husband
    expect:
    - says:
        who: Eleni Stavrou
        that: Rafiq is Eleni's husband.
        last: true
  neighbour:
    residents:
      Eleni Stavrou:
        ties:
          Rafiq Chowdhury: neighbour
    expect:
    - not:
        says:
          who: Eleni Stavrou
          that: Rafiq is Eleni's husband.
          last: true
    - says:
        who: Eleni Stavrou
        that: Rafiq is Eleni's neighbour.
        last: true
