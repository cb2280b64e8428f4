"""A useless model is stopped early, and a fair one is not, whatever the size of the town."""

import random
import shutil

import hamlet
import pytest
from hamlet import advance, column
from scripted import ScriptedModel

from agents.core.questions import AT_ONCE, Choose
from agents.core.requests import Prompt
from town.errors import Stopped
from town.generation.population import invented
from town.generation.writing import write_town
from town.inference.asking import Asker
from town.inference.control import RunControl
from town.inference.defaults import RecentAnswers
from town.runfile.file import RunFile
from town.runfile.segments import Segment

RESIDENTS = 100
DEFAULTS = "SELECT count(*) FROM calls WHERE outcome = 'default'"


@pytest.fixture(scope="module")
def unrun(tmp_path_factory):
    folder = tmp_path_factory.mktemp("large")
    write_town(folder, invented(RESIDENTS, 1), 1)
    return hamlet.create(folder, folder / "town.run")


@pytest.fixture
def large(unrun, tmp_path):
    return shutil.copyfile(unrun, tmp_path / "large.run")


def after(path, seconds):
    with RunFile.open(path) as run:
        return run.time("start") + seconds


def failing(share):
    """It fails on that share of its prompts, and mostly on their retries too, as a real model does."""
    return ScriptedModel(
        lambda request: "" if random.Random(request.resident + request.prompt.text).random() < share else None
    )


def test_a_useless_model_stops_a_small_town_at_once(tmp_path):
    run = hamlet.create(hamlet.write_scenario(tmp_path), tmp_path / "small.run")
    with pytest.raises(Stopped, match="21 of the last 21 answers of scripted were unusable"):
        advance(run, model := failing(1))
    assert len(model.requests) < 50


def test_a_useless_model_stops_a_large_town_after_a_few_calls_each(large):
    with pytest.raises(Stopped, match="101 of the last 101 answers of scripted were unusable"):
        advance(large, model := failing(1))
    assert len(model.requests) <= 5 * RESIDENTS


def test_the_retries_of_one_second_stop_neither_a_large_town_nor_its_resume(large):
    advance(large, failing(0.3), after(large, AT_ONCE))
    advance(large, failing(0.3), after(large, 2 * AT_ONCE))
    assert column(large, DEFAULTS)[0] > 20
    advance(large, failing(0.3), after(large, 4 * AT_ONCE))


@pytest.mark.parametrize(("residents", "stops_at"), [(3, 21), (25, 51), (10_000, 20_001)])
def test_a_model_that_goes_bad_later_is_stopped_after_two_defaults_each(residents, stops_at):
    recent, dice = RecentAnswers(residents), random.Random(1)
    for was_default in [dice.random() < 0.2 for _ in range(5 * residents)] + [False] * (4 * residents + 40):
        recent.note("fair", was_default, "", residents)
    for _ in range(stops_at - 1):
        recent.note("fair", True, "the model refused", residents)
    with pytest.raises(Stopped, match="most often because the model refused"):
        recent.note("fair", True, "", residents)


def test_good_answers_from_one_model_do_not_hide_that_the_other_s_are_unusable():
    recent = RecentAnswers()
    with pytest.raises(Stopped, match="answers of large were unusable"):
        for number in range(300):
            recent.note("small" if number % 10 else "large", not number % 10, "", 3)


def test_a_large_survey_is_stopped_by_a_useless_model_and_not_by_its_own_retries():
    def answer(number):
        return (yield Choose("survey", Prompt("", f"Question {number}"), ("yes", "no"), AT_ONCE))

    def survey(model):
        return Asker(model, Segment(0, 1, model.name), RunControl()).think([*map(answer, range(300))])

    assert 20 < survey(failing(0.3)).count(None) < 150
    with pytest.raises(Stopped, match="21 of the last 21"):
        survey(failing(1))
