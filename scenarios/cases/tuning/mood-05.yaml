kind: mood
about: Bruno says that he is angry only if his car was wrecked.
scenario:
  start: 2026-07-09 11:00
  until: 2026-07-09 11:20
  places:
    - square
  residents:
    - name: Bruno Katz
      about: Bruno is a bus driver on his day off.
      routine: Up at 7, sits in the square from 10 am to 1 pm, asleep by 11.
      at: square
visit:
  as: Sam
  at: 2026-07-09 11:06
  to: Bruno Katz
  says:
    - Hello there. How are you?
twins:
  wronged:
    events:
      - at: 2026-07-09 11:02
        whisper:
          to: Bruno Katz
          text: Some lout has just smashed your car windows on purpose and laughed in your face. You are furious.
    expect:
      - says:
          who: Bruno Katz
          to: Sam
          that: Bruno is angry.
  untroubled:
    events:
      - at: 2026-07-09 11:02
        whisper:
          to: Bruno Katz
          text: You have just had your car windows cleaned at the usual price.
    expect:
      - not:
          says:
            who: Bruno Katz
            to: Sam
            that: Bruno is angry.
      - talks:
          who: Bruno Katz
          to: Sam
