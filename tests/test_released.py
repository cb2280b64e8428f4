"""What the release b1fa8c0 stored opens whole, can be analysed, and goes on.

Prompts and rules change between releases, so nothing here expects an old record to repeat.
"""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from hamlet import column, rows, story
from studies import Inline, table
from test_recovery import assert_stays_whole
from test_run_file import assert_history_intact

from town import open_run
from town.runfile.editions import FIRST_VERSION
from town.trials.ledger import Ledger

ARCHIVE = Path(__file__).with_name("released") / "b1fa8c0.tar.xz"
COUNTED = ("calls", "events", "lines", "memories", "commitments", "errands", "inputs")
COUNTS = {
    "small.run": (102, 114, 21, 70, 3, 6, 2),
    "killed.run": (140, 186, 33, 117, 6, 6, 1),
    "study/runs/quiet-1.run": (82, 73, 19, 47, 3, 0, 0),
    "study/runs/told-2.run": (85, 77, 20, 53, 3, 0, 3),
}
PAID = "SELECT id, request, reply FROM calls ORDER BY id"


@pytest.fixture(autouse=True)
def stored(town, tmp_path):
    """Unpacks it into the working directory, and gives a second copy, for SQLite alone to read."""
    with tarfile.open(ARCHIVE) as archive:
        for member in (each for each in archive if each.isfile()):
            content = archive.extractfile(member).read()
            for path in (tmp_path / member.name, tmp_path / "as stored" / member.name):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    return tmp_path / "as stored"


@pytest.mark.parametrize("name", COUNTS)
def test_a_run_opens_with_every_row_and_value(stored, name):
    run = open_run(name)
    assert tuple(len(run.table(each)) for each in COUNTED) == COUNTS[name]
    for each in (*COUNTED, "memory_sources", "recalled", "plans", "routes", "transfers", "legs"):
        columns = column(stored / name, "SELECT name FROM pragma_table_info(?)", each)
        read = [tuple(row[key] for key in columns) for row in run.table(each)]
        assert read == rows(stored / name, f"SELECT * FROM {each}")


def test_a_run_keeps_its_talk_commitments_errand_and_whisper():
    run = open_run("small.run")
    assert (run.residents, str(run.end)) == (["Ann Ash", "Bo Birch", "Cy Cedar"], "2026-05-04 12:00:00")
    assert run.table("lines")[1]["text"] == "Bo, I am holding a picnic at Willow Park today at 3 pm."
    assert {(row["standing"], row["place"]) for row in run.table("commitments")} == {
        ("accepted", "Willow Park:park")
    }
    errand = [row["standing"] for row in run.table("errands") if row["resident"] == "Bo Birch"]
    assert errand == ["open", "begun", "done"]
    assert [row["text"] for row in run.memories("Cy", kind="whisper")] == [
        "The ferry stops running on Friday."
    ]


@pytest.mark.parametrize("name", ["small.run", "killed.run"])
def test_a_run_can_be_analysed(town, server, name):
    for command in (
        ["explain", name, "Bo"],
        ["measures", name],
        ["report", name, "--out", "report.html"],
        ["export", name, "--out", "tables"],
        ["watch", name, "--screenshot", "town.png"],
        ["interview", name, "Bo", "Who is holding a picnic?", *server.models],
    ):
        status, _, err = town(*command)
        assert status == 0, err
    assert town("verify", name)[0] in (0, 1)
    with open_run(name, embed_url=server.url) as run:
        assert "picnic" in run.memories("Bo", "picnic")[0]["text"]
        knowers = {link["resident"] for link in run.trace("the picnic at Willow Park")["links"]}
    assert knowers == {"Ann Ash", "Bo Birch", "Cy Cedar"}


@pytest.mark.parametrize("name", ["small.run", "killed.run"])
def test_a_run_resumes_and_keeps_its_history_and_all_that_was_paid_for(town, server, stored, name):
    status, _, err = town("resume", name, "--until", "2026-05-04 20:00", "--headless", *server.models)
    assert status == 0, err
    assert_history_intact(story(stored / name), name)
    assert set(rows(stored / name, PAID)) <= set(rows(name, PAID))
    kept = column(name, "SELECT resident FROM commitments WHERE standing = 'kept' AND time < '2026-05-04T19'")
    assert set(kept) == {"Ann Ash", "Bo Birch", "Cy Cedar"}


def test_the_killed_run_has_calls_that_are_only_in_its_log():
    assert len(rows(shutil.copyfile("killed.run", "alone.run"), PAID)) == 113


@pytest.mark.parametrize("backup", ["backups/at-rest.run", "backups/live.run", "small.run"])
def test_a_backup_that_is_copied_over_the_killed_run_stays_whole(town, server, backup):
    assert_stays_whole(town, Path("killed.run"), backup, *server.models)


@pytest.mark.parametrize("name", ["small.run", "killed.run"])
def test_a_run_forks_and_shares_its_past(town, server, stored, name):
    fork = ["fork", name, "--at", "2026-05-04 10:00", "--for", "1h", "--out", "fork.run", "--headless"]
    status, _, err = town(*fork, "--whisper", "Bo: A storm is coming.", *server.models)
    assert status == 0, err
    past = "SELECT id, time, resident, text FROM events WHERE time < '2026-05-04T10:00'"
    assert rows("fork.run", past) == rows(stored / name, past)
    assert open_run("fork.run").memories("Bo", kind="whisper")[-1]["text"] == "A storm is coming."


@pytest.fixture
def go_on(town, server, monkeypatch):
    monkeypatch.setattr("town.studies.sweeping.Processes", Inline)

    def sweep(*more):
        status, _, err = town("sweep", "study.yaml", "--out", "study", *server.models, *more)
        assert status == 0, err

    return sweep


def assert_keeps(old, new):
    """Each old row is among the new, which may have more columns."""
    assert old and all(any(row.items() <= each.items() for each in new) for row in old)


def test_a_finished_study_keeps_its_figures_and_answers_and_pays_for_nothing(go_on, server, stored):
    go_on()
    assert not server.chats()
    for name in ("results", "answers", "summary"):
        assert_keeps(table(name, stored / "study"), table(name, "study"))
    told = table("results", "study")[1]
    assert (told["shares"], told["believes"], told["questionnaire trust"]) == ("quiet", "3", "1")


def test_a_study_goes_on_with_more_seeds(go_on, stored):
    go_on("--seeds", 3)
    assert [row["status"] for row in table("results", "study")] == ["done"] * 6
    for name in ("results", "answers"):
        assert_keeps(table(name, stored / "study"), table(name, "study"))


def test_a_study_goes_on_to_a_later_end(go_on, stored):
    go_on("--until", "2026-05-04 16:00")
    for name in ("study/runs/quiet-1.run", "study/runs/told-2.run"):
        assert_history_intact(story(stored / name), name)
    assert [row["believes heard"] for row in table("results", "study")] == ["0", "3", "0", "3"]


def test_checking_a_study_gives_a_verdict_and_keeps_its_figures(town, stored):
    assert town("verify", "study")[0] in (0, 1)
    assert_keeps(table("results", stored / "study"), table("results", "study"))


def test_a_trial_keeps_its_episodes_and_goes_on_with_more(town, server, stored, caplog):
    status, out, err = town("trial", "reflexion", "--episodes", 3, "--json", *server.models)
    assert (status, json.loads(out)["episodes"]) == (0, 3)
    assert [f"Episode {number}" in err for number in (1, 2, 3)] == [False, False, True]
    assert "2 of these 3 episodes were made by an earlier release" in caplog.text + err
    old, new = (json.loads((folder / "reflexion.trial").read_bytes()) for folder in (stored, Path()))
    assert len(old) == 2 and old.items() < new.items()


def test_episodes_of_a_task_that_has_changed_never_share_a_mean_with_new_ones(town, scripted, monkeypatch):
    def played(episodes):
        status, _, err = town("trial", "react", "--episodes", episodes)
        assert status == 0
        return err.count("Episode ")

    with monkeypatch.context() as earlier:
        earlier.setattr("town.trials.episode_keys.this_release", lambda: FIRST_VERSION)
        assert played(2) == 2
    assert [played(2), played(3), played(3)] == [0, 3, 0]
    assert len(Ledger(Path("react.trial")).episodes) == 5
