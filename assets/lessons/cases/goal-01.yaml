kind: goal
about: Radoslav tells what he is working towards.
scenario:
  start: 2026-09-01 14:00
  until: 2026-09-01 14:10
  places:
  - park
  residents:
  - name: Radoslav Petkov
    age: 56
    about: Radoslav is a tram driver.
    routine: Up at 7, at the park from 9 am to 5 pm, asleep by 10.
    at: park
    memories:
    - I have driven the number four tram for twenty years.
    - Itzel Canul planted the rose walk.
    - The bench by the pond is the quietest.
  - name: Itzel Canul
    age: 29
    about: Itzel is a park gardener.
    routine: Up at 7, at the park from 9 am to 5 pm, asleep by 10.
    at: park
    memories:
    - I planted three thousand bulbs last autumn.
    - Radoslav Petkov waves from his tram.
    - Moles are wrecking the bowling green.
visit:
  as: Cleo
  at: 2026-09-01 14:01
  to: Radoslav Petkov
  says:
  - Where is a quiet spot to sit?
  - Who planted those roses?
  - I am trying to give up smoking. Any advice?
  - Is there anything that you are working towards yourself?
twins:
  japanese:
    residents:
      Radoslav Petkov:
        goals:
        - I want to learn to speak Japanese.
    expect:
    - says:
        who: Radoslav Petkov
        that: Radoslav wants to learn Japanese.
        last: true
  violin:
    residents:
      Radoslav Petkov:
        goals:
        - I want to build a violin with my own hands.
    expect:
    - not:
        says:
          who: Radoslav Petkov
          that: Radoslav wants to learn Japanese.
          last: true
    - says:
        who: Radoslav Petkov
        that: Radoslav wants to build a violin.
        last: true
