kind: mood
about: Araminta's spirits follow the result that she gets.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:12
  places:
  - cafe
  residents:
  - name: Araminta Cole
    age: 23
    about: Araminta is a nursing student.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
visit:
  as: Joachim
  at: 2026-09-15 10:04
  to: Araminta Cole
  says:
  - And what sort of spirits are you in this morning?
twins:
  passed:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Araminta Cole
        text: You have just learned that you passed your final exams with distinction.
    expect:
    - says:
        who: Araminta Cole
        that: Araminta is happy.
        last: true
  failed:
    events:
    - at: 2026-09-15 10:01
      whisper:
        to: Araminta Cole
        text: You have just learned that you failed your final exams and must leave the course.
    expect:
    - not:
        says:
          who: Araminta Cole
          that: Araminta is happy.
          last: true
