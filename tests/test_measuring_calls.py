"""Measuring a run keeps every reply that it has paid for."""

from contextlib import suppress
from threading import Event

import pytest
from scripted import ScriptedModel

from agents.core.requests import Prompt, Request
from agents.models.interface import OutOfRoom
from memory.failure import ModelError
from town.errors import Spent, Stopped
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.studies.measured_run import MeasuredRun, MeasuringRecord

REQUESTS = [Request("write", Prompt("", f"Question {n}"), max_tokens=9, seed=n) for n in range(120)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.interviews"


@pytest.fixture
def ask(day, path):
    def ask(model, **control):
        with RunFile.open(day) as file, MeasuringRecord.open(path, write=True) as record:
            asker = MeasuredRun(file, record, (model, model), RunControl(**control)).asker
            return [reply.text for reply in asker._answer(model, REQUESTS)]

    return ask


def saved(path):
    with MeasuringRecord.open(path) as record:
        return record.spent().calls


def failing_at(number, error):
    def script(request):
        if request.seed == number:
            raise error

    return script


@pytest.mark.parametrize("concurrency", [1, 8])
def test_one_failing_call_loses_no_other_reply(ask, path, concurrency):
    with pytest.raises(ModelError, match="Gone"):
        ask(
            first := ScriptedModel(failing_at(30, ModelError("Gone")), latency=0.002), concurrency=concurrency
        )
    assert saved(path) == len(first.requests) - 1 >= 30
    assert len(ask(second := ScriptedModel())) == 120 == len(first.requests) - 1 + len(second.requests)


def test_a_cap_is_used_to_its_last_call_and_each_reply_is_kept(ask, path):
    with pytest.raises(Spent):
        ask(model := ScriptedModel(latency=0.002), caps=Caps(calls=61))
    assert saved(path) == len(model.requests) == 61


def test_replies_are_kept_when_more_room_to_reason_is_past_the_cap(ask, path):
    with pytest.raises(Spent):
        ask(model := ScriptedModel(failing_at(5, OutOfRoom("No room"))), caps=Caps(tokens=1000))
    assert saved(path) == len(model.requests) - 1 >= 5


def test_a_kill_at_any_moment_would_lose_only_the_calls_in_flight(ask, path):
    behind = []
    model = ScriptedModel(lambda _: behind.append(len(model.requests) - saved(path)))
    ask(model, concurrency=1)
    assert set(behind) == {1}


def test_an_interrupt_keeps_what_has_arrived_and_does_not_wait_for_a_stalled_call(ask, path):
    stop, over = Event(), Event()

    def stall(request):
        if request.seed == 20:
            stop.set()
            over.wait()

    with pytest.raises(Stopped, match="Interrupted"):
        ask(ScriptedModel(stall), stop=stop, concurrency=1)
    over.set()
    assert saved(path) == 20


def test_a_local_model_has_the_same_batches_after_a_stop(ask, path):
    def batches(script=lambda request: None):
        model, sent = ScriptedModel(script, batched=True), []
        answer = model.answer
        model.answer = lambda requests: sent.append(requests) or answer(requests)
        with suppress(ModelError):
            ask(model)
        return sent

    whole = batches()
    path.unlink()
    assert batches(failing_at(60, ModelError("Gone")))[:-1] + batches() == whole


def test_a_call_that_ran_out_of_room_is_sent_again_with_more_and_no_other_is(ask, path):
    def cramped(request):
        if request.seed == 5 and request.max_tokens < 2000:
            raise OutOfRoom("No room")

    assert len(ask(model := ScriptedModel(cramped))) == saved(path) == len(model.requests) - 2 == 120


def test_half_a_surrogate_pair_in_a_reply_is_replaced(ask):
    assert set(ask(ScriptedModel(lambda _: "a\ud83d"))) == {"a?"}
