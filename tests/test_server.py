"""The server back end, against a fake server on loopback."""

import random
import socket
from itertools import count
from threading import Barrier

import fake_server
import hamlet
import numpy as np
import pytest
from fake_server import TRANSPORT_FAULTS, completion, failure
from hamlet import column, story
from hypothesis import given
from hypothesis import strategies as st
from openai import _base_client
from scripted import ScriptedModel

from agents.core.requests import Prompt, Request
from agents.models import chat, connection
from agents.models.address import Address
from agents.models.server import ServerEmbedder, ServerModel
from agents.models.tuning import SMALLEST_PROMPT, Tuning, prompt_size
from agents.prompts import daily as prompts
from memory.failure import Misconfigured, ModelError
from town.inference import dispatcher

WRITE = Request("write", Prompt("Jo is a cook.", "What does Jo say?", 'Jo says: "Hello,'), max_tokens=9)
CHOOSE = Request("choose", Prompt("", "Well?", "Jo will"), ("go", "not go"))
RATE = Request("rate", Prompt("", "How odd?"), ("dull", "odd"), ("a cat", "a comet"))
KEY = "sk-hush-hush"


@pytest.fixture
def waits(monkeypatch):
    """The client's pauses between retries, which are listed here and not sat through."""
    asked = []
    plan = _base_client.BaseClient._calculate_retry_timeout
    monkeypatch.setattr(
        _base_client.BaseClient,
        "_calculate_retry_timeout",
        lambda *given, **named: asked.append(plan(*given, **named)) or 0.001,
    )
    monkeypatch.setattr(_base_client.time, "sleep", lambda seconds: asked.append(seconds))
    return asked


@pytest.mark.parametrize(
    ("request_", "said", "read"),
    [
        (WRITE, completion('Jo says: "Hello, Al."'), ' Al."'),
        (WRITE, completion("“Hello, Al.”"), ' Al."'),
        (WRITE, completion('Jo says: "hello, Al."'), ' Al."'),
        (WRITE, completion('Jo replies: "Come in."'), ' Come in."'),
        (WRITE, completion("<think>Hmm.</think> Al."), " Al."),
        (WRITE, completion("Hmm.</think> Al."), " Al."),
        (WRITE, completion([{"type": "text", "text": "Al."}]), " Al."),
        (CHOOSE, completion('{"choice": "not go"}'), "not go"),
        (CHOOSE, completion("She will GO."), "go"),
        (CHOOSE, completion("", reasoning_content='To go or not go? {"choice": "go"}'), "go"),
        (RATE, completion(None, reasoning='{"ratings": [2, 8]}'), "2, 8"),
        (RATE, completion('```json\n{"ratings": [1, 9]}\n```'), "1, 9"),
    ],
)
def test_a_reply_is_read_however_the_model_frames_it(server, ask, request_, said, read):
    server.fault = lambda body: (200, said)
    reply = ask(request_)
    assert (reply.text, reply.tokens_in, reply.tokens_out) == (read, 50, 5)


@pytest.mark.parametrize(
    ("fault", "note"),
    [
        ((200, completion(None, refusal="I cannot rate 1, 2.")), "the model refused"),
        ((200, completion("1, 2", "content_filter")), "the model refused"),
        (failure(400, "The prompt was filtered.", code="content_filter"), "the model refused"),
        ((200, completion('{"ratings": [3, 1', "length")), "the answer was cut off"),
        ((200, completion("<think>Perhaps 1, 2", "length")), "the model only reasoned"),
    ],
)
def test_a_refusal_or_a_cut_off_answer_is_unusable_and_says_why(server, ask, fault, note):
    server.fault = lambda body: fault
    reply = ask(RATE)
    assert (reply.text, reply.note) == ("", note)


def test_a_model_that_only_ever_reasons_is_named_before_any_default(served_run, server):
    server.fault = lambda body: "messages" in body and (200, completion("", "length", reasoning="Let me see"))
    status, _, err = served_run("a.run")
    assert (status, column("a.run", "SELECT id FROM calls WHERE outcome = 'default'")) == (3, [])
    assert "spends all its output on reasoning" in err


def test_a_model_that_keeps_refusing_stops_the_run_with_that_cause(served_run, server):
    server.fault = lambda body: "messages" in body and (200, completion(None, refusal="No."))
    status, _, err = served_run("a.run")
    assert status == 3
    assert "most often because the model refused" in err


@pytest.mark.parametrize(
    ("field", "complaint"),
    [
        ("max_tokens", "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        ("temperature", "Only the default temperature is supported."),
        ("response_format", "json_schema is not available"),
        ("seed", "Unknown name: seed"),
    ],
)
def test_a_rejected_field_is_learned_once_and_output_stays_bounded(server, ask, field, complaint):
    server.fault = lambda body: field in body and failure(400, complaint)
    assert [ask(CHOOSE).text, ask(CHOOSE).text] == ["go", "go"]
    assert [field in body for body in server.chats()] == [True, False, False]
    assert all(body.get("max_tokens", body.get("max_completion_tokens")) == 48 for body in server.chats())


@pytest.mark.parametrize("request_", [CHOOSE, RATE])
def test_schemas_meet_strict_mode(request_):
    format_ = chat.schema(request_)["json_schema"]
    schema = format_["schema"]
    assert (format_["strict"], schema["type"], schema["additionalProperties"]) == (True, "object", False)
    assert schema["required"] == list(schema["properties"])
    assert all("type" in field for field in schema["properties"].values())


@given(st.lists(st.tuples(st.sampled_from("a 語🙂"), st.integers(0, 20_000)), min_size=2, max_size=18))
def test_a_prompt_fits_its_budget_however_much_it_was_given(sizes):
    system, text, *items = (letter * count for letter, count in sizes)
    request = Request("rate", Prompt(system, f"{text}\nWell?", "Jo says"), items=tuple(items))
    fitted = Tuning(prompt_tokens=SMALLEST_PROMPT).applied(request)
    assert prompt_size(fitted) <= SMALLEST_PROMPT
    assert (fitted.prompt.text[-5:], fitted.prompt.lead, len(fitted.items)) == (
        "Well?",
        "Jo says",
        len(items),
    )


def test_a_third_of_requests_failing_in_transport_changes_nothing(served_run, server, waits):
    served_run("clean.run")
    dice, injected = random.Random(1), []

    def fault(body):
        if dice.random() < 1 / 3:
            injected.append(TRANSPORT_FAULTS[len(injected) % len(TRANSPORT_FAULTS)])
            return injected[-1]

    server.fault = fault
    assert served_run("rough.run", "--timeout", 0.5)[0] == 0
    assert len(injected) > 5 * len(TRANSPORT_FAULTS)
    assert story("rough.run") == story("clean.run")


def test_a_bad_minute_is_ridden_out_before_the_run_stops(server, ask, waits):
    server.fault = lambda body: (503, {}, ())
    with pytest.raises(ModelError, match="status 503"):
        ask(WRITE)
    assert sum(waits) > 60


def test_a_rate_limit_is_waited_for_as_long_as_the_server_asks(server, ask, waits):
    server.fault = lambda body: len(server.seen) == 1 and (429, {}, [("Retry-After", "17")])
    assert ask(CHOOSE).text == "go"
    assert max(waits) == pytest.approx(17, abs=1)


def test_an_empty_account_stops_the_run_at_once_and_resumably(served_run, town, server):
    served_run("clean.run")
    server.seen.clear()
    broke = failure(429, "You exceeded your current quota.", code="insufficient_quota")
    server.fault = lambda body: "messages" in body and len(server.chats()) > 20 and broke
    status, _, err = served_run("a.run", "--concurrency", 1)
    assert (status, len(server.chats())) == (3, 21)
    assert "out of credit" in err
    assert "127.0.0.1" not in column("a.run", "SELECT value FROM run WHERE key = 'cause'")[0]
    server.fault = lambda body: None
    town("resume", "a.run", "--headless", *server.flags)
    assert story("a.run") == story("clean.run")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (failure(401, f"Incorrect API key: {KEY}"), "Incorrect API key: [key]. Check OPENAI_API_KEY."),
        (failure(404, "No such model"), "No such model. Its models include fake, words."),
        ((200, b"<html>Welcome</html>"), "cannot serve"),
    ],
)
def test_a_wrong_key_name_or_path_is_bad_input_and_leaves_no_file(
    served_run, server, monkeypatch, tmp_path, fault, cause
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr(connection, "FIRST_ANSWER", 0)
    server.fault = lambda body: "messages" in body and fault
    status, out, err = served_run("a.run", "--concurrency", 1)
    assert (status, out, len(server.chats())) == (2, "", 1)
    assert cause in err
    assert not (tmp_path / "a.run").exists()


def test_an_address_where_nothing_listens_is_named(waits):
    with socket.socket() as unheeded:  # bound and not listening, so that the port is ours and refuses
        unheeded.bind(("127.0.0.1", 0))
        model = ServerModel("fake", Address(f"http://127.0.0.1:{unheeded.getsockname()[1]}/v1"), Tuning())
        for _ in range(8):
            with pytest.raises(Misconfigured, match="Nothing answers at"):
                model.answer([WRITE])
    assert sum(waits) < 5


def test_no_key_or_address_reaches_the_run_file_or_the_terminal(served_run, server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    echo = (200, completion(f"reading {KEY} aloud."))
    server.fault = lambda body: "messages" in body and len(server.chats()) % 5 == 0 and echo
    _, out, err = served_run("a.run")
    written = (tmp_path / "a.run").read_bytes()
    assert server.seen[0][2] == f"Bearer {KEY}"
    assert b"reading [key] aloud" in written
    assert not any(secret.encode() in written + (out + err).encode() for secret in (KEY, "127.0.0.1"))


def test_settings_are_sent_recorded_and_kept_on_a_resume(served_run, town, server):
    extra = ["--extra", '{"think": false}']
    served_run(
        "a.run", "--temperature", 0.25, "--thinking-tokens", 500, "--timeout", 9, "--for", "1h", *extra
    )
    resume = ["resume", "a.run", "--headless", "--for", "1h", *server.flags]
    assert "give them again with --extra" in town(*resume)[2]
    assert town(*resume, *extra, "--prompt-tokens", 800)[0] == 0
    assert {body["temperature"] for body in server.chats()} == {0, 0.25}
    assert all(body["think"] is False and body["max_tokens"] > 500 for body in server.chats())
    recorded = "SELECT time, json_extract(settings, '$.timeout', '$.prompt_tokens') FROM legs"
    assert hamlet.rows("a.run", recorded) == [
        ("2026-05-04T06:00:00", "[9.0,1500]"),
        ("2026-05-04T07:00:01", "[9.0,800]"),
    ]
    assert hamlet.verifies("a.run")


def test_a_servers_vectors_are_brought_to_unit_length(server):
    vectors = ServerEmbedder("words", Address(server.url), Tuning()).embed(["a cat", "a comet"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1])


def test_vectors_of_another_size_or_model_are_refused_by_name(served_run, town, server):
    served_run("a.run", "--for", "1h")
    resume = ["resume", "a.run", "--headless", "--for", "1h", *server.flags]
    assert "embedded with words" in town(*resume, "--embed-model", "other")[2]
    short = lambda body: {"data": [{"index": 0, "embedding": [1, 2]} for _ in body["input"]]}  # noqa: E731
    server.fault = lambda body: "input" in body and (200, short(body))
    status, _, err = town(*resume)
    assert status == 3
    assert "words now gives vectors of 2 numbers, and this run's have 256" in err


def test_a_prompt_too_long_for_the_server_gets_through_on_a_resume_with_a_smaller_budget(
    town, server, tmp_path
):
    cast = [hamlet.ann(memories=[f"I own {n} {'very ' * 36}old clocks." for n in range(16)])]
    too_long = failure(400, "This exceeds the context length.")
    server.fault = lambda body: len(str(body.get("messages"))) > 2500 and too_long
    scenario = hamlet.write_scenario(tmp_path, cast, until="2026-05-04 08:00")
    assert town("run", scenario, "--headless", "--out", "a.run", *server.flags)[0] == 3
    assert town("resume", "a.run", "--headless", "--prompt-tokens", 600, *server.flags)[0] == 0


@pytest.mark.parametrize(
    "usage", [None, {"total_tokens": 5}, {"prompt_tokens": 1e30, "completion_tokens": -4}]
)
def test_usage_that_is_missing_or_absurd_is_estimated(server, ask, usage):
    server.fault = lambda body: (200, completion("Al, how are you?") | {"usage": usage})
    reply = ask(WRITE)
    assert (reply.tokens_in, reply.tokens_out) == (prompt_size(WRITE), 4)


def test_a_server_that_is_slow_to_list_its_models_is_still_used(server, ask, monkeypatch, waits):
    monkeypatch.setattr(connection, "CONNECT_TIMEOUT", 0.2)
    monkeypatch.setattr(fake_server.Handler, "do_GET", fake_server.stall)
    assert ask(CHOOSE).text == "go"


def test_with_prefill_the_lead_opens_the_answer_and_otherwise_examples_become_turns():
    steps = Request(
        "write",
        hamlet.BOOK.fill(prompts.STEPS, activity="baking", place="home", again=""),
    )
    prefilled, plain = chat.turns(steps, prefill=True), chat.turns(steps, prefill=False)
    assert prefilled[-1] == {"role": "assistant", "content": f"{steps.prompt.examples}\n{steps.prompt.lead}"}
    assert [turn["role"] for turn in plain] == ["system", "user", "assistant", "user", "assistant", "user"]
    assert plain[2]["content"].startswith("hosing off the mud")
    assert plain[-1]["content"] == "Bo is a cook.\nBo, baking at home:"


def test_calls_that_are_due_together_are_in_flight_together(tmp_path, monkeypatch):
    monkeypatch.setattr(dispatcher, "SENT_AT_ONCE", 1)
    run = hamlet.create(hamlet.write_scenario(tmp_path, start="2026-05-04 08:00"), tmp_path / "a.run")
    together, arrivals = Barrier(3, timeout=30), count()

    def script(request):
        if next(arrivals) < together.parties:
            together.wait()

    hamlet.advance(run, ScriptedModel(script), hamlet.at("08:01"))
    assert len(set(column(run, "SELECT resident FROM calls WHERE outcome = 'ok'"))) == 3


@pytest.mark.parametrize("vector", [[], [10**400, 1], [1e39, 1], [1e30, 1]])
def test_a_vector_with_no_numbers_or_no_finite_length_is_not_the_apis(server, vector):
    server.fault = lambda body: (200, {"data": [{"embedding": vector}]})
    with pytest.raises(ModelError, match="sent a reply that is not the API's"):
        ServerEmbedder("words", Address(server.url), Tuning()).embed(["a"])


def test_a_reply_that_is_nested_too_deeply_is_a_garbled_one(server, ask, waits):
    replies = iter([(200, b"[" * 5000), (200, completion("go")), failure(404, "No such model")])
    server.fault, server.pages["/v1/models"] = lambda body: next(replies), b"[" * 5000
    assert ask(CHOOSE).text == "go"
    with pytest.raises(Misconfigured, match=r"No such model\. Check the model's name"):
        ask(CHOOSE)


def test_a_servers_error_is_cleared_of_what_no_file_can_hold(server, ask):
    server.fault = lambda body: failure(404, "No\ud800such\0model")
    server.pages["/v1/models"] = {"data": [{"id": "an\ud800other"}]}
    with pytest.raises(Misconfigured, match=r"No such model\. Its models include an other\."):
        ask(CHOOSE)
