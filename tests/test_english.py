"""What the engine reads out of plain English: dates, routines, pronouns and the model's phrases."""

import re
from itertools import pairwise

import pytest
from hamlet import at
from hypothesis import given
from hypothesis import strategies as st

from agents.core.clock import HOUR, spoken_day, spoken_hour
from agents.core.plan import Slot
from agents.core.text import tidy, without_markdown
from agents.language.dates import When, when_in, without_times
from agents.language.grammar import i_as_name, name_as_i, you_as_i
from agents.language.parsing import activities, activity, whole_sentences
from agents.language.routine import Routine, sleeping_hours, slots

MONDAY = at("10:00")


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("on May 5 at 7 pm", "2026-05-05 19:00", None),
        ("on the 5th of may at 19:00", "2026-05-05 19:00", None),
        ("2026-05-05 at 7PM", "2026-05-05 19:00", None),
        ("tomorrow evening at 7", "2026-05-05 19:00", None),
        ("May 5th, 2026 from 5pm to 7pm", "2026-05-05 17:00", "2026-05-05 19:00"),
        ("on Friday, 5-7 p.m.", "2026-05-08 17:00", "2026-05-08 19:00"),
        ("today between 11 and 1 pm", "2026-05-04 11:00", "2026-05-04 13:00"),
        ("tonight from 10 pm until 1 am", "2026-05-04 22:00", "2026-05-05 01:00"),
        ("next Monday at 2 pm", "2026-05-11 14:00", None),
        ("at noon", "2026-05-04 12:00", None),
        ("at 9", "2026-05-04 21:00", None),
    ],
)
def test_an_occasion_is_read_in_any_usual_spelling(text, start, end):
    assert when_in(f"Come to the dance {text}.", MONDAY) == When(at(start), end and at(end))


@pytest.mark.parametrize(
    "text",
    [
        "I may sit in the sun.",
        "I live at 12 Mill Lane.",
        "I swim every day at 7 am.",
        "February 30 at 7 pm",
        "I saw otters at 3 pm last week.",
        "The library closes at 7 pm.",
    ],
)
def test_doubtful_text_names_no_occasion(text):
    assert when_in(text, MONDAY) is None


@given(st.integers(1, 150 * 24 * 4))
def test_a_time_as_a_resident_says_it_is_understood_by_the_listener(quarters):
    time = MONDAY + quarters * HOUR // 4
    assert when_in(f"Come {spoken_day(time, MONDAY)} at {spoken_hour(time)}.", MONDAY).start == time


@given(st.text("0123456789 :-.,apm May Friday at to from tomorrow", max_size=40))
def test_no_text_breaks_the_date_reader(text):
    found = when_in(text, MONDAY)
    assert found is None or found.end is None or found.start < found.end
    assert len(without_times(text)) <= len(text)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Up at 5, in the bakery until 2 pm, asleep by 10.", (5, 22)),
        ("Jo goes to bed around 2am, awakes up around 9am, eats dinner around 5pm.", (9, 2)),
        ("Sleeps from 11 pm to 6:30 am.", (6.5, 23)),
        ("Up at 6, wakes the children at 8, asleep by 10, waters the flower bed at 9 am", (6, 22)),
        ("Up at 7, in bed by 11, takes a nap in bed at 2 pm", (7, 23)),
        ("Opens up the shop at 8.", (None, None)),
    ],
)
def test_sleeping_hours_are_read_from_a_routine(text, hours):
    assert sleeping_hours(text) == tuple(hour and hour * HOUR for hour in hours)


@given(st.integers(4, 12), st.integers(12, 19), st.lists(st.tuples(st.integers(0, 48), st.integers(1, 16))))
def test_any_routine_gives_an_unbroken_day_of_five_to_eight_slots(wake, awake, spans):
    fixed = [Slot(a * HOUR // 2, (a + b) * HOUR // 2, f"task {i}") for i, (a, b) in enumerate(spans)]
    day = slots(Routine(wake * HOUR, (wake + awake) * HOUR, tuple(fixed), ()))
    assert 5 <= len(day) <= 8
    assert (day[0].start, day[-1].end) == (wake * HOUR, (wake + awake) * HOUR)
    assert all(first.start < first.end == second.start for first, second in pairwise(day))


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
