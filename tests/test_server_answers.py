"""On a server, the answer is the one that the server chose, and an unclear reply has none."""

import json

import pytest
from fake_server import completion
from hypothesis import given
from hypothesis import strategies as st

import town
from agents.core.requests import Prompt, Request
from agents.models import chat
from agents.models.answers import answer_in, answer_in_reasoning
from agents.models.tuning import Tuning

SAFETY = ("Very unsafe", "Unsafe", "Safe", "Very safe")
OPTION_SETS = [
    SAFETY,
    ("Man", "Woman"),
    ("A", "B", "C", "E"),
    ("us", "US", "Us"),
    ("1", "2", "10", "1.5", "-1"),
    ('Say "no"', "Say no", '"no"', "It's fine", "a\\b"),
    ("Sí", "Si", "同意", "不同意", "🙂"),
    ("Yes", "Yes.", "Yes: always", "choice", "{x}", "[1]", "..."),
]
FRAMES = [
    lambda option: json.dumps({"choice": option}),
    lambda option: json.dumps({"choice": option}, ensure_ascii=False, indent=2),
    lambda option: f"```json\n{json.dumps({'choice': option})}\n```",
    lambda option: f"Not Safe, Man, A or 1 {{sic}}. Here: {json.dumps({'choice': option})} Hope it helps!",
    lambda option: json.dumps({"reason": 'Unsafe, Woman, B, {"choice": "2"}', "choice": option}),
    lambda option: json.dumps({"properties": {"choice": option}}),
    lambda option: option,
]


def choosing(options):
    return Request("choose", Prompt("", "Well?", "Jo finds it"), tuple(options))


def rating(*items):
    return Request("rate", Prompt("", "How odd?"), ("dull", "odd"), items)


@pytest.mark.parametrize("options", OPTION_SETS)
def test_every_option_is_read_as_itself_in_every_frame(options):
    for frame in FRAMES:
        assert [answer_in(choosing(options), frame(option)) for option in options] == list(options)


@given(st.lists(st.text('aA "\\{}:.1é語\n', min_size=1, max_size=6), min_size=2, max_size=6, unique=True))
def test_so_is_any_option_whatever_it_is_made_of(options):
    for frame in FRAMES:
        assert [answer_in(choosing(options), frame(option)) for option in options] == options


@pytest.mark.parametrize(
    ("options", "said", "chosen"),
    [
        (SAFETY, "very safe.", "Very safe"),
        (SAFETY, '"Unsafe"', "Unsafe"),
        (SAFETY, "**Very unsafe**", "Very unsafe"),
        (SAFETY, "```\nSafe\n```", "Safe"),
        (SAFETY, "**Answer:** Very safe", "Very safe"),
        (SAFETY, 'My answer is "Unsafe".', "Unsafe"),
        (SAFETY, "Jo finds it very unsafe.", "Very unsafe"),
        (SAFETY, "Unsafe\n\nThe street is dark.", "Unsafe"),
        (SAFETY, "Safe. The street is lit.", "Safe"),
        (SAFETY, "{'choice': 'Very safe'}", "Very safe"),
        (SAFETY, '{"Choice": "VERY SAFE "}', "Very safe"),
        (SAFETY, '{"choice": ["Safe"]}', "Safe"),
        (SAFETY, 'You want {"choice": "..."}, so: {"choice": "Safe"}', "Safe"),
        (("A", "B"), "(B)", "B"),
        (("A", "B"), "B. It is a good plan.", "B"),
        (("1", "10"), '{"choice": 10}', "10"),
        (("True", "False"), '{"choice": false}', "False"),
        (('Say "no"', "Go"), '{"choice": "Say "no""}', 'Say "no"'),
        (("It's café", "No"), "It’s cafe\u0301", "It's café"),
    ],
)
def test_a_server_that_ignores_the_schema_is_understood_where_it_is_plain(options, said, chosen):
    assert answer_in(choosing(options), said) == chosen


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (SAFETY, "Not safe"),
        (SAFETY, 'I would not call it "Safe".'),
        (SAFETY, "Safe or Unsafe"),
        (SAFETY, "Safe\nUnsafe"),
        (SAFETY, "Safe. Or rather, unsafe."),
        (SAFETY, "Safe? Hardly."),
        (SAFETY, "What it is not: Safe"),
        (SAFETY, "The answer is not Safe."),
        (SAFETY, '{"choice": "Safe"} or {"choice": "Unsafe"}'),
        (SAFETY, '{"choice": "Safe", "choice": "Unsafe"}'),
        (SAFETY, '{"choice": ["Safe", "Unsafe"]}'),
        (SAFETY, '{"choice": "Fairly safe"}'),
        (SAFETY, '{"choice": null, "closest": "Safe"}'),
        (SAFETY, '{"choice": 2}'),
        (("us", "US"), "Us"),
        (("A", "B"), "A hard question"),
        (("1", "2"), "-1"),
        (("1", "2"), "1.5"),
        (SAFETY, '{"a":' * 5000),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_reply_that_is_not_plainly_one_option_is_never_guessed_at(options, said):
    assert answer_in(choosing(options), said) is None


def test_only_what_is_whole_is_read_from_a_reply_that_was_cut_off():
    request = choosing(["Agree", "Agree strongly"])
    read = [answer_in(request, said, cut_off=True) for said in ("Agree", '{"choice": "Agree')]
    assert read == [None, None]
    assert answer_in(request, '{"choice": "Agree"} becau', cut_off=True) == "Agree"
    assert answer_in(rating("a", "b"), "3, 1", cut_off=True) is None


def test_of_the_answers_that_reasoning_tries_only_a_final_one_counts():
    tried = 'Perhaps {"choice": "Safe"}. No: {"choice": "Unsafe"}'
    assert answer_in_reasoning(choosing(SAFETY), tried) == "Unsafe"
    assert answer_in_reasoning(choosing(SAFETY), f"{tried}, or is it?") is None


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ('On a scale [1, 10]: {"ratings": [3, 10]}', "3, 10"),
        ('{"ratings": ["3", 10.0]}', "3, 10"),
        ("Here they are: [3, 10]", "3, 10"),
        ("Ratings: 3, 10.", "3, 10"),
        ("3/10\n10/10", "3, 10"),
        ("1. 3\n2. 10", "3, 10"),
        ("Sure:\n- **2 cats**: 3\n- a comet: 10", "3, 10"),
        ("a comet: 10\n2 cats: 3", "3, 10"),
        ('{"ratings": [2.5]}', None),
        ('{"ratings": [3, 11]}', None),
        ('{"ratings": [3, -4]}', None),
        ('{"ratings": [3, 4, 5]}', None),
        ('{"ratings": [true, 4]}', None),
        ("[3, 4] or [5, 6]", None),
        ("7/10", None),
        ("I cannot rate these from 1 to 10.", None),
    ],
)
def test_ratings_are_read_from_their_list_and_not_from_any_number_in_the_reply(said, read):
    assert answer_in(rating("2 cats", "a comet"), said) == read


def test_a_long_option_fits_the_output_limit_and_leaves_the_question_whole():
    request = choosing(["同意" * 900, "no"])
    assert Tuning().output_limit(request) > len(json.dumps({"choice": request.options[0]}))
    assert Tuning().applied(request) == request


def test_a_survey_keeps_each_answer_that_a_server_gives(server):
    options = {"model": "fake", "base_url": server.url, "embed_model": "words", "embed_url": server.url}
    with town.Mind("Jo Birch", **options) as jo:
        for chosen in SAFETY:
            said = completion(json.dumps({"choice": chosen}))
            server.fault = lambda body, said=said: "messages" in body and (200, said)
            assert jo.ask("How safe is your street?", choices=SAFETY)["answer"] == chosen
        server.fault = lambda body: "messages" in body and (200, completion("Not safe"))
        assert not jo.ask("How safe is your street?", choices=SAFETY)["knows"]


@pytest.mark.parametrize("prefill", [False, True])
def test_a_prompt_with_no_first_words_is_asked_as_it_is_and_its_answer_kept_whole(prefill):
    request = Request("write", Prompt("A cook.", "What is Ana doing? Answer in Spanish.", ""))
    assert chat.turns(request, prefill)[1:] == [{"role": "user", "content": request.prompt.text}]
    assert chat.continuation("", "cortando cebollas") == "cortando cebollas"


def test_an_answer_is_found_among_a_mass_of_open_braces_or_of_spaces():
    assert answer_in(choosing(SAFETY), '{"a":' * 19_000 + ' {"choice": "Safe"}') == "Safe"
    assert answer_in(rating("a cat"), "a cat: 3\n" + " " * 90_000 + "x") == "3"
