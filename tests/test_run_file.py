"""Verifying a recording, going on when a release has changed, and refusing what is no run."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import hamlet
import pytest
from hamlet import advance, column, edit, rows, story

from agents.prompts import daily as prompts
from town.errors import BadInput
from town.inference.limits import Limits
from town.runfile.file import RunFile
from town.runfile.migrations import FORMAT
from town.runfile.segments import read_segments
from town.runs import creation

RUNS = Path(__file__).with_name("runs")
AS_A_VIEW = "ALTER TABLE news RENAME TO old; CREATE VIEW news AS SELECT * FROM old"


def reword(monkeypatch):
    monkeypatch.setattr(prompts, "ACTIVITY", replace(prompts.ACTIVITY, text=f"Now. {prompts.ACTIVITY.text}"))


def assert_history_intact(before, run):
    after = story(run)
    for table, old in before.items():
        width = -1 if table == "memories" else None  # a rating may still have been to come
        assert [row[:width] for row in after[table][: len(old)]] == [row[:width] for row in old]
    assert len(after["events"]) > len(before["events"])


def test_a_recording_verifies_and_is_left_untouched(town, copy):
    before = copy.read_bytes()
    assert town("verify", copy) == (0, "2026-05-04 06:00 to 2026-05-04 23:00: identical.\n", "")
    assert json.loads(town("verify", copy, "--json")[1])["identical"] is True
    assert copy.read_bytes() == before


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        (
            "UPDATE events SET text = 'juggling' WHERE id IN (12, 40)",
            "row 12 of events is recorded with text 'jug",
        ),
        (
            "UPDATE ratings SET importance = 10 WHERE id = 3",
            "row 3 of ratings is recorded with importance 10",
        ),
        ("UPDATE recalled SET score = 9 WHERE id = 2", "row 2 of recalled is recorded with score 9.0"),
        ("UPDATE calls SET reply = ' juggling.' WHERE purpose = 'activity'", "juggling"),
        ("UPDATE calls SET outcome = 'default' WHERE id = 4", "is recorded with outcome 'default'"),
        ("DELETE FROM calls WHERE id = 20", "call 20 "),
        ("DELETE FROM lines WHERE id = 3", "row 3 of lines is not recorded"),
        ("DELETE FROM embeddings WHERE text LIKE '%canoe%'", "canoe.' comes up, and is not recorded"),
        (
            "INSERT INTO inputs VALUES (1, '2026-05-04T09:00:00', 'whisper', 'Bo Birch', 'Hi', 0, 1, NULL)",
            "row 1 of inputs",
        ),
        (
            "INSERT INTO inputs VALUES (1, '2027-01-01T09:00:00', 'whisper', 'Bo Birch', 'Hi', 0, 1, NULL)",
            "row 1 of inputs",
        ),
    ],
)
def test_verify_names_the_first_difference(town, copy, tampering, named):
    edit(copy, tampering)
    status, out, _ = town("verify", copy)
    assert status == 1
    assert named in out


@pytest.mark.parametrize("moment", ["06:04", "08:01:30", "14:58", "22:30"])
def test_after_an_upgrade_a_run_goes_on_from_its_recorded_state(fresh, upgrade, caplog, moment):
    before = story(upgrade(advance(fresh, until=hamlet.at(moment))))
    advance(fresh, until=hamlet.at("2026-05-05 07:10"))
    assert "goes on from the state recorded at" in caplog.text
    assert_history_intact(before, fresh)
    assert sorted(rows(fresh, "SELECT resident, standing FROM commitments")) == [
        (name, standing) for name in ("Ann Ash", "Bo Birch", "Cy Cedar") for standing in ("accepted", "kept")
    ]
    told = rows(fresh, "SELECT source, value FROM lines, json_each(listeners) WHERE source IS NOT NULL")
    assert len(set(told)) == len(told)
    assert hamlet.place_at(fresh, "Bo Birch", "2026-05-05 03:00") == "Birch house:bedroom"


def test_a_run_taken_up_from_its_record_keeps_its_plans_and_repeats_from_there(
    town, fresh, upgrade, tmp_path
):
    upgrade(advance(fresh, until=hamlet.at("11:00")))
    planned = column(fresh, "SELECT entries FROM plans WHERE level = 'day' AND resident = 'Bo Birch'")[-1]
    staged = shutil.copyfile(fresh, tmp_path / "staged.run")
    advance(staged, until=hamlet.at("13:00"))
    assert story(advance(staged, until=hamlet.at("18:00"))) == story(advance(fresh, until=hamlet.at("18:00")))
    assert len(rows(staged, "SELECT * FROM legs")) == 2
    revisions = "SELECT entries FROM plans WHERE level = 'day' AND resident = 'Bo Birch' AND time < ?"
    plans = [json.loads(entries) for entries in column(fresh, revisions, "2026-05-04T11:00:02")]
    assert plans[-1][-3:] == json.loads(planned)[-3:]
    status, out, _ = town("verify", staged)
    assert (status, out.count("different."), out.count("taken up from the recorded state: identical")) == (
        1,
        1,
        1,
    )


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_run_of_each_format_opens_and_continues(town, tmp_path, version):
    run = shutil.copyfile(RUNS / f"format-{version}.run", tmp_path / "old.run")
    before = story(run)
    assert town("watch", run, "--screenshot", "a.png")[0] == 0
    assert_history_intact(before, advance(run, until=hamlet.at("16:00")))
    assert hamlet.place_at(run, "Bo Birch", "15:00") == "Willow Park:park"


def cut_short(path):
    path.write_bytes(path.read_bytes()[:100_000])


def garble_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE news", b"CREATE \xffABLE news"))


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:150_000] + b"\xff" * 20_000 + content[170_000:])


@pytest.mark.parametrize(
    "command", [["resume", "--for", "1h"], ["verify"], ["fork", "--at", "2026-05-04 09:00", "--out", "b.run"]]
)
@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: edit(path, f"PRAGMA user_version = {FORMAT + 1}"), "from a newer release"),
        (lambda path: edit(path, "PRAGMA application_id = 0"), "is not a run file"),
        (lambda path: path.write_text("name: a scenario\n" * 99), "is not a run file"),
        (lambda path: path.write_text(""), "is not a run file"),
        (cut_short, "is damaged"),
        (scribble, "is damaged"),
        (lambda path: edit(path, "DROP TABLE lines"), "table 'lines' is missing"),
        (lambda path: edit(path, "UPDATE run SET value = 'noon' WHERE key = 'clock'"), "is damaged"),
        (lambda path: edit(path, "DELETE FROM legs"), "is damaged"),
        (lambda path: edit(path, AS_A_VIEW), "table 'news' is missing or altered"),
        (garble_the_schema, "its list of tables cannot be read"),
    ],
)
def test_a_newer_damaged_or_foreign_file_is_refused_and_left_as_it_is(town, copy, command, harm, message):
    harm(copy)
    before = copy.read_bytes()
    status, _, err = town(command[0], copy, *command[1:])
    assert (status, copy.read_bytes() == before) == (2, True)
    assert message in err


def test_an_analysts_own_tables_do_no_harm(copy):
    edit(copy, "CREATE TABLE notes (text); CREATE INDEX by_text ON events (text)")
    assert hamlet.verifies(advance(copy, until=hamlet.at("2026-05-05 08:00")))


def test_the_manual_gives_every_table_and_column_and_a_query_that_works(day):
    page = (Path(__file__).parents[1] / "docs" / "run-file.md").read_text(encoding="utf-8")
    for table in column(day, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"):
        assert f"`{table}({', '.join(column(day, 'SELECT name FROM pragma_table_info(?)', table))})`" in page
    query = page.split("```sql")[1].split("```")[0].replace("concert", "canoe")
    assert rows(day, query)[0][1] == "Ann Ash"


def test_missing_rows_are_damage_and_not_an_upgrade(copy):
    edit(copy, "DELETE FROM memory_records WHERE id = 9")
    with pytest.raises(BadInput, match="rows are missing from its table 'memory_records'"):
        advance(copy, until=hamlet.at("2026-05-05 08:00"))


def test_a_fork_after_a_prompt_change_still_reuses_the_questions_that_did_not_change(
    day, tmp_path, monkeypatch
):
    reword(monkeypatch)
    with RunFile.open(day) as source:
        segment = replace(read_segments(source)[0], time=hamlet.at("06:30"))
        creation.fork(source, tmp_path / "b.run", source.setting(), segment, [], hamlet.at("08:00"), Limits())
    reused = "SELECT DISTINCT purpose FROM calls WHERE reused AND time > '2026-05-04T06:30'"
    assert "steps" in column(advance(tmp_path / "b.run"), reused)
