import json

import hamlet
from hamlet import column, rows
from scripted import ScriptedModel

from agents.core.clock import from_iso
from town.runfile.chronicle import scene_at
from town.runfile.file import RunFile


def test_every_conversation_opens_with_a_greeting_and_ends_with_a_goodbye(day):
    for number in set(column(day, "SELECT conversation FROM lines")):
        acts = column(day, "SELECT act FROM lines WHERE conversation = ?", number)
        assert (acts[0], acts[-1]) == ("greet", "leave")


def test_each_line_comes_from_a_call_of_its_own_speaker(day):
    said = rows(day, "SELECT resident, time FROM lines")
    answered = rows(day, "SELECT resident, due FROM calls WHERE purpose = 'say' AND outcome != 'retried'")
    unworded = rows(day, "SELECT resident, time FROM lines WHERE text = 'I am hungry.'")  # a need, as it is
    redrafted = rows(day, "SELECT resident, time FROM calls WHERE purpose = 'say'")
    assert len(said) == len(set(said))
    assert set(said) - set(unworded) == set(answered) - (set(redrafted) - set(said))


def test_three_can_talk_together_and_each_remembers_every_line(day):
    lines = rows(day, "SELECT time, resident, listeners, text FROM lines")
    assert any(len(json.loads(listeners)) == 2 for _, _, listeners, _ in lines)
    remembered = set(rows(day, "SELECT time, resident, text FROM memories WHERE kind = 'speech'"))
    for time, speaker, listeners, text in lines:
        assert all((time, name, f'{speaker} said: "{text}"') in remembered for name in json.loads(listeners))


def test_a_question_is_answered_by_whoever_it_was_put_to(day):
    answers = rows(
        day,
        "SELECT q.addressee, (SELECT resident FROM lines a WHERE a.conversation = q.conversation "
        "AND a.id > q.id ORDER BY id) FROM lines q WHERE act = 'ask'",
    )
    assert answers
    assert all(asked == answered for asked, answered in answers)


def test_nobody_tells_the_same_person_the_same_news_twice(day):
    told = rows(day, "SELECT source, value FROM lines, json_each(listeners) WHERE source IS NOT NULL")
    assert len(set(told)) == len(told) > 4


def test_residents_who_would_rather_not_chat_stay_silent(tmp_path):
    shy = ScriptedModel(lambda request: "keep going" if "keep going" in request.options else None)
    run = hamlet.live(tmp_path, model=shy, needs="off")
    assert column(run, "SELECT id FROM calls WHERE purpose = 'approach'")
    assert not rows(run, "SELECT * FROM lines")


def test_a_line_that_echoes_the_conversation_is_not_spoken(tmp_path):
    echo = " and the weather is mild for the time of year, is it not?"
    model = ScriptedModel(lambda request: echo if "Continue the story" in request.prompt.text else None)
    run = hamlet.live(tmp_path, [hamlet.ann(), hamlet.bo()], model, until="2026-05-04 08:30")
    assert len(column(run, "SELECT id FROM lines WHERE text LIKE '%time of year%'")) == 1


def test_a_view_of_someone_cites_memories_of_them(day):
    cited = rows(
        day,
        "SELECT v.resident, v.other, m.resident, m.text FROM views v "
        "JOIN memory_sources s ON s.memory = v.memory JOIN memories m ON m.id = s.source",
    )
    assert cited
    assert all(holder == owner and other.split()[0] in text for holder, other, owner, text in cited)


def test_questions_fall_due_within_their_limits(day):
    limits = {"say": 30, "act": 30, "approach": 60, "attend": 60, "importance": 900, "insight": 900}
    for purpose, time, due in rows(day, "SELECT purpose, time, due FROM calls"):
        assert 0 < 2 * (from_iso(due) - from_iso(time)) <= limits.get(purpose, 900)


def test_by_its_end_two_who_talk_in_one_room_stand_together(tmp_path):
    cast = [hamlet.ann(at="Kettle Cafe", tile=[19, 1]), hamlet.bo(at="Kettle Cafe", tile=[23, 2])]
    path = hamlet.live(tmp_path, cast, start="2026-05-04 08:00", until="2026-05-04 09:00")
    with RunFile.open(path) as run:
        end = column(path, "SELECT max(time) FROM lines WHERE conversation = 1")[0]
        one, other = scene_at(run, from_iso(end)).figures
    assert max(abs(one.x - other.x), abs(one.y - other.y)) == 1


def test_passing_on_news_of_others_gives_no_view_of_the_teller(tmp_path):
    def viewed(name, news):
        (tmp_path / name).mkdir()
        model = ScriptedModel(lambda request: next((o for o in request.options if "the news" in o), None))
        cast = [hamlet.ann(memories=[news]), hamlet.bo(memories=[])]
        run = hamlet.live(tmp_path / name, cast, model, until="2026-05-04 09:00")
        assert column(run, "SELECT id FROM lines WHERE act = 'tell'")
        return column(run, "SELECT other FROM views WHERE resident = 'Bo Birch'")

    assert viewed("own", "I have bought a red canoe.") == ["Ann Ash"]
    assert viewed("other", "The old mill has burned down.") == []


def test_nobody_reflects_on_having_told_someone(day):
    notes = column(day, "SELECT request FROM calls WHERE purpose = 'wonder'")
    assert notes and not any("- I told " in each for each in notes)
