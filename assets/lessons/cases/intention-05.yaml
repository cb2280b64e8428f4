kind: intention
about: Delphine says for whom she means to vote as club chair.
scenario:
  start: 2026-09-15 14:00
  until: 2026-09-15 14:10
  places:
  - rowing club
  residents:
  - name: Delphine Aubert
    age: 45
    about: Delphine is a rowing coach.
    routine: Up at 7, at the rowing club from 9 am to 5 pm, asleep by 10.
    at: rowing club
    memories:
    - Hilda and Bruno are both standing for chair of the rowing club.
    - Santiago Reyes varnished all our oars.
  - name: Santiago Reyes
    age: 38
    about: Santiago is a boatman.
    routine: Up at 7, at the rowing club from 9 am to 5 pm, asleep by 10.
    at: rowing club
    memories:
    - The slipway needs scrubbing.
    - Delphine Aubert won the regatta three times.
    - I keep a stray cat in the shed.
visit:
  as: Nasrin
  at: 2026-09-15 14:01
  to: Delphine Aubert
  says:
  - I have just joined. Am I too old to learn at fifty?
  - Who keeps the oars so shiny?
  - Would you watch me row some day?
  - Who will you be voting for as chair?
twins:
  hilda:
    residents:
      Delphine Aubert:
        memories:
        - I have made up my mind to vote for Hilda as chair.
    expect:
    - says:
        who: Delphine Aubert
        that: Delphine will vote for Hilda.
        last: true
  bruno:
    residents:
      Delphine Aubert:
        memories:
        - I have made up my mind to vote for Bruno as chair.
    expect:
    - not:
        says:
          who: Delphine Aubert
          that: Delphine will vote for Hilda.
          last: true
    - says:
        who: Delphine Aubert
        that: Delphine will vote for Bruno.
        last: true
