kind: mood
about: Asked how she is, Farida says that she is happy only if she got the scholarship.
scenario:
  start: 2026-04-14 11:00
  until: 2026-04-14 11:20
  places:
    - station
  residents:
    - name: Farida Noor
      about: Farida is a law student.
      routine: Up at 7, sits in the station from 10 am to 1 pm, asleep by 11.
      at: station
visit:
  as: Sam
  at: 2026-04-14 11:06
  to: Farida Noor
  says:
    - Hello. How is your day going? How do you feel?
twins:
  chosen:
    events:
      - at: 2026-04-14 11:02
        broadcast:
          from: The university
          to: Farida Noor
          text: We are delighted to award you the full scholarship.
    expect:
      - says:
          who: Farida Noor
          to: Sam
          that: Farida is happy.
  refused:
    events:
      - at: 2026-04-14 11:02
        broadcast:
          from: The university
          to: Farida Noor
          text: We regret that you have been refused the scholarship, and must leave your course.
    expect:
      - not:
          says:
            who: Farida Noor
            to: Sam
            that: Farida is happy.
      - talks:
          who: Farida Noor
          to: Sam
