"""A trial's caps hold over every command, and no reply is paid for twice."""

import json
from pathlib import Path

import pytest
from fake_server import completion, failure

from town.trials.ledger import Ledger

PRICES = ("--price-in", 1, "--price-out", 2)


@pytest.fixture
def trial(town):
    return lambda *more, name="reflexion": town(
        "trial", name, "--episodes", 1 if name == "swiftsage" else 2, "--json", *more
    )


def spent(path="reflexion.trial"):
    return [each["spent"]["calls"] for each in json.loads(Path(path).read_bytes())["accounts"]]


@pytest.mark.parametrize("cap", [("--max-calls", 3), ("--max-tokens", 400), ("--max-cost", 0.0004, *PRICES)])
@pytest.mark.usefixtures("served")
def test_a_plain_command_keeps_a_cap_and_none_lifts_it(trial, scripted, cap):
    assert trial(*cap)[0] == 3
    paid = len(scripted.requests)
    for again in (cap, ()):
        status, _, error = trial(*again)
        assert (status, len(scripted.requests), spent()) == (3, paid, [paid]) and cap[0] in error
    assert trial(cap[0], "none", "--episodes", 1)[0] == trial()[0] == 0


@pytest.mark.parametrize(
    ("name", "batched"), [("reflexion", False), ("self-rag", False), ("self-rag", True), ("swiftsage", True)]
)
def test_a_trial_that_is_stopped_again_and_again_costs_and_scores_as_an_unbroken_one(
    trial, scripted, name, batched
):
    scripted.batched = batched
    whole, needed = trial("--out", "whole", name=name)[1], len(scripted.requests)
    for cap in (needed // 3, 2 * needed // 3, needed - 1):
        assert trial("--max-calls", cap, name=name)[0] == 3
        assert spent(f"{name}.trial") == [len(scripted.requests) - needed] <= [cap]
    assert trial("--max-calls", needed, name=name)[:2] == (0, whole)
    assert len(scripted.requests) == 2 * needed
    assert json.loads(Path(f"{name}.trial").read_bytes())["unfinished"] == {}


def test_each_reply_is_counted_in_the_file_before_the_next_call_and_outlasts_a_failure(trial, server):
    counted = []

    def fault(body):
        if "messages" in body:
            counted.append(spent()[0])
            return failure(429, "Empty.", code="insufficient_quota") if len(counted) == 4 else None

    server.fault, flags = fault, (*server.flags, "--concurrency", 1)
    assert trial(*flags, "--max-calls", 500)[0] == 3 and counted == [0, 1, 2, 3]
    assert trial(*flags)[0] == 0 and spent() == [len(server.chats()) - 1]
    assert server.chats()[4] == server.chats()[3]


def test_unusable_replies_that_stopped_an_episode_are_counted_and_not_given_again(trial, server):
    server.fault = lambda body: (200, completion("?")) if "messages" in body else None
    status, _, error = trial(*server.flags, name="swiftsage")
    assert status == 3 and "unusable" in error
    server.fault = lambda body: None
    assert trial(*server.flags, name="swiftsage")[0] == 0
    assert spent("swiftsage.trial") == [len(server.chats())]


@pytest.mark.usefixtures("served")
def test_another_model_has_the_same_caps_for_its_own_calls_and_needs_its_own_prices(trial, scripted):
    trial("--max-calls", 3, "--max-cost", 5, *PRICES)
    status, _, error = trial("--model", "dear")
    assert status == 2 and "Give --price-in and --price-out" in error
    assert trial("--model", "dear", "--price-in", 10, "--price-out", 20)[0] == 3
    assert spent() == [3, 3] and "--price-in 1.0" in trial()[2]


def test_a_longer_time_out_runs_no_episode_again(trial, scripted):
    result, paid = trial("--timeout", 5)[1], len(scripted.requests)
    assert (trial("--timeout", 300)[1], len(scripted.requests)) == (result, paid)


@pytest.mark.usefixtures("served")
def test_a_file_that_is_in_use_or_is_no_trial_is_refused_and_left_alone(trial, scripted):
    with Ledger.open(Path("reflexion.trial")):
        assert "Another process" in trial()[2]
    for text in ("notes", "[]", '{"a": 1}', '{"accounts": [{"trial": 1}]}'):
        Path("other").write_text(text)
        assert trial("--out", "other", "--max-calls", 9)[0] == 2 and Path("other").read_text() == text
    assert trial("--max-cost", 1)[0] == 2 and not Path("reflexion.trial").exists()
