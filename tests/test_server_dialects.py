"""The ways in which "OpenAI-compatible" servers differ, each played by the fake server."""

import itertools
import json
from contextlib import closing
from dataclasses import replace

import hamlet
import numpy as np
import pytest
from fake_server import completion, failure, usual_text
from hamlet import column, rows, story
from scripted import WordEmbedder
from test_server import CHOOSE, RATE, WRITE

from agents.models.address import Address
from agents.models.server import ServerEmbedder, ServerModel
from agents.models.tuning import Tuning
from memory.failure import Misconfigured, ModelError
from town import Mind, open_run

MODERATED = {
    "code": 403,
    "message": "Your input was flagged.",
    "metadata": {"reasons": ["violence"], "flagged_input": "my credit balance and temperature"},
}
NO_ROOM = failure(400, "Could not finish the message because max_tokens or model output limit was reached.")


def limit_of(body):
    return body.get("max_tokens", body.get("max_completion_tokens"))


def reasoning_for(tokens):
    """An OpenAI reasoning model."""

    def fault(body):
        if "max_tokens" in body:
            return failure(400, "Use 'max_completion_tokens' instead.", param="max_tokens")
        return "messages" in body and limit_of(body) < tokens and NO_ROOM

    return fault


def test_a_server_that_knows_only_max_tokens_is_always_sent_it_and_never_asked_for_logprobs(
    served_run, server
):
    assert served_run("a.run")[0] == 0
    assert all("max_tokens" in body and "logprobs" not in body for body in server.chats())
    assert {body["response_format"]["type"] for body in server.chats() if "response_format" in body} == {
        "json_schema"
    }


def test_a_server_whose_text_differs_for_one_seed_still_resumes_and_verifies(served_run, town, server):
    count = itertools.count()
    server.fault = lambda body: (
        "messages" in body
        and "response_format" not in body
        and (200, completion(f"reading page {next(count)}, humming, resting."))
    )
    assert served_run("a.run", "--for", "90m")[0] == 0
    assert town("resume", "a.run", "--headless", "--for", "30m", *server.flags)[0] == 0
    assert hamlet.verifies("a.run") and column("a.run", "SELECT id FROM legs WHERE restart NOTNULL") == []


def test_reasoning_that_is_reported_only_in_the_total_is_counted(server, ask):
    usage = {"prompt_tokens": 50, "completion_tokens": 5, "total_tokens": 755}
    server.fault = lambda body: (200, completion("go") | {"usage": usage})
    reply = ask(CHOOSE)
    assert (reply.tokens_in, reply.tokens_out) == (50, 705)


def test_cached_tokens_are_read_wherever_a_server_reports_them(server, ask):
    def cached(usage, **more):
        server.fault = lambda body: (200, completion("go") | {"usage": {"prompt_tokens": 50} | usage} | more)
        return ask(CHOOSE).tokens_cached

    assert cached({"prompt_tokens_details": {"cached_tokens": 32}}) == 32
    assert cached({"prompt_tokens_details": None}, timings={"cache_n": 33, "prompt_n": 17}) == 33
    for name in ("prompt_cache_hit_tokens", "cached_tokens", "cache_read_input_tokens"):
        assert [cached({name: count}) for count in (34, 90, -1, "many", None)] == [34, 50, 0, 0, 0]
    assert cached({"prompt_tokens_details": [1]}, timings="none") == 0


def test_cached_tokens_are_recorded_and_shown_and_are_no_part_of_the_story(served_run, town, server):
    assert served_run("cold.run", "--for", "70m")[0] == 0
    server.fault = lambda body: (
        "messages" in body and (200, completion(usual_text(body)) | {"timings": {"cache_n": 30}})
    )
    _, out, _ = served_run("warm.run", "--for", "70m")
    (calls,) = column("warm.run", "SELECT count(*) FROM calls WHERE tokens_cached = 30")
    assert calls and f"{20 * calls:,} of the {50 * calls:,} tokens in were read afresh." in out
    usage = json.loads(town("usage", "warm.run", "--json")[1])
    assert usage == open_run("warm.run").usage() and "Read afresh" in town("usage", "warm.run")[1]
    assert all(row["tokens_afresh"] == 20 * row["calls"] for row in usage)
    assert story("warm.run") == story("cold.run") and hamlet.verifies("warm.run")


@pytest.mark.parametrize(
    ("fault", "note"),
    [
        ((200, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}), "the model refused"),
        ((200, {"choices": [{"finish_reason": "length"}]}), "the model only reasoned"),
        ((403, {"error": MODERATED}), "the model refused"),
        ((200, {"error": MODERATED}), "the model refused"),
        ((200, {"choices": [{"finish_reason": "error", "error": MODERATED}]}), "the model refused"),
        ((200, {"error": {"code": "content_filter", "message": "No."}}), "the model refused"),
    ],
)
def test_a_filtered_prompt_is_one_unusable_answer_and_is_not_sent_again(server, ask, fault, note):
    server.fault = lambda body: fault
    reply = ask(RATE)
    assert (reply.text, reply.note, len(server.chats())) == ("", note, 1)


@pytest.mark.parametrize("status", [None, 200])
@pytest.mark.parametrize(
    ("code", "message", "cause"),
    [
        (401, "No auth credentials found", "refused access"),
        (403, "This key may not use that model", "refused access"),
        (400, "fake is not a valid model ID", "cannot serve 'fake'"),
        (402, "Insufficient credits", "out of credit"),
    ],
)
def test_a_bad_key_name_or_account_is_named_at_once_even_inside_a_200(
    server, ask, status, code, message, cause
):
    server.fault = lambda body: failure(status or code, message, code=code)
    with pytest.raises(ModelError, match=cause):
        ask(WRITE)
    assert len(server.chats()) == 1


@pytest.mark.parametrize("code", [429, 502, "server_error"])
def test_a_passing_fault_inside_a_200_is_tried_again(server, ask, code):
    server.fault = lambda body: len(server.seen) < 3 and failure(200, "Provider returned error", code=code)
    assert ask(CHOOSE).text == "go"


@pytest.mark.parametrize(("most", "status"), [(100, 400), (10, 422), (1, 413)])
def test_the_size_of_an_embedding_batch_is_learned_once(server, most, status):
    too_many = (status, [{"error": {"message": f"At most {most} requests can be in one batch."}}])
    server.fault = lambda body: len(body["input"]) > most and too_many
    texts = [f"word{n} and more" for n in range(most * 3 + 1)]
    with closing(ServerEmbedder("words", Address(server.url), Tuning())) as embedder:
        assert np.allclose(embedder.embed(texts), WordEmbedder().embed(texts), atol=1e-6)
        server.seen.clear()
        embedder.embed(texts)
    assert most / 2 <= max(len(body["input"]) for _, body, _ in server.seen) <= most


def test_an_embedding_error_that_no_batch_size_cures_is_reported(server):
    server.fault = lambda body: failure(400, "This model does not embed.")
    with pytest.raises(Misconfigured, match="does not embed"):
        ServerEmbedder("words", Address(server.url), Tuning()).embed(["a", "b", "c", "d"])


def test_a_model_that_runs_out_of_room_is_given_more_and_tells_the_same_story(served_run, server):
    served_run("plain.run")
    server.fault = reasoning_for(2000)
    server.seen.clear()
    assert served_run("a.run", "--concurrency", 4)[0] == 0
    assert story("a.run") == story("plain.run") and hamlet.verifies("a.run")
    assert len(server.chats()) - len(column("a.run", "SELECT id FROM calls")) <= 3 * 4


def test_that_room_is_made_only_within_the_budget(served_run, server):
    server.fault = reasoning_for(2000)
    status, _, error = served_run("a.run", "--max-tokens", 4000)
    assert status == 3 and "budget of 4,000 tokens" in error
    assert max(map(limit_of, server.chats())) < 2000


def test_a_model_for_which_no_room_is_enough_is_named(served_run, server):
    server.fault = reasoning_for(10**6)
    status, _, error = served_run("a.run")
    assert status == 2 and "--thinking-tokens" in error


def test_an_interview_makes_room_too(server):
    server.fault = reasoning_for(2000)
    with Mind("Jo", model="fake", base_url=server.url, embed_model="words", embed_url=server.url) as jo:
        assert jo.ask("Tea or coffee?", choices=["tea", "coffee"])["answer"] == "tea"


@pytest.mark.parametrize("only_if_strict", [True, False])
def test_a_quote_in_an_option_costs_no_other_question_its_schema(server, ask, only_if_strict):
    def fault(body):
        schema = body.get("response_format", {}).get("json_schema", {})
        quoted = '\\"' in json.dumps(schema) and (schema["strict"] or not only_if_strict)
        return quoted and failure(400, '" is not allowed in string literals', param="response_format")

    server.fault, quoting = fault, replace(CHOOSE, options=('say "no"', "go"))
    assert [ask(each).text for each in (quoting, quoting, CHOOSE)] == ['say "no"', 'say "no"', "go"]
    assert len(server.chats()) == (3 if only_if_strict else 4)
    assert server.chats()[-1]["response_format"]["json_schema"]["strict"]


def test_only_a_prefilled_call_asks_the_server_to_continue_its_last_turn(served_run, server):
    server.fault = lambda body: (
        "messages" in body
        and "response_format" not in body
        and (200, completion("reading, humming, resting."))
    )
    assert served_run("a.run", "--prefill", "--for", "90m")[0] == 0
    sent = {
        (body["messages"][-1]["role"], body.get("continue_final_message"), body.get("add_generation_prompt"))
        for body in server.chats()
    }
    assert sent == {("assistant", True, False), ("user", None, None)}


def test_a_server_that_prefills_without_being_asked_to_is_no_longer_asked(server):
    unknown = failure(400, "Unrecognized request argument supplied: continue_final_message")
    server.fault = lambda body: "continue_final_message" in body and unknown
    with closing(ServerModel("fake", Address(server.url), Tuning(prefill=True))) as model:
        model.answer([WRITE, WRITE])
    assert ["add_generation_prompt" in body for body in server.chats()] == [True, False, False]


@pytest.mark.parametrize(
    "rejection",
    [
        (400, {"object": "error", "message": "System role not supported"}),
        failure(500, "System role not supported at row 1, column 75"),
        failure(400, "Conversation roles must alternate user/assistant/user/assistant/..."),
        failure(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
        (400, [{"error": {"message": "Developer instruction is not enabled for models/fake"}}]),
    ],
)
def test_without_a_system_role_its_text_opens_the_users_turn(server, ask, rejection):
    server.fault = lambda body: body["messages"][0]["role"] == "system" and rejection
    assert ask(WRITE).text and ask(CHOOSE).text == "go"
    _, folded, _ = server.chats()
    assert [turn["role"] for turn in folded["messages"]] == ["user", "assistant", "user"]
    assert folded["messages"][0]["content"].startswith("Jo is a cook.\n\n")


def test_a_run_goes_on_past_moderation_and_records_it(served_run, server):
    server.fault = lambda body: "messages" in body and body["seed"] % 7 == 0 and (403, {"error": MODERATED})
    assert served_run("a.run")[0] == 0
    assert rows("a.run", "SELECT DISTINCT reply FROM calls WHERE note = 'the model refused'") == [("",)]
