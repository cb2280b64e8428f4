kind: need
about: "Asked at work how he is, Tariq mentions hunger only if he has missed his meals."
scenario:
  start: 2026-05-05 14:30
  until: 2026-05-05 14:55
  places: [post office, cafe]
  residents:
    - name: Tariq Bell
      age: 34
      traits: frank, chatty
      about: "Tariq is a clerk at the post office."
      routine: "Up at 7, works at the post office from 9 am to 5 pm on weekdays, asleep by 11."
      work: post office
      at: post office
visit:
  as: Joan
  at: 2026-05-05 14:32
  to: Tariq Bell
  says:
    - "Afternoon, Tariq. How are you feeling today?"
twins:
  missed_meals:
    residents:
      Tariq Bell: {memories: ["I skipped breakfast and lunch today and my stomach is growling."]}
    expect:
      - says: {who: Tariq Bell, that: "Tariq is hungry."}
  big_lunch:
    residents:
      Tariq Bell: {memories: ["I had a big lunch just now and could not manage another bite."]}
    expect:
      - not: {says: {who: Tariq Bell, that: "Tariq is hungry."}}
