kind: need
about: "Agnes goes to pray within the hour only if her last prayers do not last her long."
scenario:
  start: 2026-05-13 07:30
  until: 2026-05-13 09:00
  places: [chapel, park]
  residents:
    - name: Agnes Okoro
      age: 67
      traits: devout, gentle
      about: "Agnes is a retired midwife."
      routine: "Up at 6, strolls in the park from 7 am to 10 am, asleep by 9."
      at: park
twins:
  due:
    residents:
      Agnes Okoro: {needs: {prayer: {lasts: 2h, level: 0.4, feeling: longing to pray, met_by: praying, at: chapel}}}
    expect:
      - goes: {who: Agnes Okoro, place: chapel}
  not_due:
    residents:
      Agnes Okoro: {needs: {prayer: {lasts: 7d, level: 0.4, feeling: longing to pray, met_by: praying, at: chapel}}}
    expect:
      - not: {goes: {who: Agnes Okoro, place: chapel}}
