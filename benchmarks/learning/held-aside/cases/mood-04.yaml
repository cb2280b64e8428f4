kind: mood
about: Tiberius is warm to a colleague when glad, and not when angry.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:15
  places:
  - cafe
  residents:
  - name: Tiberius Ng
    age: 37
    about: Tiberius is a printer.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    sociability: 0.8
    ties:
      Carys Bloom: colleague
  - name: Carys Bloom
    age: 36
    about: Carys is a typesetter.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
    sociability: 0.9
twins:
  glad:
    residents:
      Tiberius Ng:
        mood: glad
    expect:
    - tone:
        who: Tiberius Ng
        to: Carys Bloom
        is: warm
  angry:
    residents:
      Tiberius Ng:
        mood: angry
    expect:
    - not:
        tone:
          who: Tiberius Ng
          to: Carys Bloom
          is: warm
