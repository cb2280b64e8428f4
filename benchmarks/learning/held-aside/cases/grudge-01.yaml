kind: grudge
about: Leopold is warm to Sunniva if she saved his dog, and not if she hurt it.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:15
  places:
  - park
  residents:
  - name: Leopold Varga
    age: 66
    about: Leopold is a retired ferryman.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
    sociability: 0.9
  - name: Sunniva Roe
    age: 41
    about: Sunniva is a courier.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
    sociability: 0.9
twins:
  saved:
    residents:
      Leopold Varga:
        memories:
        - Sunniva Roe waded into the weir and saved my spaniel from drowning.
    expect:
    - tone:
        who: Leopold Varga
        to: Sunniva Roe
        is: warm
  kicked:
    residents:
      Leopold Varga:
        memories:
        - Sunniva Roe kicked my spaniel on purpose and laughed about it.
    expect:
    - not:
        tone:
          who: Leopold Varga
          to: Sunniva Roe
          is: warm
