"""`--detail`, and the prompt budget that follows it."""

import json
from contextlib import closing
from pathlib import Path

import fake_server
import hamlet
import pytest
from studies import write_study

import town as package
from agents.core.detail import BRIEF, FULL
from agents.core.requests import Prompt, Request
from agents.mind import Mind
from agents.models import context_length
from agents.models.address import USUAL_KEY, Address
from agents.models.interface import AMPLE
from agents.models.local import BASE_MODEL, DEFAULT_MODEL
from agents.models.server import ServerModel
from agents.models.tuning import WORDING, Tuning, prompt_size
from agents.prompts.book import PromptBook
from town.runfile.editions import FIRST_VERSION

OLLAMA = {"/api/ps": {"models": [{"name": "other:latest", "context_length": 99}]}}
SHOWN = {
    "parameters": 'stop  "x"\nnum_ctx    8192',
    "model_info": {"general.architecture": "llama", "llama.context_length": 4096},
}


def listing(**fields):
    return {"/v1/models": {"data": [{"id": "words", "max_model_len": 512}, {"id": "fake", **fields}]}}


def lm_studio(*loaded):
    instances = [{"id": "fake", "config": {"context_length": each}} for each in loaded]
    return {
        "/api/v1/models": {
            "models": [{"key": "fake", "max_context_length": 10**5, "loaded_instances": instances}]
        }
    }


def asked(server, **tuning):
    with closing(ServerModel("fake", Address(server.url, USUAL_KEY), Tuning(**tuning))) as model:
        return model.context_length()


def recorded(run):
    fields = "json_extract(settings, '$.detail'), json_extract(settings, '$.prompt_tokens')"
    return hamlet.rows(run, f"SELECT {fields} FROM legs ORDER BY time, id")


@pytest.fixture
def start(town, tmp_path):
    scenario = hamlet.write_scenario(tmp_path, start="2026-05-04 08:00", until="2026-05-04 08:10")
    return lambda out, *more: town("run", scenario, "--headless", "--out", out, *more)


@pytest.fixture
def books(monkeypatch):
    """The detail of each prompt that has been filled in."""
    details, fill = [], PromptBook.fill
    monkeypatch.setattr(
        PromptBook, "fill", lambda book, *a, **k: details.append(book.detail) or fill(book, *a, **k)
    )
    return details


@pytest.mark.parametrize(
    ("pages", "length"),
    [
        (listing(max_model_len=3000), 3000),
        (listing(meta={"n_ctx": 3000, "n_ctx_train": 10**5}), 3000),
        (listing(context_length=9000, top_provider={"context_length": 3000}), 3000),
        ({"/props?model=fake": {"default_generation_settings": {"n_ctx": 3000}}}, 3000),
        (lm_studio(3000), 3000),
        (OLLAMA | {"/api/show": SHOWN}, 4096),
        (OLLAMA | {"/api/show": SHOWN | {"parameters": ""}}, None),
        (lm_studio(), None),
        (listing(context_length=10**5, meta={"n_ctx_train": 10**5}), None),
        (
            listing(max_model_len="many", meta={"n_ctx": 0})
            | {"/api/ps": b"<html>", "/props?model=fake": [1]},
            None,
        ),
    ],
)
def test_the_context_is_what_a_model_is_loaded_with_and_never_what_it_was_trained_for(server, pages, length):
    server.pages |= pages
    assert asked(server) == length and not server.seen


def test_ollama_loads_the_model_before_it_is_asked_for_its_context(server):
    def load(handler):
        server.pages["/api/ps"] = {"models": [{"name": "fake:latest", "context_length": 4096}]}
        handler.reply(200, {"done": True, "done_reason": "load"})

    server.pages |= {"/api/ps": {"models": []}, "/api/generate": load}
    assert asked(server) == 4096


def test_a_silent_server_is_waited_for_once_and_a_hosted_one_is_not_asked(server, monkeypatch):
    server.pages["/api/ps"] = fake_server.stall
    assert asked(server, timeout=0.2) is None and "/api/v1/models" not in server.enquiries
    monkeypatch.setattr(context_length, "HOSTED", ("127.0.0.1",))
    server.enquiries.clear()
    assert asked(server) == AMPLE and "/api/ps" not in server.enquiries


def test_no_key_follows_an_enquiry_to_another_origin(server, monkeypatch):
    monkeypatch.setenv(USUAL_KEY, "hush-key-1234")
    monkeypatch.setenv("OPENAI_ORG_ID", "hush-org")
    with fake_server.serving() as other:
        other.pages |= listing(max_model_len=3000)
        elsewhere = [("Location", f"{other.url}/models")]
        server.pages["/v1/models"] = lambda handler: handler.reply(307, {}, elsewhere)
        assert asked(server) == 3000
        assert "hush" not in "".join(other.headers)


@pytest.mark.parametrize(
    ("detail", "context", "thinking", "budget"),
    [
        ("brief", 10**5, 0, 1500),
        ("brief", 1200, 0, 700),
        ("full", None, 0, 1500),
        ("full", 10**5, 2000, 6000),
        ("full", 4096, 1000, 2596),
        ("full", 4096, 8000, 1500),
    ],
)
def test_the_budget_leaves_room_for_the_answer_and_a_prompt_that_fills_its_room_is_not_cut(
    detail, context, thinking, budget
):
    assert Tuning(detail=detail, thinking_tokens=thinking).budget_within(context) == budget
    tuning = Tuning(detail=detail, prompt_tokens=budget)
    request = Request("write", Prompt("x" * tuning.allowances.room, "y" * WORDING))
    assert tuning.fitted(request) == request and prompt_size(request) > budget - 150


def test_a_server_gets_full_within_its_context_and_is_asked_only_when_something_changes(
    start, town, server, books, caplog
):
    server.pages |= listing(max_model_len=4096)
    assert start("a.run", *server.models)[0] == 0 and "a context of 4,096 tokens" in caplog.text
    assert set(books) == {Tuning(detail="full", prompt_tokens=3596).allowances}
    server.pages |= listing(max_model_len=10**5)
    for more in (
        [],
        ["--detail", "brief"],
        [],
        ["--detail", "full"],
        ["--prompt-tokens", 900],
        ["--detail", "brief"],
    ):
        assert town("resume", "a.run", "--headless", "--for", "1m", *server.models, *more)[0] == 0
    assert recorded("a.run") == [
        ("full", 3596),
        ("brief", 1500),
        ("full", 6000),
        ("full", 900),
        ("brief", 900),
    ]
    server.headers.clear()
    assert hamlet.verifies("a.run") and not server.headers


def test_a_local_run_is_brief_and_minds_change_detail_at_the_moment_of_a_fork(
    start, town, scripted, monkeypatch
):
    seen, notice = set(), Mind.notice
    monkeypatch.setattr(Mind, "notice", lambda m, p: seen.add((m.now, m.detail.name)) or notice(m, p))
    scripted.context_length = lambda: 2500
    start("a.run")
    fork = ("fork", "a.run", "--headless", "--at", "2026-05-04 08:05", "--for", "1h")
    seen.clear()
    assert town(*fork, "--out", "b.run", "--detail", "full")[0] == 0
    assert recorded("b.run") == [("brief", 1500), ("full", 2000)] and hamlet.verifies("b.run")
    assert {(now >= hamlet.at("08:05"), name) for now, name in seen} == {(False, "brief"), (True, "full")}


def test_a_fork_to_a_server_keeps_the_detail_and_learns_the_budget(start, town, server):
    start("a.run", *server.flags)
    server.pages["/v1/models"] = {"data": [{"id": "small", "max_model_len": 1400}]}
    fork = ("fork", "a.run", "--headless", "--at", "2026-05-04 08:05", "--out", "b.run")
    status, _, err = town(*fork, "--detail", "full")
    assert status == 2 and "Give --base-url again" in err
    assert town(*fork, *server.models, "--model", "small")[0] == 0
    assert recorded("b.run") == [("brief", 1500), ("brief", 900)]


def test_interviews_a_standalone_mind_and_a_preview_have_the_detail(start, town, server, books):
    server.pages |= listing(max_model_len=10**5)
    start("a.run", *server.flags)
    options = {"model": "fake", "base_url": server.url, "embed_model": "words", "embed_url": server.url}
    full = Tuning(detail="full", prompt_tokens=6000).allowances
    assert full.memories == FULL.memories and set(books) == {Tuning().allowances}
    books.clear()
    Path("drinks.yaml").write_text("questions: [{ask: Which drink, choices: [Tea, Coffee]}]")
    with package.open_run("a.run", detail="full", **options) as run:
        run.survey("drinks.yaml")
    assert set(books) == {full}
    books.clear()
    server.pages |= listing(max_model_len=512)
    with package.Mind("Jo", about="Jo keeps bees.", **options) as jo:
        server.pages |= listing(max_model_len=10**5)  # it is not asked until the first thought
        jo.ask("What do you keep?", ["Bees", "Goats"])
    assert set(books) == {full}
    books.clear()
    town("prompts", "line", "--scenario", "scenario.yaml", "--resident", "Ann", "--detail", "full")
    assert set(books) == {full}


def test_a_study_has_a_detail_for_each_condition_and_keeps_the_one_it_was_given(town, server, inline):
    server.pages |= listing(max_model_len=4096)
    study = write_study({"rich": {"detail": "full"}, "plain": {}}, seeds=1)
    sweep = ("sweep", study, "--out", "out", "--for", "1m", *server.models)
    assert town(*sweep, "--detail", "brief")[0] == town(*sweep, "--seeds", 2)[0] == 0
    assert recorded("out/runs/rich-2.run") == [("full", 3596)]
    assert recorded("out/runs/plain-2.run") == [("brief", 1500)]
    assert "was made with another model" in town(*sweep, "--seeds", 2, "--detail", "full")[2]


def test_a_study_that_was_begun_on_the_earlier_default_model_goes_on_with_it(sweep):
    study = write_study({"plain": {}}, seeds=1)
    assert (
        sweep(study, "--for", "1m", "--model", BASE_MODEL)[0]
        == sweep(study, "--for", "1m", "--seeds", 2)[0]
        == 0
    )
    assert hamlet.column("out/runs/plain-2.run", "SELECT model FROM legs") == [BASE_MODEL]


def test_so_does_a_trial_of_the_first_release(town, scripted, monkeypatch):
    trial = ("trial", "reversal", "--episodes", 1, "--json")
    with monkeypatch.context() as earlier:
        earlier.setattr("town.trials.episode_keys.this_release", lambda: FIRST_VERSION)
        before = town(*trial, "--model", BASE_MODEL)[1]
    scripted.requests.clear()
    assert town(*trial)[1] == before and not scripted.requests
    assert DEFAULT_MODEL in town(*trial, "--out", "new.trial")[1]


def test_a_trial_keeps_its_detail_and_asks_nothing_when_it_is_done(town, server, books):
    server.pages |= listing(max_model_len=4096)
    trial = ("trial", "reversal", "--episodes", 1, *server.models)
    assert town(*trial, "--detail", "brief")[0] == 0 and {each.name for each in books} == {BRIEF.name}
    server.headers.clear()
    assert town(*trial)[0] == 0 and not server.headers
    books.clear()
    assert town(*trial, "--detail", "full")[0] == 0
    assert set(books) == {Tuning(detail="full", prompt_tokens=3596).allowances}


def test_an_evaluation_plays_at_the_detail_and_budget_of_its_server(town, server):
    server.pages |= listing(max_model_len=4096)
    cast = [{"name": name, "at": "cafe"} for name in ("Rolf Brandt", "Nina Vale")]
    scenario = {
        "start": "2026-05-04 09:00",
        "until": "2026-05-04 09:02",
        "places": ["cafe"],
        "residents": cast,
    }
    talks, shy = {"talks": {"who": "Nina", "to": "Rolf"}}, {"Nina": {"traits": "shy"}}
    twins = {"bold": {"expect": [talks]}, "shy": {"expect": [{"not": talks}], "residents": shy}}
    Path("case.yaml").write_text(json.dumps({"kind": "persona", "scenario": scenario, "twins": twins}))
    status, out, err = town("evaluate", "case.yaml", "--json", *server.models)
    assert status == 0 and json.loads(out)["detail"] == "full", err
    assert [recorded(run) for run in Path("evaluation").rglob("*.run")] == [[("full", 3596)]] * 2


def test_check_estimates_both_details_and_another_is_refused(town):
    estimate = json.loads(town("check", "morning", "--json", "--price-in", 1, "--price-out", 1)[1])[
        "estimate"
    ]
    assert estimate["full"]["tokens"] > estimate["tokens"] and estimate["full"]["cost"] > estimate["cost"]
    assert "With --detail full" in town("check", "morning")[1]
    for command in (["run", "morning"], ["prompts"], ["sweep", write_study({"a": {"detail": "lavish"}})]):
        status, _, err = town(*command, *(["--estimate"] if "sweep" in command else ["--detail", "lavish"]))
        assert status == 2 and "brief or full" in err
