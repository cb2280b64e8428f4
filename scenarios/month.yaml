# Four weeks in which the mill lays a man off, a stranger moves in, and an old ferryman makes up his mind to leave.
name: The month the mill slowed down
start: 2026-05-04 06:00
until: 2026-06-01 06:00
seed: 1
holidays: {2026-05-25: the spring holiday}
places:
  - {name: Weir Cafe, hours: "Mon-Sat 8 am to 6 pm; Sun 10 am to 3 pm"}
  - {name: Barge Inn, hours: 5 pm to 11 pm}
  - {name: Paper Mill, hours: "Mon-Fri 7 am to 6 pm"}
  - {name: Cottage Hospital, hours: 8 am to 8 pm}
  - {name: Town Library, hours: "Tue-Sat 9 am to 6 pm"}
  - {name: Old Boathouse, hours: 7 am to 8 pm}
  - Water Meadow

residents:
  - name: Dev Rana
    age: 44
    traits: proud, quiet, loyal
    about: Dev is a machinist at the Paper Mill. He is a fine cook, though few people know it.
    routine: >-
      Up at 6:30 on weekdays and at 8 at weekends. Works at the mill from 8 to 4, Monday to Friday.
      Walks in Water Meadow on Sunday mornings. Asleep by 10:30.
    home: Rana house
    work: Paper Mill
    ties: {Priya Rana: wife, Hal Brook: friend}
    memories:
      - The mill has had no big order since March.

  - name: Priya Rana
    age: 41
    traits: brisk, warm, practical
    about: Priya is the night nurse at the Cottage Hospital.
    routine: Works nights at the hospital from 10 pm to 6 am, Monday to Thursday. Sleeps from 7 am to 2 pm.
    home: Rana house
    work: Cottage Hospital
    goals:
      - {text: I am studying for my senior nursing exam., at: Town Library, steps: 9}

  - name: Cora Finch
    age: 52
    traits: outgoing, nosy, generous
    about: Cora runs Weir Cafe, and knows everybody's business.
    routine: Up at 7, serves at the cafe from 8 to 5 every day except Sunday, in bed by 11.
    home: Finch house
    work: Weir Cafe
    ties: {Marit Olsen: friend}
    memories:
      - I run a quiz at the Barge Inn every Friday at 7:30 pm, and everyone is welcome.
      - I cannot manage the cafe kitchen alone for much longer.

  - name: Hal Brook
    age: 74
    traits: gruff, stubborn, kind underneath
    about: Hal is a retired ferryman and a widower. He is determined to finish restoring his old wooden boat.
    routine: Up at 7, has coffee at the cafe from 9 to 10 on weekdays, naps at 2, turns in at ten.
    home: Brook cottage
    work: Old Boathouse
    memories:
      - My daughter keeps asking me to come and live with her by the sea.

  - name: Marit Olsen
    age: 33
    traits: shy, observant, dry-witted
    about: Marit is the librarian.
    routine: Up at 7:30, works at the library 9 to 5, Tuesday to Saturday. Never goes to the pub. Asleep by 11.
    home: Olsen flat
    work: Town Library
    needs:
      air: {lasts: 2d, feeling: longing for fresh air, met_by: walking by the river, at: Water Meadow}
    memories:
      - I am writing a history of the ferry, and hope to finish it this summer.

  - name: Tom Ashe
    age: 26
    traits: cheerful, restless, talkative
    about: Tom is the junior clerk at the Paper Mill.
    routine: Up at 7, works at the mill from 9 to 5 on weekdays, has lunch at the cafe at 12:30, asleep by midnight.
    home: Ashe flat
    work: Paper Mill
    ties: {Dev Rana: colleague}
    goals:
      - {text: I am training to run a half marathon., at: Water Meadow, steps: 10}
    memories:
      - I saw a list of names on the manager's desk at the mill, and Dev Rana was on it.

  - name: Wren Adler
    age: 29
    traits: curious, outgoing, untidy
    about: Wren is a painter, and new in town. She wants to paint a portrait of everyone in town.
    routine: Up at 8, sketches in the cafe from 10 to noon, asleep by midnight.
    home: Adler flat

events:
  - at: 2026-05-08 15:30
    whisper: {to: Dev Rana, text: "You have been laid off from the mill today, after nineteen years."}
  - at: 2026-05-08 16:00
    job:
      who: Dev Rana
      routine: Up at 8, asleep by 11.
      about: Dev is a machinist who is out of work. He is a fine cook, though few people know it.
  - at: 2026-05-11 09:00
    move_in: Wren Adler
  - at: 2026-05-13 10:00
    broadcast: {from: Cora Finch, to: Dev Rana, text: I have heard how well you cook. The job in my kitchen is yours!}
  - at: 2026-05-14 06:00
    job:
      who: Dev Rana
      work: Weir Cafe
      routine: Up at 7, cooks at the cafe from 9 to 3, Monday to Saturday, asleep by 10:30.
      about: Dev is the new cook at Weir Cafe.
  - at: 2026-05-16 09:30
    whisper: {to: Hal Brook, text: "You fell on the stairs this morning, and lay there for an hour before you could get up."}
  - at: 2026-05-19 09:30
    whisper: {to: Hal Brook, text: You have decided to go and live with your daughter at the end of the month.}
  - at: 2026-05-21 09:30
    whisper: {to: Hal Brook, text: "You are giving a farewell picnic at Water Meadow on May 25 at 1 pm, and everyone is welcome."}
  - at: 2026-05-28 10:00
    move_away: Hal Brook
  - at: 2026-05-09 08:30
    every: Saturday
    broadcast: {from: The parish newsletter, text: There is a plant sale at Water Meadow today at 3 pm., to: {share: 50%}}
