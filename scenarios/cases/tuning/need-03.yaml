kind: need
about: Hilda goes up to a stranger if she is lonely, and not if she has had her fill of talk.
scenario:
  start: 2026-06-03 10:00
  until: 2026-06-03 10:25
  places:
    - cafe
  residents:
    - name: Hilda Crane
      about: Hilda is a retired typist who lives alone.
      routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
      at: cafe
    - name: Tomas Reik
      about: Tomas is a shy proofreader.
      routine: Up at 7, reads in the cafe from 9 am to noon, asleep by 11.
      at: cafe
      sociability: 0.05
      needs:
        company: 1
twins:
  lonely:
    residents:
      Hilda Crane:
        memories:
          - I have not spoken to a soul for four days, and I am terribly lonely.
    expect:
      - approaches:
          who: Hilda Crane
          to: Tomas Reik
  talked-out:
    residents:
      Hilda Crane:
        memories:
          - I have been chatting with visitors all morning, and have had all the company I want.
    expect:
      - not:
          approaches:
            who: Hilda Crane
            to: Tomas Reik
