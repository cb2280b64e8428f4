kind: relationship
about: Jorunn knows which of the two of them is in charge.
scenario:
  start: 2026-09-23 15:00
  until: 2026-09-23 15:10
  places:
  - brewery
  - cafe
  residents:
  - name: Jorunn Eide
    age: 43
    about: Jorunn is a brewer.
    routine: Up at 7, at the brewery from 9 am to 5 pm, asleep by 10.
    at: brewery
    memories:
    - Our dark ale won a ribbon last autumn.
    - Kwabena Asante has a fine nose for hops.
    - I scalded my wrist on the copper last month.
  - name: Kwabena Asante
    age: 45
    about: Kwabena is a brewer.
    routine: Up at 7, at the cafe from 9 am to 5 pm, asleep by 10.
    at: cafe
    memories:
    - I am trying a recipe with heather.
    - Jorunn Eide never wastes a grain.
    - I walk to work along the river.
visit:
  as: Lazlo
  at: 2026-09-23 15:01
  to: Jorunn Eide
  says:
  - Has your beer ever won anything?
  - What happened to your wrist?
  - I am looking for work. Could you show me round?
  - Which of you is the boss, you or Kwabena?
twins:
  under:
    residents:
      Jorunn Eide:
        ties:
          Kwabena Asante: boss
    expect:
    - says:
        who: Jorunn Eide
        that: Kwabena is the boss.
        last: true
  over:
    residents:
      Jorunn Eide:
        ties:
          Kwabena Asante: employee
    expect:
    - not:
        says:
          who: Jorunn Eide
          that: Kwabena is the boss.
          last: true
    - says:
        who: Jorunn Eide
        that: Jorunn is the boss.
        last: true
