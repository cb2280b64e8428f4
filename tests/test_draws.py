"""Who is drawn for an event depends on the event and the seed."""

import hamlet
import pytest
from hamlet import column
from studies import write_study

CAST = [hamlet.resident(f"Person {letter}", "Ash house") for letter in "ABCDEFGHIJKL"]


def whisper(text, at="06:02", **to):
    return {"at": f"2026-05-04 {at}", "whisper": {"text": text, "to": {"share": 0.5} | to}}


def told(path, text):
    return set(column(path, "SELECT target FROM inputs WHERE text = ?", text))


@pytest.fixture
def live(tmp_path_factory):
    def run(*events, **more):
        folder = tmp_path_factory.mktemp("draw")
        return hamlet.live(folder, CAST, events=list(events), until="2026-05-04 06:04", **more)

    return run


def test_other_events_do_not_change_who_is_drawn(live):
    drawn = told(live(whisper("Rain.")), "Rain.")
    earlier = [
        whisper("Snow.", "06:01"),
        whisper("Fog.", "06:03"),
        whisper("Hail.", share=1),
        whisper("Sleet.", draw="mine"),
        {"at": "2026-05-04 06:02", "broadcast": {"from": "Radio", "text": "Sun.", "to": {"share": 0.5}}},
    ]
    run = live(*earlier, whisper("Rain."), whisper("Wind."))
    assert len(drawn) == 6 and told(run, "Rain.") == drawn
    assert all(told(run, other) != drawn for other in ("Snow.", "Fog.", "Sun.", "Wind."))


def test_the_seed_changes_who_is_drawn_and_the_words_and_the_share_do_not(live):
    drawn = told(live(whisper("Rain.")), "Rain.")
    assert told(live(whisper("Rain."), seed=2), "Rain.") != drawn == told(live(whisper("Sun.")), "Sun.")
    assert told(live(whisper("Rain.", share=0.25)), "Rain.") < drawn


def test_conditions_treat_the_same_people_though_one_has_an_earlier_event(sweep, tmp_path):
    rain = whisper("Rain.")
    conditions = {"one": {"events": [rain]}, "two": {"events": [whisper("Snow.", "06:01"), rain]}}
    study = write_study(conditions, seeds=1)
    hamlet.write_scenario(tmp_path, CAST, until="2026-05-04 06:04")
    assert sweep(study)[0] == 0
    assert told("out/runs/one-1.run", "Rain.") == told("out/runs/two-1.run", "Rain.") != set()
