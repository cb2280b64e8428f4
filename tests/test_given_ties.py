"""A resident's key `ties` in a scenario."""

import json
import re
from pathlib import Path

import hamlet
import pytest
from hamlet import ann, bo, column, cy, rows
from scripted import ScriptedJudge

from agents.core.kinship import KINDS
from town.scenario.loading import load

EARLY = "2026-05-04 06:05"
SCENARIO = """\
name: Lane
start: 2026-05-04 08:00
places: [cafe]
residents:
  - name: Omar Vale
  - name: Rolf Berg
  - name: Ada Vale
    ties:
      Omar: My husband
      {}
"""


def standing(run, name, other):
    query = "SELECT kind, closeness, feeling FROM ties WHERE resident = ? AND other = ? ORDER BY id"
    return rows(run, query, name, other)[-1]


def test_a_plain_word_needs_no_judge_and_a_kinship_reaches_the_other_side(tmp_path):
    cast = [ann(ties={"bo": "Husband", "Cy": "friend"}), bo(), cy()]
    run = hamlet.live(tmp_path, cast, judge=(judge := ScriptedJudge()), until=EARLY)
    assert standing(run, "Ann Ash", "Bo Birch") == standing(run, "Bo Birch", "Ann Ash") == ("spouse", 0.9, 0)
    assert standing(run, "Ann Ash", "Cy Cedar") == ("friend", 0.6, 0)
    assert not any("Cy" in each.premise for each in judge.asked)
    assert not rows(run, "SELECT * FROM ties WHERE resident = 'Cy Cedar'")


def test_the_word_is_read_by_the_judge_and_reaches_speech_but_is_no_news(tmp_path):
    judge = ScriptedJudge(lambda text, claim: ("chum" in text and claim.endswith("'s friend.")) or None)
    cast = [ann(ties={"Bo": "old chum and friend"}), bo(), cy()]
    run = hamlet.live(tmp_path, cast, judge=judge, until="2026-05-04 09:00")
    assert column(run, "SELECT text FROM memories WHERE kind = 'seed'") == [
        "Bo Birch is my old chum and friend."
    ]
    assert standing(run, "Ann Ash", "Bo Birch")[0] == "friend"
    assert column(run, "SELECT id FROM calls WHERE purpose = 'say' AND request LIKE '%Ann''s old chum%'")
    assert not rows(run, "SELECT * FROM news WHERE text LIKE '%chum%'") and hamlet.verifies(run)


def test_what_is_given_stands_at_the_start_and_changes_with_what_happens(tmp_path):
    judge = ScriptedJudge(lambda text, claim: ("Bo" in text and " warmly " in claim) or None)
    memories = ["Bo Birch is my sibling.", {"text": "Bo Birch sang to me.", "kind": "observation"}]
    tie = {"is": "boss", "feeling": -0.6, "closeness": 0}
    cast = [ann(about="Ann is fond of Bo Birch.", memories=memories, ties={"Bo": tie}), bo()]
    whisper = {"at": "2026-05-04 07:10", "whisper": {"to": "Ann", "text": "Bo Birch mended my roof."}}
    run = hamlet.live(tmp_path, cast, judge=judge, events=[whisper], until="2026-05-04 07:20")
    query = "SELECT time, kind, closeness, feeling FROM ties WHERE resident = 'Ann Ash' ORDER BY id"
    assert [row[1:] for row in rows(run, query) if row[0] < "2026-05-04T07"][-1] == ("boss", 0, -0.6)
    assert standing(run, "Ann Ash", "Bo Birch")[2] > 0
    assert standing(run, "Bo Birch", "Ann Ash")[0] == "employee"


def test_numbers_alone_make_no_memory_and_outlast_a_kinship_from_the_other_side(tmp_path):
    cast = [ann(ties={"Bo": "brother"}), bo(ties={"Ann": {"closeness": 0.1, "feeling": -1}})]
    run = hamlet.live(tmp_path, cast, until=EARLY)
    assert standing(run, "Bo Birch", "Ann Ash") == ("sibling", 0.1, -1)
    seeds = column(run, "SELECT text FROM memories WHERE kind = 'seed'")
    assert seeds == ["Bo Birch is my brother.", "Ann Ash is my sibling."]


def test_check_shows_each_tie(town):
    Path("s.yaml").write_text(SCENARIO.format("ROLF: {is: landlord, feeling: -0.6}"), "utf-8")
    assert [
        (each["text"], each["read_as"])
        for each in json.loads(town("check", "s.yaml", "--json")[1])["readings"]
    ] == [
        ("Omar Vale is my husband.", "a tie: spouse"),
        ("Rolf Berg is my landlord.", "a tie: its kind is left to the judge, feeling -0.6"),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Rolv: boss", "Rolf Berg"),
        ("Ada: friend", "ties Ada Vale to themselves"),
        ("Omar Vale: boss", "Omar Vale is given twice"),
        ("Rolf:", "say what they are"),
        ("Rolf: 0.5", "name the number"),
        ("Rolf: [boss]", "should be a mapping"),
        ("Rolf: {feeling: -2}", "greater than or equal to -1"),
        ("Rolf: {closeness: nan}", "finite"),
        ("Rolf: {felling: 1}", "feeling"),
    ],
)
def test_a_mistake_is_named_with_its_line(town, line, message):
    Path("s.yaml").write_text(SCENARIO.format(line), "utf-8")
    status, _, error = town("check", "s.yaml")
    assert status == 2 and "s.yaml:10:" in error and message in " ".join(error.split())


def test_a_scenario_with_no_ties_is_stored_without_the_key(tmp_path):
    assert '"ties"' not in load(str(hamlet.write_scenario(tmp_path))).scenario.model_dump_json()


def test_the_manual_lists_every_plain_word_with_its_closeness():
    page = (Path(__file__).parents[1] / "docs" / "scenarios.md").read_text("utf-8")
    table = re.findall(r"^\| (`.*`) \| (0\.\d) \|", page, re.M)
    listed = {word: float(number) for words, number in table for word in re.findall(r"`(.*?)`", words)}
    assert listed == {word: each.closeness for each in KINDS.values() for word in (each.name, *each.finer)}
