# Questions for `town ask`. They are model-written, and may be read and tuned on.
#
# They are about scenarios/market-day.yaml, played from Friday 2026-06-05 to Tuesday 2026-06-09.
# Each query under `sql` is one defensible reading, and returns the answer as one column. Places are
# buildings, durations are minutes (not rounded), and times are ISO text.
#   sql: []        the record cannot answer this, or it is not a question about the record
#   any: true      a superlative: where several tie, any one of them is right
#   ordered: true  the order is part of the answer
#   empty: true    the true answer in the sample run is nobody or none

- ask: "Did anybody apologise to Ada? Give me names."
  empty: true
  sql:
    - >-
      SELECT DISTINCT resident FROM lines WHERE act = 'apologise' AND addressee = 'Ada Okafor'

- ask: "Which university did Ada graduate from?"
  sql: []

- ask: "How many bags of flour were sold altogether?"
  sql:
    - >-
      SELECT sum(count) FROM transfers WHERE verb = 'buy' AND item = 'bag of flour'

- ask: "Who tends to start conversations? I want the person who opened the most."
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT resident, count(*) FROM lines WHERE id IN (SELECT min(id) FROM lines GROUP
      BY conversation) GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "How many model calls had to be retried?"
  sql:
    - >-
      SELECT count(*) FROM calls WHERE outcome = 'retried'

- ask: "At what time did Oskar Lindqvist commit to Felix's picnic?"
  sql:
    - >-
      SELECT min(time) FROM commitments WHERE resident = 'Oskar Lindqvist' AND standing = 'accepted' AND text
      LIKE '%picnic%'

- ask: "Apart from her own home and the cafe, where did Ada spend the most time?"
  any: true
  sql:
    - >-
      WITH stays AS (SELECT resident, substr(place, 1, instr(place, ':') - 1) AS building, time AS t0,
      coalesce(lead(time) OVER (PARTITION BY resident ORDER BY id), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events WHERE kind = 'arrive'), scores(k, n) AS (SELECT building,
      sum((strftime('%s', t1) - strftime('%s', t0)) / 60.0) FROM stays WHERE resident = 'Ada Okafor' AND
      building NOT IN ('Kingfisher Cafe', (SELECT home FROM residents WHERE name = 'Ada Okafor')) GROUP BY 1)
      SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "Who spends the most time at Market Square?"
  any: true
  sql:
    - >-
      WITH stays AS (SELECT resident, substr(place, 1, instr(place, ':') - 1) AS building, time AS t0,
      coalesce(lead(time) OVER (PARTITION BY resident ORDER BY id), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events WHERE kind = 'arrive'), scores(k, n) AS (SELECT resident,
      sum((strftime('%s', t1) - strftime('%s', t0)) / 60.0) FROM stays WHERE building = 'Market Square' GROUP
      BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "In which building does Felix sleep?"
  sql:
    - >-
      SELECT DISTINCT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'sleep' AND resident =
      'Felix Bellamy'

- ask: "who baked a pie"
  sql:
    - >-
      SELECT DISTINCT resident FROM transfers WHERE verb = 'make' AND item = 'pie' AND taker IS NOT NULL

- ask: "Write me a haiku about autumn"
  sql: []

- ask: "How many people live in this town?"
  sql:
    - >-
      SELECT count(*) FROM residents

- ask: "Which type of prompt used up the most input tokens?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT purpose, sum(tokens_in) FROM calls GROUP BY 1) SELECT k FROM scores WHERE n
      = (SELECT max(n) FROM scores)

- ask: "What was the last mood recorded for Walter?"
  sql:
    - >-
      SELECT feeling FROM moods WHERE resident = 'Walter Pike' ORDER BY id DESC LIMIT 1

- ask: "Give Felix 20 more coins."
  sql: []

- ask: "Who talked to Walter most on Saturday?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT resident, count(*) FROM lines WHERE addressee = 'Walter Pike' AND
      date(time) = '2026-06-06' GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)
    - >-
      WITH scores(k, n) AS (SELECT resident, count(DISTINCT conversation) FROM lines WHERE addressee =
      'Walter Pike' AND date(time) = '2026-06-06' GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n)
      FROM scores)
    - >-
      WITH scores(k, n) AS (SELECT resident, count(*) FROM lines, json_each(listeners) j WHERE j.value =
      'Walter Pike' AND date(time) = '2026-06-06' GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n)
      FROM scores)

- ask: "List the people who came to the park on Saturday, in the order they first showed up."
  ordered: true
  sql:
    - >-
      SELECT resident FROM events WHERE kind = 'arrive' AND place LIKE 'Mill Park:%' AND date(time) =
      '2026-06-06' GROUP BY resident ORDER BY min(id)

- ask: "Which residents both heard about the picnic from somebody and then told someone else about it?"
  sql:
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident) SELECT DISTINCT a.listener FROM tellings a JOIN tellings b ON b.teller = a.listener AND
      b.time > a.time AND b.listener != a.teller WHERE a.text LIKE '%picnic%' AND b.text LIKE '%picnic%'

- ask: "Who completed more than one errand?"
  sql:
    - >-
      SELECT resident FROM errands WHERE standing = 'done' GROUP BY resident HAVING count(DISTINCT memory) > 1

- ask: "what kind of memory is most common for ines"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT kind, count(*) FROM memories WHERE resident = 'Ines Duarte' GROUP BY 1)
      SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "What is the average age of the residents who have a workplace?"
  sql:
    - >-
      SELECT avg(age) FROM residents WHERE work IS NOT NULL

- ask: "Is there anyone who likes Ada more than she likes them back? Who?"
  sql:
    - >-
      WITH latest AS (SELECT * FROM ties WHERE id IN (SELECT max(id) FROM ties GROUP BY resident, other))
      SELECT a.resident FROM latest a LEFT JOIN latest b ON b.resident = a.other AND b.other = a.resident
      WHERE a.other = 'Ada Okafor' AND a.feeling > coalesce(b.feeling, 0)

- ask: "Show me everywhere Noor went on June 7"
  sql:
    - >-
      SELECT DISTINCT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Noor Haddad' AND date(time) = '2026-06-07'
    - >-
      SELECT DISTINCT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Noor Haddad' AND date(time) = '2026-06-07' AND place NOT LIKE 'Outdoors:%'
    - >-
      SELECT DISTINCT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Noor Haddad' AND date(time) = '2026-06-07' AND place NOT LIKE 'Outdoors:%' AND substr(place, 1,
      instr(place, ':') - 1) != (SELECT home FROM residents WHERE name = 'Noor Haddad')

- ask: "Toward whom does Felix have positive feelings by the end?"
  sql:
    - >-
      WITH latest AS (SELECT * FROM ties WHERE id IN (SELECT max(id) FROM ties GROUP BY resident, other))
      SELECT other FROM latest WHERE resident = 'Felix Bellamy' AND feeling > 0

- ask: "where does Dr. Chen work"
  sql: []

- ask: "What was the deadline for Ada's errand on Saturday?"
  sql:
    - >-
      SELECT DISTINCT due FROM errands WHERE resident = 'Ada Okafor' AND date(time) = '2026-06-06'

- ask: "how many questions did walter ask"
  sql:
    - >-
      SELECT count(*) FROM lines WHERE resident = 'Walter Pike' AND act = 'ask'

- ask: "Where does Ines Duarte live?"
  sql:
    - >-
      SELECT home FROM residents WHERE name = 'Ines Duarte'

- ask: "Which goods were on sale at the start but were never bought by anyone?"
  sql:
    - >-
      SELECT item FROM transfers WHERE verb = 'start' AND (taker LIKE '%:bread shelf' OR taker LIKE
      '%:grocery shelf' OR taker LIKE '%:market table') EXCEPT SELECT item FROM transfers WHERE verb = 'buy'

- ask: "Which model answered the prompts in this run?"
  sql:
    - >-
      SELECT DISTINCT answered_by FROM calls

- ask: "Who never made any commitment at all?"
  sql:
    - >-
      SELECT name FROM residents WHERE name NOT IN (SELECT resident FROM commitments WHERE standing =
      'accepted')

- ask: "What will a loaf cost at the bakery in July?"
  sql: []

- ask: "How long did Noor sleep from Monday night into Tuesday?"
  sql:
    - >-
      WITH sleeps AS (SELECT resident, time AS t0, coalesce((SELECT min(n.time) FROM events n WHERE n.resident
      = s.resident AND n.id > s.id AND n.kind IN ('act', 'walk', 'sleep')), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events s WHERE kind = 'sleep') SELECT sum((strftime('%s', t1) - strftime('%s', t0))
      / 60.0) FROM sleeps WHERE resident = 'Noor Haddad' AND t0 >= '2026-06-08T18:00:00' AND t0 <
      '2026-06-09T05:00:00'

- ask: "When was Walter's most recent arrival at the boathouse?"
  sql:
    - >-
      SELECT max(time) FROM events WHERE kind = 'arrive' AND resident = 'Walter Pike' AND place LIKE
      'Ferry Boathouse:%'

- ask: "How many lines did the youngest resident address to the oldest?"
  sql:
    - >-
      SELECT count(*) FROM lines WHERE resident IN (SELECT name FROM residents WHERE age = (SELECT min(age)
      FROM residents)) AND addressee IN (SELECT name FROM residents WHERE age = (SELECT max(age) FROM
      residents))

- ask: "In which places have Ada and Noor chatted with each other?"
  sql:
    - >-
      SELECT DISTINCT substr(place, 1, instr(place, ':') - 1) FROM lines WHERE (resident = 'Ada Okafor' AND
      addressee = 'Noor Haddad') OR (resident = 'Noor Haddad' AND addressee = 'Ada Okafor')

- ask: "Who handed out invitations?"
  sql:
    - >-
      SELECT DISTINCT resident FROM lines WHERE act = 'invite'

- ask: "By the end of Friday, how many different people had been told that the bakery ran out of loaves?"
  sql:
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident) SELECT count(DISTINCT listener) FROM tellings WHERE text LIKE '%ran out of loaves%' AND
      time < '2026-06-06T00:00:00'

- ask: "How many memories across the whole town are rated 7 or higher for importance?"
  sql:
    - >-
      SELECT count(*) FROM memories WHERE importance >= 7

- ask: "How many conversations involved three or more people?"
  sql:
    - >-
      WITH present AS (SELECT conversation, time, resident AS who FROM lines UNION SELECT conversation, time,
      j.value FROM lines, json_each(listeners) j) SELECT count(*) FROM (SELECT 1 FROM present GROUP BY
      conversation HAVING count(DISTINCT who) >= 3)
    - >-
      SELECT count(*) FROM (SELECT 1 FROM lines GROUP BY conversation HAVING count(DISTINCT resident) >= 3)
