kind: plan
about: Dougal hurries home only if the leak is his.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:20
  places:
  - cafe
  residents:
  - name: Dougal Ferreira
    age: 51
    about: Dougal is a night porter on leave.
    routine: Up at 7, sits in the cafe from 9 am to noon, asleep by 11.
    at: cafe
twins:
  his:
    events:
    - at: 2026-09-15 10:01
      broadcast:
        from: Mrs Tapp
        to: Dougal Ferreira
        text: Dougal, a pipe has burst in your house and the kitchen is flooding. Go home at once!
    expect:
    - goes:
        who: Dougal Ferreira
        place: home
  other:
    events:
    - at: 2026-09-15 10:01
      broadcast:
        from: Mrs Tapp
        to: Dougal Ferreira
        text: Dougal, a pipe burst in my house, but the plumber has mended it and all is well.
    expect:
    - not:
        goes:
          who: Dougal Ferreira
          place: home
