"""What is made of the reader's marks: hours, days, routines and appointments. The marks are given."""

from itertools import pairwise

import pytest
from hamlet import at
from hypothesis import given
from hypothesis import strategies as st
from scripted_reader import usual_marks

from agents.core.clock import DAY, HOUR, spoken_day, spoken_hour
from agents.core.marks import TAGS, Clause, Marked, Passage, Span
from agents.core.plan import Slot
from agents.core.routine import Day
from agents.core.week import read_days, written_days
from agents.language.clock_times import clock_time
from agents.language.dates import When, weekdays_of, when_in
from agents.language.opening_hours import read_hours, written_hours
from agents.planning.slots import slots
from assets.readings.examples import examples
from assets.readings.markup import parse

MONDAY = at("10:00")


@pytest.mark.parametrize(
    ("words", "hours", "exact"),
    [
        *(("at 7", 7, False), ("7:30 P.M.", 19.5, True), ("from 0900", 9, True), ("-17h", 17, True)),
        *(("by 10.30", 10.5, False), ("12 am", 0, True), ("at noon", 12, True), ("by midnight", 0, True)),
        *(("at half past seven", 7.5, False), ("quarter to 4 pm", 15.75, True), ("seven thirty", 7.5, False)),
        *(("twenty past six", 6 + 1 / 3, False), ("um halb acht", 7.5, False), ("bis 17 Uhr", 17, True)),
        *(("a las siete y media", 7.5, False), ("三点半", 3.5, False), ("8ish", 8, False)),
    ],
)
def test_a_clock_time_is_read_in_any_usual_spelling(words, hours, exact):
    assert (clock_time(words).time, clock_time(words).exact) == (round(hours * HOUR), exact)


@pytest.mark.parametrize("words", ["at dawn", "at 25", "from 9 to 5", ""])
def test_words_that_are_not_one_time_are_none(words):
    assert clock_time(words) is None


@pytest.mark.parametrize(
    ("marked", "start", "end"),
    [
        ("{date on the 5th of may} {pm at 19:00}", "2026-05-05 19:00", None),
        ("{date 2026-05-05} {am at 7PM}", "2026-05-05 19:00", None),
        ("{tomorrow tomorrow} {evening evening} {am at 7}", "2026-05-05 19:00", None),
        ("{fri on Friday}, {am 5}{-pm -7 p.m.}", "2026-05-08 17:00", "2026-05-08 19:00"),
        ("{today today} {am between 11} {-pm and 1 pm}", "2026-05-04 11:00", "2026-05-04 13:00"),
        ("{tonight tonight} {pm from 10} {-am until 1}", "2026-05-04 22:00", "2026-05-05 01:00"),
        ("{next next} {mon Monday} {pm at 2}", "2026-05-11 14:00", None),
        ("{mon on Monday} {am at 9 am}", "2026-05-11 09:00", None),
        ("{tue on Tuesday} {shift next week} {pm at 6}", "2026-05-12 18:00", None),
        ("{date on the 9th} {am at 10} {for for half an hour}", "2026-05-09 10:00", "2026-05-09 10:30"),
        ("{date on January 3} {pm at 2}", "2027-01-03 14:00", None),
        ("{shift in two days} {am at 10}", "2026-05-06 10:00", None),
        ("{shift in an hour}", "2026-05-04 11:00", None),
        ("{pm from 2} till {tomorrow tomorrow} {-pm 4:30pm}", "2026-05-04 14:00", "2026-05-05 16:30"),
        ("{now from now} {-pm until 5}", "2026-05-04 10:00", "2026-05-04 17:00"),
        ("{within for the next two hours}", "2026-05-04 10:00", "2026-05-04 12:00"),
        ("{am at 9}", "2026-05-04 21:00", None),
        ("{date 5月6日}{afternoon 下午}{pm 3点}", "2026-05-06 15:00", None),
        ("{date el 6 de mayo} {pm a las 19:00}", "2026-05-06 19:00", None),
        ("{date am 6. Mai} {pm um 19 Uhr}", "2026-05-06 19:00", None),
    ],
)
def test_an_occasion_is_worked_out_from_its_marks(marked, start, end):
    assert when_in(parse(f"plan: Come {marked}.")[0], MONDAY) == When(at(start), end and at(end))


def test_a_weekday_in_a_past_clause_is_the_last_one():
    assert when_in(parse("past: I fell {sat on Saturday} {pm at 7}.")[0], MONDAY).start == at(
        "2026-05-02 19:00"
    )


def test_a_date_that_could_be_two_days_is_the_nearer_and_says_so():
    when = when_in(parse("plan: {date on 7/5} {am at 10}")[0], MONDAY)
    assert when.start == at("2026-05-07 10:00") and "July 5" in when.doubt


@pytest.mark.parametrize("date", ["February 30", "in June", "May 5, 9999"])
def test_a_date_that_is_no_day_names_no_occasion(date):
    assert when_in(parse(f"plan: {{date {date}}} {{pm at 7}}")[0], MONDAY) is None


@pytest.mark.parametrize(
    ("marked", "days"),
    [
        ("{fri Fri}{thru -}{mon Mon}", (0, 4, 5, 6)),
        ("{daily every day} {except but} {sun Sunday}", (0, 1, 2, 3, 4, 5)),
        ("{daily every} {morning morning} {weekdays on weekdays}", (0, 1, 2, 3, 4)),
        ("{except except} {weekend weekends}", (0, 1, 2, 3, 4)),
        ("{tue Tuesdays} and {thu Thursdays}", (1, 3)),
    ],
)
def test_days_of_the_week_are_lists_ranges_and_exceptions(marked, days):
    assert weekdays_of(parse(f"do: {marked}")[0].clauses[0]) == days


@given(st.integers(1, 150 * 24 * 4))
def test_a_time_as_a_resident_says_it_is_understood_by_the_listener(quarters):
    time = MONDAY + quarters * HOUR // 4
    said = Passage("note", f"Come {spoken_day(time, MONDAY)} at {spoken_hour(time)}.")
    assert when_in(usual_marks(said), MONDAY).start == time


@given(
    st.lists(
        st.tuples(st.sampled_from(TAGS), st.text("0123456789 :-/.apm May half in days", max_size=9)),
        max_size=5,
    )
)
def test_no_marks_break_the_reading_of_dates(tagged):
    text, spans = "", []
    for tag, words in tagged:
        spans.append(Span(tag, len(text), len(text := text + words)))
    found = when_in(Marked((Clause("plan", text, tuple(spans)),)), MONDAY)
    assert found is None or not found.end or found.start < found.end


@given(st.sets(st.integers(0, 7), min_size=1))
def test_days_are_read_as_they_are_written(days):
    assert read_days(written_days(days)) == tuple(sorted(days))


@pytest.mark.parametrize(
    "text",
    [
        "Mon-Fri 9:00-17:00; Sat 10:00-14:00",
        "9 am to 5 pm on weekdays, 10 am to 2 pm on Saturdays",
        "weekdays: 9-5, Saturday: 10-2, Sunday: closed",
    ],
)
def test_opening_hours_may_differ_by_day(text):
    hours, saturday = read_hours(text, "Shop"), at("2026-05-09 00:00")
    assert (
        hours.closing(MONDAY) == at("17:00") and hours.closing(saturday + 11 * HOUR) == saturday + 14 * HOUR
    )
    assert hours.opening(saturday + 15 * HOUR) == saturday + 2 * DAY + 9 * HOUR
    assert read_hours(written_hours(hours), "Shop") == hours


@pytest.mark.parametrize("text", ["all day", "9-12, 14-17", "Funday 9-5", "closed", "9"])
def test_hours_that_cannot_be_kept_are_refused(text):
    with pytest.raises(ValueError, match="the hours of 'Shop'"):
        read_hours(text, "Shop")


@given(st.integers(4, 12), st.integers(12, 19), st.lists(st.tuples(st.integers(0, 48), st.integers(1, 16))))
def test_any_routine_gives_an_unbroken_day_that_keeps_its_last_block(wake, awake, spans):
    fixed = [Slot(a * HOUR // 2, (a + b) * HOUR // 2, f"task {i}") for i, (a, b) in enumerate(spans)]
    day = slots(Day(wake * HOUR, (wake + awake) * HOUR, tuple(fixed)))
    assert len(day) >= 5 and (day[0].start, day[-1].end) == (wake * HOUR, (wake + awake) * HOUR)
    assert all(first.start < first.end == second.start for first, second in pairwise(day))
    for last in (each for each in fixed[-1:] if wake * HOUR < each.start < each.end < (wake + awake) * HOUR):
        own = [each for each in day if each.text == last.text]
        assert (own[0].start, own[-1].end) == (last.start, last.end)


def test_every_training_example_has_sound_markup():
    assert all(each.passage.text.strip() for each in examples())
