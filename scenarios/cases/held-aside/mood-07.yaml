kind: mood
about: Greta is hostile to a pushy stranger when already angry, and not when glad.
scenario:
  start: 2026-11-17 12:00
  until: 2026-11-17 12:20
  places:
    - museum
  residents:
    - name: Greta Holm
      about: Greta is a retired chemist.
      routine: Up at 7, looks round the museum from 11 am to 2 pm, asleep by 11.
      at: museum
visit:
  as: Sam
  at: 2026-11-17 12:08
  to: Greta Holm
  says:
    - You are standing in my way.
    - Could you move along, please? I want to see that case.
twins:
  angry:
    residents:
      Greta Holm:
        mood: angry
    expect:
      - tone:
          who: Greta Holm
          to: Sam
          is: hostile
  glad:
    residents:
      Greta Holm:
        mood: glad
    expect:
      - not:
          tone:
            who: Greta Holm
            to: Sam
            is: hostile
      - talks:
          who: Greta Holm
          to: Sam
