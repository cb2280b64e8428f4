"""A resident can have a language model of their own."""

import json
from pathlib import Path

import fake_server
import hamlet
import pytest
from hamlet import PICNIC, ann, bo, column, cy, rows
from scripted import ScriptedModel
from studies import message, table, write_study

import town as api
from agents.models.address import USUAL_KEY
from agents.models.routing import members
from town.inference.options import ModelOptions
from town.runfile.segments import Segment
from town.scenario.loading import load

LARGE = {"model": "large", "server": "Big"}
WHO_ANSWERED = "SELECT DISTINCT resident, answered_by FROM calls ORDER BY resident"
BO_ON_LARGE = [("Ann Ash", "fake"), ("Bo Birch", "large"), ("Cy Cedar", "fake")]
FORK = ("fork", "a.run", "--at", "2026-05-04 07:35", "--out", "b.run", "--headless", "--for", "10m")


def write(*cast):
    cast = cast or (ann(memories=[PICNIC]), bo(**LARGE), cy())
    return hamlet.write_scenario(Path(), list(cast), start="2026-05-04 07:30")


def models_seen(server):
    return {body["model"] for body in server.chats()}


@pytest.fixture
def big():
    with fake_server.serving() as running:
        running.named = ["--server", f"big={running.url}"]
        yield running


@pytest.fixture
def run(town, server):
    write()
    return lambda *more: town(
        "run", "scenario.yaml", "--headless", "--for", "10m", "--out", "a.run", *server.flags, *more
    )


@pytest.fixture
def loaded(monkeypatch):
    """The local models that have been made, which are stand-ins."""
    made = []

    class Local:
        def __new__(cls, name):
            made.append(model := ScriptedModel(batched=True))
            model.name = name
            return model

    monkeypatch.setattr("town.inference.options.LocalModel", Local)
    return made


def test_all_of_their_questions_go_to_it_through_a_resume_and_a_fork(run, town, server, big):
    assert run(*big.named, "--weighty-model", "wise", "--for", "90m")[0] == 0
    again = (*server.flags, *big.named)
    assert town("resume", "a.run", "--headless", "--for", "10m", "--temperature", 0.3, *again)[0] == 0
    assert len(big.chats()) == len(rows("a.run", "SELECT * FROM calls WHERE resident = 'Bo Birch'"))
    assert town(*FORK, "--seed", 2, "--model", "other", *again[2:])[0] == 0
    for path in ("a.run", "b.run"):
        assert column(path, "SELECT DISTINCT answered_by FROM calls WHERE resident = 'Bo Birch'") == ["large"]
        assert town("verify", path)[0] == 0 and big.url.encode() not in Path(path).read_bytes()
    attending = set(rows("a.run", "SELECT resident, answered_by FROM calls WHERE purpose = 'attend'"))
    assert {("Bo Birch", "large"), ("Cy Cedar", "wise")} <= attending
    assert models_seen(big) == {"large"} and models_seen(server) == {"fake", "wise", "other"}


def test_residents_who_name_one_local_model_share_a_copy(run, loaded):
    write(ann(model="tiny"), bo(model="tiny", server="Local"), cy())
    assert run()[0] == 0
    (tiny,) = loaded
    assert {request.resident for request in tiny.requests} == {"Ann Ash", "Bo Birch"}
    assert rows("a.run", WHO_ANSWERED) == [("Ann Ash", "tiny"), ("Bo Birch", "tiny"), ("Cy Cedar", "fake")]


def test_a_missing_address_is_refused_before_anything_is_written(run, town, server, big):
    status, _, error = run()
    assert status == 2 and "Bo Birch's model" in error and "--server big=URL" in error
    assert not Path("a.run").exists() and not server.seen
    run(*big.named)
    before = Path("a.run").read_bytes()
    for command in (("resume", "a.run", "--headless", "--for", "1h"), FORK):
        status, _, error = town(*command, *server.flags)
        assert status == 2 and "--server big=URL" in error
    assert Path("a.run").read_bytes() == before and not Path("b.run").exists()


def test_an_interview_asks_their_model_and_needs_only_that_address(run, town, server, big):
    run(*big.named)
    Path("q.yaml").write_text("questions: [{ask: Tea or coffee, choices: [tea, coffee]}]", "utf-8")
    asking = ("--questionnaire", "q.yaml", *server.flags)
    server.seen.clear()
    big.seen.clear()
    assert "--server big=URL" in town("interview", "a.run", "all", *asking)[2] and not server.chats()
    assert town("interview", "a.run", "Bo", *asking, *big.named)[0] == 0
    assert big.chats() and not server.chats()
    assert town("interview", "a.run", "Cy", *asking)[0] == 0 and server.chats()


def test_python_takes_dicts_and_each_server_gets_only_its_own_key(town, server, big, monkeypatch):
    monkeypatch.setenv(USUAL_KEY, "hush-main-key")
    monkeypatch.setenv("BIG_KEY", "hush-big-key")
    options = {"model": "fake", "base_url": server.url, "embed_model": "words", "embed_url": server.url}
    options |= {"server": {"big": big.url}}
    api.run(write(), "a.run", span="5m", **options).close()
    assert not any("hush" in headers for headers in big.headers)
    big.seen.clear()
    api.resume("a.run", span="1h", **options, server_key_env={"big": "BIG_KEY"}).close()
    assert {key for *_, key in big.seen} == {"Bearer hush-big-key"}
    assert not any("hush-big" in headers for headers in server.headers)


def test_it_has_its_own_price_and_the_command_that_continues_names_its_server(run, big):
    capped = (*big.named, "--for", "3h", "--max-cost", 0.5, "--price-in", 0, "--price-out", 0)
    status, _, error = run(*capped)
    assert status == 2 and "--price large=IN,OUT" in error
    status, _, error = run(*capped, "--price", "large=1000,2000")
    assert status == 3 and " ".join(big.named) in error
    assert 0 < len(big.chats()) * (50 * 1000 + 5 * 2000) / 1e6 <= 0.5


def test_the_prompt_budget_fits_the_model_that_reads_least(run, big):
    big.pages["/v1/models"] = {"data": [{"id": "large", "max_model_len": 1400}]}
    assert run(*big.named, "--for", "1m")[0] == 0
    assert column("a.run", "SELECT json_extract(settings, '$.prompt_tokens') FROM legs") == [900]


def test_a_cluster_runs_a_resident_s_local_model_beside_a_served_main_one(town, server):
    options = ModelOptions(model="fake", base_url=server.url, ray="auto")
    segment, _ = options.first_segment(0, 1, load(write(ann(model="tiny"), bo())).scenario.residents)
    kinds = [type(each).__name__ for each in members(options.language_model(segment))]
    assert kinds == ["ServerModel", "ClusterModel"]


def test_the_estimate_prices_each_resident_s_calls_by_their_model(town):
    def estimate(*prices):
        return json.loads(town("check", "scenario.yaml", "--json", *prices)[1])["estimate"]

    write(ann(model="tiny"), bo(**LARGE), cy())
    main, own = ("--price-in", 1e6, "--price-out", 1e6), ("--price", "large=2e6,2e6")
    third = estimate()["tokens"] / 3
    assert estimate(*main)["cost"] == pytest.approx(third, rel=0.05)
    assert estimate(*main, *own)["cost"] == pytest.approx(3 * third, rel=0.05)
    out = " ".join(town("check", "scenario.yaml", *main)[1].split())
    assert "large, which needs --server big=URL" in out and "without large" in out


@pytest.mark.parametrize(
    ("cast", "cause"),
    [
        ([bo(server="big")], "give 'model' too"),
        ([bo(model="large", server="http://localhost:8000/v1")], "a name here, and no address"),
        ([bo(model="fake")], "both local and on a server"),
        ([hamlet.resident(f"{a}o Ash", "Ash house", model=a) for a in "BJLMV"], "at most 4 different local"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused(run, cast, cause):
    write(*cast)
    status, _, error = run()
    assert status == 2 and cause in " ".join(error.split()) and not Path("a.run").exists()


def test_nothing_more_is_stored_where_no_resident_has_one(day):
    (scenario,) = column(day, "SELECT content FROM setting WHERE part = 'scenario'")
    assert not {"model", "server"} & json.loads(scenario)["residents"][0].keys()
    assert "own_models" not in column(day, "SELECT settings FROM legs")[0]
    assert "own_models" not in Segment(0, 1, "small").chosen()


def test_a_study_s_condition_gives_one_to_a_resident_in_its_runs_and_measures(town, server, big, inline):
    own = {"residents": {"Bo": LARGE}}
    conditions = {"plain": {}, "own": own, "told": own | message("It will rain.", "2026-05-04 07:35")}
    measure = {"name": "drink", "questions": [{"ask": "Tea or coffee?", "choices": ["tea", "coffee"]}]}
    study = write_study(conditions, seeds=1, measures=[measure])
    sweep = ("sweep", study, "--out", "out", "--for", "10m", *server.flags)
    status, _, error = town(*sweep)
    assert status == 2 and "--server big=URL" in error and not Path("out").exists()
    assert json.loads(town(*sweep, *big.named, "--estimate", "--json", "--price", "large=9,9")[1])["cost"] > 0
    assert town(*sweep, *big.named)[0] == town(*sweep, *big.named)[0] == town("verify", "out")[0] == 0
    assert [row["shares"] for row in table()] == ["", "", "own"]
    assert rows("out/runs/told-1.run", WHO_ANSWERED) == BO_ON_LARGE
    measured = "SELECT DISTINCT model FROM calls ORDER BY model"
    assert column("out/runs/own-1.interviews", measured) == ["fake", "large"]
    assert column("out/runs/plain-1.interviews", measured) == ["fake"]


def test_a_study_that_moves_the_main_model_gives_that_server_no_key(town, server, big, inline, monkeypatch):
    monkeypatch.setenv(USUAL_KEY, "hush-main-key")
    study = write_study({"a": {"server": "big", "residents": {"Bo": LARGE}}}, seeds=1)
    assert town("sweep", study, "--out", "out", "--for", "2m", *server.flags, *big.named)[0] == 0
    assert models_seen(big) == {"fake", "large"} and not any("hush" in each for each in big.headers)
