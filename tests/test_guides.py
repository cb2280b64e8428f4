"""The guides, step by step, on the scripted model."""

import re
from pathlib import Path

import pandas
import pytest
from guides import follow
from hamlet import column, rows
from PIL import Image
from shopping import held

from town.scenario.loading import load


@pytest.fixture
def followed(town, scripted, monkeypatch):
    return lambda page: follow(page, town, monkeypatch.syspath_prepend)


def test_a_student_gets_a_campus_that_runs_and_is_the_same_once_its_map_is_saved(followed):
    printed, _ = followed("campus.md")
    assert Image.open("campus.png").width > 1000
    assert "3 of 3 residents know" in printed[2] and "bicycle" in printed[3]
    assert len(column("campus.run", "SELECT id FROM commitments WHERE standing = 'kept'")) == 3
    text = Path("campus.yaml").read_text("utf-8")
    Path("saved.yaml").write_text(
        re.sub(r"places:.*?(?=residents:)", "map: campus.tmj\n", text, flags=re.S), "utf-8"
    )
    before, after = load("campus.yaml"), load("saved.yaml")
    assert (before.atlas, before.art, before.scenario.residents) == (
        after.atlas,
        after.art,
        after.scenario.residents,
    )


def test_a_scientist_s_ids_and_covariates_reach_the_exports_and_hidden_ones_no_prompt(followed, scripted):
    _, variables = followed("survey.md")
    people = pandas.read_parquet("tables/residents.parquet")
    assert list(people["id"]) == ["007", "012", "019", "023"]
    assert people["income"].sum() == 101_500
    assert sorted(column("study.run", "SELECT target FROM inputs WHERE kind = 'broadcast'")) == [
        "Ana Costa",
        "Chi Tran",
    ]
    asked = "".join(str(request.prompt) + str(request.items) for request in scripted.requests)
    assert "Ana distrusts the council" in asked and not re.search("52000|treated|007|h1", asked)
    assert len(variables["answers"].merge(variables["people"], left_on="resident", right_on="name")) == 4


def test_a_researcher_s_parts_are_used_and_recorded(followed):
    followed("python.md")
    assert len(rows("parts.run", "SELECT * FROM parts WHERE origin = 'object'")) == 6
    assert column(
        "parts.run", "SELECT id FROM plans WHERE resident = 'Ada Moss' AND entries LIKE '%writing a poem%'"
    )
    assert set(column("parts.run", "SELECT importance FROM ratings")) == {4, 9}
    assert column("parts.run", "SELECT id FROM calls WHERE purpose = 'reflector'")
    assert rows("forgetful.run", "SELECT * FROM parts") == [
        ("Ada Moss", "scorer", "forgetful", "my-parts 1.0")
    ]
    assert column(
        "forgetful.run", "SELECT id FROM calls WHERE request LIKE '%It is raining. Where does Ada%'"
    )


def test_an_errand_is_run_with_a_method_from_a_package_of_one_s_own(followed, town):
    followed("errands.md")
    assert held("supper.run", "Ada Moss")["coin"] < 8 and "Goods and money" in Path("supper.html").read_text(
        "utf-8"
    )
    assert len(Path("my-methods/my_methods.py").read_text("utf-8").splitlines()) < 40
    Path("own.yaml").write_text(
        Path("supper.yaml").read_text("utf-8").replace("[react, adaplanner]", "look-ahead"), "utf-8"
    )
    assert town("run", "own.yaml", "--headless", "--out", "own.run")[0] == town("verify", "own.run")[0] == 0
    assert rows("own.run", "SELECT * FROM parts") == [("Ada Moss", "method", "look-ahead", "my-methods 1.0")]
    assert column("own.run", "SELECT text FROM thoughts WHERE kind = 'lookahead'")


def test_a_club_meets_collects_and_is_served(followed):
    followed("together.md")
    assert "It decided on planting at the Park today at noon." in Path("club.html").read_text("utf-8")
    assert column("club.run", "SELECT text FROM dealings WHERE kind = 'line' AND resident = 'Ada Moss'")


def test_a_cheese_is_improved_and_a_churn_repaired(followed):
    followed("investigating.md")
    page = Path("yard.html").read_text("utf-8")
    assert "Its score rose from 41 to 100" in page and "It was repaired." in page


def test_an_analyst_asks_and_queries(followed):
    assert "Ada Okafor (coins: " in followed("asking.md")[0][-1]


def test_a_researcher_s_own_rules_run_and_are_shown(followed):
    followed("rules.md")
    assert column("litter.run", "SELECT max(number) FROM state_changes WHERE name = 'litter'") >= [2]
    assert Image.open("litter.png").width > 1000
    assert column("shame.run", "SELECT target FROM inputs") == ["Ben Hale"]


def test_news_goes_round_online(followed):
    printed, _ = followed("feed.md")
    assert "3 of 3 residents know" in printed[1]


def test_a_builder_steps_a_town(followed):
    _, variables = followed("stepping.md")
    assert variables["sim"].residents["Nia"].place
    assert "Sam" in column("stepped.run", "SELECT resident FROM lines")


def test_the_classic_studies_run_and_measure_their_values(followed, inline):
    followed("classics.md")
    results = {
        name: pandas.read_csv(f"short-{name}/results.csv") for name in ("commons", "polarisation", "outbreak")
    }
    assert all(list(each["status"]) == ["done"] * 2 for each in results.values())
    assert (results["commons"]["mean earned"] > 0).all() and (results["outbreak"]["contacts"] > 0).all()
    assert rows("short-polarisation/runs/like-views-1.run", "SELECT 1 FROM engagements")
