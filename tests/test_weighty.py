"""A second, larger model takes the weighty questions."""

import fake_server
import hamlet
import pytest
from hamlet import at, column, rows
from scripted import ScriptedModel
from studies import Inline, write_study

from agents.core.questions import WEIGHTY
from agents.models.routing import ModelSpec, Router, Routes

ASKED = "SELECT DISTINCT purpose FROM calls WHERE answered_by = ?"


def served(server):
    return "--base-url", server.url, "--embed-url", server.url, "--detail", "brief"


def started(town, server, tmp_path, *more):
    scenario, names = hamlet.write_scenario(tmp_path), ("--model", "small", "--embed-model", "words")
    return town(
        "run", scenario, "--headless", "--for", "3h", "--out", "a.run", *names, *served(server), *more
    )


def test_each_server_is_sent_its_own_questions_and_the_run_resumes_and_verifies(town, server, tmp_path):
    with fake_server.serving() as other:
        second = ("--weighty-url", other.url)
        assert started(town, server, tmp_path, "--weighty-model", "large", *second)[0] == 0
        assert town("resume", "a.run", "--headless", "--for", "5h", *served(server), *second)[0] == 0
    assert {"attend"} <= set(column("a.run", ASKED, "large")) <= set(WEIGHTY)
    assert not set(column("a.run", ASKED, "small")) & set(WEIGHTY)
    assert len(other.chats()) == len(rows("a.run", "SELECT * FROM calls WHERE answered_by = 'large'"))
    assert town("verify", "a.run")[0] == 0
    status, _, error = town("resume", "a.run", "--for", "1h", *served(server), "--weighty-model", "huge")
    assert status == 2 and "gives weighty questions to large" in error


def test_a_fork_that_adds_one_pays_only_for_the_weighty_questions(town, server, tmp_path):
    started(town, server, tmp_path)
    fork = ("fork", "a.run", "--at", "2026-05-04 06:00", "--out", "b.run", "--headless", "--for", "20s")
    assert town(*fork, *served(server), "--weighty-model", "large")[0] == 0
    assert rows("b.run", "SELECT answered_by, purpose FROM calls WHERE NOT reused")[0] == ("large", "attend")
    assert column("b.run", "SELECT purpose FROM calls WHERE reused")


def test_an_address_alone_is_refused(town, server, tmp_path):
    status, _, error = started(town, server, tmp_path, "--weighty-url", server.url)
    assert status == 2 and "--weighty-url needs --weighty-model" in error


@pytest.mark.parametrize("local", [0, 1])
def test_a_local_model_s_batches_do_not_depend_on_how_slow_the_other_is(fresh, tmp_path, local):
    def batches(latency, path):
        models, sent = [ScriptedModel(latency=latency), ScriptedModel(latency=latency)], []
        models[local] = ScriptedModel(batched=True)
        answer = models[local].answer
        models[local].answer = lambda requests: sent.append(requests) or answer(requests)
        routes = Routes(ModelSpec("small"), ModelSpec("large"))
        hamlet.advance(path, Router(routes, lambda spec: models[routes.specs.index(spec)]), at("12:00"))
        return sent

    again = tmp_path / "other.run"
    again.write_bytes(fresh.read_bytes())
    assert batches(0, fresh) == batches(0.004, again) != []


def test_a_wrong_name_is_put_right_on_a_resume_which_needs_its_own_address_again(town, server, tmp_path):
    server.fault = lambda body: (
        fake_server.failure(404, "no such model") if body["model"] == "lrage" else None
    )
    assert started(town, server, tmp_path, "--weighty-model", "lrage", "--weighty-url", server.url)[0] == 3
    again = ("resume", "a.run", "--headless", "--weighty-model", "large", *served(server))
    status, _, error = town(*again)
    assert status == 2 and "Give --weighty-url again" in error
    assert town(*again, "--weighty-url", server.url)[0] == 0
    assert column("a.run", ASKED, "large") and town("verify", "a.run")[0] == 0


@pytest.fixture
def study(town, server, monkeypatch):
    """Sweeps one condition. Its `local` lists the requests that a local model was sent."""
    local = ScriptedModel(batched=True)
    monkeypatch.setattr("town.inference.options.LocalModel", lambda name: local)
    monkeypatch.setattr("town.studies.sweeping.Processes", Inline)

    def sweep(conditions, *more, **keys):
        path = write_study(conditions, seeds=1, **keys)
        return town("sweep", path, "--out", "out", "--for", "10m", *server.flags, *more)

    sweep.local = local.requests
    return sweep


@pytest.mark.parametrize("apart", [False, True])
def test_a_study_s_local_second_model_is_sent_to_no_server(study, server, apart):
    flags = ("--weighty-model", "large", *("--weighty-url", server.url) * apart)
    assert study({"a": {"weighty_server": "Local"}}, *flags)[0] == 0
    assert study.local and {body["model"] for body in server.chats()} == {"fake"}


def test_a_condition_can_serve_a_second_model_that_is_local_for_the_others(study, server):
    shared = {"weighty_model": "large", "weighty_server": "local"}
    conditions = {"a": {}, "b": {"weighty_server": "big"}}
    assert study(conditions, "--server", f"big={server.url}", shared=shared)[0] == 0
    assert [column(f"out/runs/{name}-1.run", "SELECT weighty_served FROM legs") for name in "ab"] == [
        [0],
        [2],
    ]


def test_a_study_whose_second_model_was_served_verifies_and_does_not_go_on_locally(study, town):
    study({"a": {"weighty_model": "large"}})
    status, _, error = study({"a": {"weighty_model": "large", "weighty_server": "local"}})
    assert status == 2 and "take that key out" in " ".join(error.split()) and not study.local
    assert town("verify", "out")[0] == 0
