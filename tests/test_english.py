"""What the engine reads out of plain English: pronouns and the model's phrases."""

import re

import pytest

from agents.core.text import tidy, without_markdown
from agents.language.grammar import i_as_name, name_as_i, named_once, to_listener, you_as_i
from agents.language.parsing import activities, activity, whole_sentences


def test_a_statement_keeps_its_grammar_from_one_person_to_another():
    assert you_as_i("You and Al Fry like your work, and he trusts you.") == (
        "Al Fry and I like my work, and he trusts me."
    )
    assert i_as_name("I often watch birds, and I've lost my hat.", "Jo") == (
        "Jo often watches birds, and Jo has lost Jo's hat."
    )
    assert name_as_i("Jo Lee studies law. She is proud of her work.", "Jo Lee", "Jo") == (
        "I study law. I am proud of my work."
    )


@pytest.mark.parametrize(
    ("written", "phrase"),
    [
        (" the morning kneading dough, which she loves.", "kneading dough"),
        (" **Reading** a book about the", "reading a book"),
        (" something in the evening", None),
        (" relaxing with a -ing phrase: unwinding.", None),
        (" polishing a well-worn boot - slowly", "polishing a well-worn boot - slowly"),
    ],
)
def test_an_activity_is_the_first_short_ing_phrase(written, phrase):
    assert activity(written) == phrase


def test_what_the_token_limit_cut_off_is_left_out():
    assert activities(" sweeping, dusting, sweeping, washing th") == ("sweeping", "dusting")
    assert whole_sentences("It rained. And then we", 2) == "It rained."


def test_control_codes_and_chat_markers_never_become_text():
    assert tidy("a\x1b[31m\x00<|im_end|>\nb") == "a [31m b"


@pytest.mark.parametrize(
    "said",
    [
        "Ada invited (me) to dinner.",
        "Noor will meet (me) at the cafe.",
        "Noor says (I) stole her bread.",
        "Everyone thinks (I) have money.",
        "Al makes (me) laugh, and (I) like him.",
        "Sometimes (I) walk with Al, who knows (me).",
    ],
)
def test_you_becomes_i_or_me_by_its_place_in_the_sentence(said):
    assert you_as_i(re.sub(r"\(\w+\)", "you", said)) == re.sub(r"[()]", "", said)


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("It is *so* good, **really**!", "It is so good, really!"),
        ("***Hello.*** *smiles", "Hello. smiles"),
        ("* kneading dough", "kneading dough"),
        ("going out.**", "going out."),
        ("A 5* hotel and a 4* inn", "A 5* hotel and a 4* inn"),
        ("2*3 is 6, and so is 3 * 2 * 1.", "2*3 is 6, and so is 3 * 2 * 1."),
        ("I got an A*, and **2*3** is 6.", "I got an A*, and 2*3 is 6."),
    ],
)
def test_a_model_s_markdown_is_dropped_and_its_other_asterisks_stay(written, kept):
    assert without_markdown(written) == kept


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("I know Ana works at the mill.", "I know you work at the mill."),
        ("I know Ana as a customer.", "I know you as a customer."),
        ("I like Ana, but I have not talked to her yet.", "I like you, but I have not talked to you yet."),
    ],
)
def test_what_is_known_of_the_listener_is_said_to_them(known, said):
    assert to_listener(known, "Ana Costa", "Ana") == said


def test_hearsay_names_its_subject_once():
    assert named_once("Al is back and Al has sold Al's van.", "Al") == "Al is back and has sold their van."
    assert named_once("The vet has seen Al's dog.", "Al") == "The vet has seen Al's dog."
