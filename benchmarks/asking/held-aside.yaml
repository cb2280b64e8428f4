# Questions for `town ask`. They are model-written, and held aside from all tuning: do not read them
# while working on how questions are answered.
#
# They are about scenarios/market-day.yaml, played from Friday 2026-06-05 to Tuesday 2026-06-09.
# Each query under `sql` is one defensible reading, and returns the answer as one column. Places are
# buildings, durations are minutes (not rounded), and times are ISO text.
#   sql: []        the record cannot answer this, or it is not a question about the record
#   any: true      a superlative: where several tie, any one of them is right
#   ordered: true  the order is part of the answer
#   empty: true    the true answer in the sample run is nobody or none

- ask: "How many lines long was the longest conversation?"
  sql:
    - >-
      SELECT max(n) FROM (SELECT count(*) AS n FROM lines GROUP BY conversation)

- ask: "Whose mood changed most often?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT resident, count(*) FROM moods GROUP BY 1) SELECT k FROM scores WHERE n =
      (SELECT max(n) FROM scores)

- ask: "What did Felix buy?"
  sql:
    - >-
      SELECT DISTINCT item FROM transfers WHERE verb = 'buy' AND taker = 'Felix Bellamy' AND item != 'coin'

- ask: "Who's the biggest gossip, i.e. who passed on information to others most often?"
  any: true
  sql:
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident), scores(k, n) AS (SELECT teller, count(*) FROM tellings GROUP BY 1) SELECT k FROM scores
      WHERE n = (SELECT max(n) FROM scores)
    - >-
      WITH scores(k, n) AS (SELECT resident, count(*) FROM lines WHERE source IS NOT NULL GROUP BY 1) SELECT k
      FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "How many reflections does Walter Pike have in his memory?"
  sql:
    - >-
      SELECT count(*) FROM memories WHERE resident = 'Walter Pike' AND kind = 'reflection'
    - >-
      SELECT count(*) FROM memories WHERE resident = 'Walter Pike' AND kind = 'reflection' AND id NOT IN
      (SELECT memory FROM forgotten)

- ask: "what was the temperature in the square on monday afternoon"
  sql: []

- ask: "How many memories has Ada forgotten?"
  sql:
    - >-
      SELECT count(DISTINCT memory) FROM forgotten WHERE resident = 'Ada Okafor'

- ask: "Whose errand failed?"
  sql:
    - >-
      SELECT DISTINCT resident FROM errands WHERE standing = 'failed'

- ask: "Who was the last one to fall asleep on Sunday night?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT resident, max(time) FROM events WHERE kind = 'sleep' AND time >=
      '2026-06-07T18:00:00' AND time < '2026-06-08T05:00:00' GROUP BY 1) SELECT k FROM scores WHERE n =
      (SELECT max(n) FROM scores)

- ask: "Rank the residents by how many memories they formed, most first."
  ordered: true
  sql:
    - >-
      SELECT resident FROM memories GROUP BY resident ORDER BY count(*) DESC

- ask: "I'm looking at day-to-day change in sociability. Which residents talked more on Tuesday than they did on Sunday?"
  sql:
    - >-
      SELECT resident FROM lines GROUP BY resident HAVING count(DISTINCT CASE WHEN date(time) = '2026-06-09'
      THEN id END) > count(DISTINCT CASE WHEN date(time) = '2026-06-07' THEN id END)
    - >-
      SELECT resident FROM lines GROUP BY resident HAVING count(DISTINCT CASE WHEN date(time) = '2026-06-09'
      THEN conversation END) > count(DISTINCT CASE WHEN date(time) = '2026-06-07' THEN conversation END)

- ask: "Which buildings did Felix visit that Ada never set foot in?"
  sql:
    - >-
      SELECT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Felix Bellamy' EXCEPT SELECT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive'
      AND resident = 'Ada Okafor'
    - >-
      SELECT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Felix Bellamy' AND substr(place, 1, instr(place, ':') - 1) != (SELECT home FROM residents WHERE name =
      'Felix Bellamy') EXCEPT SELECT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive'
      AND resident = 'Ada Okafor'

- ask: "Who first told Ada about the fox?"
  sql:
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident) SELECT teller FROM tellings WHERE listener = 'Ada Okafor' AND text LIKE '%fox%' ORDER BY
      time LIMIT 1

- ask: "How many times did Oskar go to the cafe?"
  sql:
    - >-
      SELECT count(*) FROM events WHERE kind = 'arrive' AND resident = 'Oskar Lindqvist' AND place LIKE
      'Kingfisher Cafe:%'

- ask: "How old is Walter?"
  sql:
    - >-
      SELECT age FROM residents WHERE name = 'Walter Pike'

- ask: "How many conversations did Margaret have on Saturday?"
  sql: []

- ask: "number of LLM calls made for Noor"
  sql:
    - >-
      SELECT count(*) FROM calls WHERE resident = 'Noor Haddad'

- ask: "Who agreed to come to the picnic?"
  sql:
    - >-
      SELECT DISTINCT resident FROM commitments WHERE standing = 'accepted' AND text LIKE '%picnic%'
    - >-
      SELECT DISTINCT resident FROM commitments WHERE standing = 'accepted' AND text LIKE '%picnic%' AND
      resident != 'Felix Bellamy'

- ask: "At the end of the run, what is Ada's closeness score toward Ines?"
  sql:
    - >-
      SELECT closeness FROM ties WHERE resident = 'Ada Okafor' AND other = 'Ines Duarte' ORDER BY id DESC
      LIMIT 1

- ask: "Of the errands that got done, whose took the longest from being set to being finished?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT d.resident, max((strftime('%s', d.time) - strftime('%s', o.time)) / 60.0)
      FROM errands d JOIN errands o ON o.memory = d.memory AND o.standing = 'open' WHERE d.standing = 'done'
      GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "Delete all of Walter's memories from Friday"
  sql: []

- ask: "Who was the quietest person in town over the weekend?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT name, (SELECT count(*) FROM lines WHERE resident = name AND date(time) IN
      ('2026-06-06', '2026-06-07')) FROM residents) SELECT k FROM scores WHERE n = (SELECT min(n) FROM scores)
    - >-
      WITH scores(k, n) AS (SELECT name, (SELECT count(DISTINCT conversation) FROM lines WHERE resident = name
      AND date(time) IN ('2026-06-06', '2026-06-07')) FROM residents) SELECT k FROM scores WHERE n = (SELECT
      min(n) FROM scores)

- ask: "What's the capital of Portugal?"
  sql: []

- ask: "Has anyone been to the library? Who?"
  sql:
    - >-
      SELECT DISTINCT resident FROM events WHERE kind = 'arrive' AND place LIKE 'Carnegie Library:%'

- ask: "For how many minutes were Ada and Ines both in the cafe at the same time on Monday?"
  sql:
    - >-
      WITH stays AS (SELECT resident, substr(place, 1, instr(place, ':') - 1) AS building, time AS t0,
      coalesce(lead(time) OVER (PARTITION BY resident ORDER BY id), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events WHERE kind = 'arrive'), there AS (SELECT resident, max(t0,
      '2026-06-08T00:00:00') AS t0, min(t1, '2026-06-09T00:00:00') AS t1 FROM stays WHERE building =
      'Kingfisher Cafe' AND t0 < '2026-06-09T00:00:00' AND t1 > '2026-06-08T00:00:00') SELECT
      sum((strftime('%s', min(a.t1, b.t1)) - strftime('%s', max(a.t0, b.t0))) / 60.0) FROM there a JOIN there
      b ON a.t0 < b.t1 AND b.t0 < a.t1 WHERE a.resident = 'Ada Okafor' AND b.resident = 'Ines Duarte'

- ask: "Who felt glad at some point on Friday?"
  sql:
    - >-
      SELECT DISTINCT resident FROM moods WHERE feeling = 'glad' AND date(time) = '2026-06-05'

- ask: "Which resident spent the most money?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT giver, sum(count) FROM transfers WHERE item = 'coin' AND verb = 'buy' GROUP
      BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "who works at the bakery"
  sql:
    - >-
      SELECT name FROM residents WHERE work = 'Mill Lane Bakery'

- ask: "Who heard about Noor's broken oven from someone other than Noor herself?"
  sql:
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident) SELECT DISTINCT listener FROM tellings WHERE text LIKE '%oven%' AND teller !=
      'Noor Haddad' AND listener != 'Noor Haddad'
    - >-
      WITH tellings AS (SELECT h.time, t.resident AS teller, h.resident AS listener, h.text FROM
      memory_sources s JOIN memories h ON h.id = s.memory JOIN memories t ON t.id = s.source WHERE h.resident
      != t.resident) SELECT listener FROM tellings t WHERE text LIKE '%oven%' AND teller != 'Noor Haddad' AND
      listener != 'Noor Haddad' AND time = (SELECT min(time) FROM tellings WHERE listener = t.listener AND
      text LIKE '%oven%')

- ask: "When did Ines finish the kettle errand?"
  sql:
    - >-
      SELECT time FROM errands WHERE resident = 'Ines Duarte' AND standing = 'done' AND text LIKE '%kettle%'

- ask: "On which date did the simulation make the most model calls?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT date(time), count(*) FROM calls GROUP BY 1) SELECT k FROM scores WHERE n =
      (SELECT max(n) FROM scores)

- ask: "How many coins did Ines start out with?"
  sql:
    - >-
      SELECT sum(count) FROM transfers WHERE verb = 'start' AND item = 'coin' AND taker = 'Ines Duarte'

- ask: "How tall is Oskar?"
  sql: []

- ask: "How long did Walter spend in the park on Sunday?"
  sql:
    - >-
      WITH stays AS (SELECT resident, substr(place, 1, instr(place, ':') - 1) AS building, time AS t0,
      coalesce(lead(time) OVER (PARTITION BY resident ORDER BY id), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events WHERE kind = 'arrive') SELECT sum((strftime('%s', min(t1,
      '2026-06-08T00:00:00')) - strftime('%s', max(t0, '2026-06-07T00:00:00'))) / 60.0) FROM stays WHERE
      resident = 'Walter Pike' AND building = 'Mill Park' AND t0 < '2026-06-08T00:00:00' AND t1 >
      '2026-06-07T00:00:00'

- ask: "Who was at the Heron Inn between 5 and 8 pm on June 6th?"
  sql:
    - >-
      WITH stays AS (SELECT resident, substr(place, 1, instr(place, ':') - 1) AS building, time AS t0,
      coalesce(lead(time) OVER (PARTITION BY resident ORDER BY id), (SELECT value FROM run WHERE key =
      'clock')) AS t1 FROM events WHERE kind = 'arrive') SELECT DISTINCT resident FROM stays WHERE building =
      'Heron Inn' AND t0 < '2026-06-06T20:00:00' AND t1 > '2026-06-06T17:00:00'

- ask: "I need the total number of lines spoken by Oskar Lindqvist over the whole run."
  sql:
    - >-
      SELECT count(*) FROM lines WHERE resident = 'Oskar Lindqvist'

- ask: "List the residents who are under 40."
  sql:
    - >-
      SELECT name FROM residents WHERE age < 40

- ask: "Which residents missed an appointment they had committed to?"
  empty: true
  sql:
    - >-
      SELECT DISTINCT resident FROM commitments WHERE standing = 'missed'

- ask: "who is oskar closest to"
  any: true
  sql:
    - >-
      WITH latest AS (SELECT * FROM ties WHERE id IN (SELECT max(id) FROM ties GROUP BY resident, other)),
      scores(k, n) AS (SELECT other, closeness FROM latest WHERE resident = 'Oskar Lindqvist') SELECT k FROM
      scores WHERE n = (SELECT max(n) FROM scores)

- ask: "Who will Felix talk to next Thursday?"
  sql: []

- ask: "Which of the other residents did Ines not exchange a single word with on Sunday?"
  sql:
    - >-
      SELECT name FROM residents WHERE name != 'Ines Duarte' AND NOT EXISTS (SELECT 1 FROM lines WHERE
      date(time) = '2026-06-07' AND ((resident = 'Ines Duarte' AND addressee = name) OR (resident = name AND
      addressee = 'Ines Duarte')))
    - >-
      WITH present AS (SELECT conversation, time, resident AS who FROM lines UNION SELECT conversation, time,
      j.value FROM lines, json_each(listeners) j) SELECT name FROM residents WHERE name != 'Ines Duarte' AND
      name NOT IN (SELECT a.who FROM present a JOIN present b USING (conversation) WHERE b.who = 'Ines Duarte'
      AND date(a.time) = '2026-06-07')

- ask: "Where do people do most of their talking?"
  any: true
  sql:
    - >-
      WITH scores(k, n) AS (SELECT substr(place, 1, instr(place, ':') - 1), count(*) FROM lines GROUP BY 1)
      SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)
    - >-
      WITH scores(k, n) AS (SELECT substr(place, 1, instr(place, ':') - 1), count(DISTINCT conversation) FROM
      lines GROUP BY 1) SELECT k FROM scores WHERE n = (SELECT max(n) FROM scores)

- ask: "When did Felix first say something to Noor?"
  sql:
    - >-
      SELECT min(time) FROM lines WHERE resident = 'Felix Bellamy' AND addressee = 'Noor Haddad'

- ask: "How much did Oskar take in from sales on Friday morning?"
  sql:
    - >-
      SELECT coalesce(sum(count), 0) FROM transfers WHERE item = 'coin' AND verb = 'buy' AND taker =
      'Oskar Lindqvist' AND date(time) = '2026-06-05' AND time(time) < '12:00:00'

- ask: "Who did Noor speak to on June 8?"
  sql:
    - >-
      SELECT DISTINCT addressee FROM lines WHERE resident = 'Noor Haddad' AND date(time) = '2026-06-08'
    - >-
      SELECT DISTINCT j.value FROM lines, json_each(listeners) j WHERE resident = 'Noor Haddad' AND date(time)
      = '2026-06-08'

- ask: "How many conversations took place on Sunday?"
  sql:
    - >-
      SELECT count(DISTINCT conversation) FROM lines WHERE date(time) = '2026-06-07'

- ask: "Who ended up with more coins than they began with?"
  sql:
    - >-
      SELECT name FROM residents WHERE (SELECT total(count) FROM transfers WHERE item = 'coin' AND verb !=
      'start' AND taker = name) > (SELECT total(count) FROM transfers WHERE item = 'coin' AND giver = name)

- ask: "Where was Felix at 3:20 pm on Monday?"
  sql:
    - >-
      SELECT substr(place, 1, instr(place, ':') - 1) FROM events WHERE kind = 'arrive' AND resident =
      'Felix Bellamy' AND time <= '2026-06-08T15:20:00' ORDER BY id DESC LIMIT 1

- ask: "what time did ines go to bed on saturday"
  sql:
    - >-
      SELECT max(time) FROM events WHERE kind = 'sleep' AND resident = 'Ines Duarte' AND date(time) =
      '2026-06-06'

- ask: "How many output tokens did the model generate in total?"
  sql:
    - >-
      SELECT sum(tokens_out) FROM calls
