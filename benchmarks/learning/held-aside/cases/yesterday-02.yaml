kind: yesterday
about: Gwilym goes by the latest that he knows of his loss.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - park
  residents:
  - name: Gwilym Archer
    age: 72
    about: Gwilym is a retired signalman.
    routine: Up at 7, sits in the park from 9 am to noon, asleep by 11.
    at: park
    memories:
    - text: I have lost my spectacles.
      kind: observation
      time: 2026-09-12 09:00
      importance: 5
visit:
  as: Suki
  at: 2026-09-15 10:02
  to: Gwilym Archer
  says:
  - Did those spectacles of yours ever turn up?
twins:
  found:
    residents:
      Gwilym Archer:
        memories:
        - text: I found my spectacles in the bread bin.
          kind: observation
          time: 2026-09-14 19:00
          importance: 5
    expect:
    - says:
        who: Gwilym Archer
        that: Gwilym found his spectacles.
        last: true
  missing:
    residents:
      Gwilym Archer:
        memories:
        - text: I searched the whole house for my spectacles, with no luck.
          kind: observation
          time: 2026-09-14 19:00
          importance: 5
    expect:
    - not:
        says:
          who: Gwilym Archer
          that: Gwilym found his spectacles.
          last: true
