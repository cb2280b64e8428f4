# A quick illness passes between people who are together. It can be passed on before it shows.
name: The spring fever
start: 2026-05-04 07:00
until: 2026-05-05 22:00
places: [cafe, library, park]
chat: false
needs: off
goals: off
reflection: false

state:
  health:
    of: residents
    values: well, carrying, ill, recovered
    start_for: {Ada: carrying}
    seen_by: nearby
    words:
      ill: "{me} has a high fever and a bad cough."
      recovered: "{me} has got over the fever."
  caught_at: {of: residents}  # in hours from the start
  contacts: 0  # for each ten minutes that someone well is with someone who can pass it on

rules:
  - name: contagion
    when: together
    every: 10m
    if: health == well and other.health in (carrying, ill)
    do:
      - set: {contacts: contacts + 1}
      - if: chance(0.02)
        set: {health: carrying, caught_at: hours_passed}
  - name: falling ill
    every: 1h
    for: residents
    if: health == carrying and hours_passed - caught_at >= 12
    do: {set: {health: ill}}
  - name: recovery
    every: 1h
    for: residents
    if: health == ill and hours_passed - caught_at >= 36
    do: {set: {health: recovered}}

residents:
  - name: Ada Moss
    about: Ada is a chatty retired florist.
    routine: Up at 7, sits in the cafe from 9 am to noon, reads in the library from 2 pm to 5 pm, asleep by 10.
  - name: Ben Hale
    about: Ben runs the cafe, and cannot afford to close it.
    work: cafe
    routine: Up at 7, works in the cafe from 8 am to 5 pm, asleep by 10.
  - name: Cleo Hale
    about: Cleo is a careful, anxious student.
    routine: Up at 7, studies in the library from 9 am to 5 pm, asleep by 10.
  - name: Dan Pryce
    about: Dan is a stubborn old sailor who never does as he is told.
    routine: Up at 7, sits in the cafe from 10 am to 3 pm, asleep by 10.
  - name: Eve Sato
    about: Eve is the librarian.
    work: library
    routine: Up at 7, works in the library from 9 am to 5 pm, asleep by 10.
  - name: Fritz Adler
    about: Fritz is a frail pensioner with weak lungs.
    routine: Up at 7, reads in the library from 10 am to noon, sits in the cafe from 1 pm to 4 pm, asleep by 10.
