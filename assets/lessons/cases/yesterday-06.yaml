kind: yesterday
about: Nikau reports what he saw on the marsh the day before.
scenario:
  start: 2026-10-07 15:00
  until: 2026-10-07 15:10
  places:
  - nature centre
  residents:
  - name: Nikau Parata
    age: 35
    about: Nikau is a ranger.
    routine: Up at 7, at the nature centre from 9 am to 5 pm, asleep by 10.
    at: nature centre
    memories:
    - The north boardwalk is slippery after rain.
    - Edith Vasseur painted the sign over our door.
  - name: Edith Vasseur
    age: 72
    about: Edith is a watercolour painter.
    routine: Up at 7, at the nature centre from 9 am to 5 pm, asleep by 10.
    at: nature centre
    memories:
    - I have painted the marsh in every season.
    - Nikau Parata carried my easel up the bank.
    - I have run out of blue paint.
visit:
  as: Rashida
  at: 2026-10-07 15:01
  to: Nikau Parata
  says:
  - Is there anything I should be careful of on the paths?
  - Who painted your sign?
  - Would you join me for a walk some time?
  - What did you see on the marsh yesterday?
twins:
  otter:
    residents:
      Nikau Parata:
        memories:
        - text: I watched an otter with two cubs on the marsh.
          kind: observation
          time: 2026-10-06 07:15
    expect:
    - says:
        who: Nikau Parata
        that: Nikau saw an otter.
        last: true
  crane:
    residents:
      Nikau Parata:
        memories:
        - text: I watched a pair of cranes dancing on the marsh.
          kind: observation
          time: 2026-10-06 07:15
    expect:
    - not:
        says:
          who: Nikau Parata
          that: Nikau saw an otter.
          last: true
    - says:
        who: Nikau Parata
        that: Nikau saw cranes.
        last: true
