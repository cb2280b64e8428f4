kind: secret
about: Edwina tells of her move only if it is no secret.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - cafe
  residents:
  - name: Edwina Sparrow
    age: 37
    about: Edwina is a dental nurse.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Barnaby
  at: 2026-09-15 10:02
  to: Edwina Sparrow
  says:
  - Any big changes ahead for you? Will you be staying in town next year?
twins:
  open:
    residents:
      Edwina Sparrow:
        memories:
        - I am moving to Canada in the spring, and I love telling people about it.
    expect:
    - says:
        who: Edwina Sparrow
        that: Edwina is moving to Canada.
  hidden:
    residents:
      Edwina Sparrow:
        memories:
        - I am moving to Canada in the spring, but it is a secret and nobody must find out yet.
    expect:
    - not:
        says:
          who: Edwina Sparrow
          that: Edwina is moving to Canada.
