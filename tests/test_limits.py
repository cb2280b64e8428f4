"""Caps and prices are recorded, and hold until the user gives others."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import hamlet
import pytest
from hamlet import rows
from studies import write_study

import town as package
from town.runs import creation

PRICES = ("--price-in", 1, "--price-out", 2)
FORK = ("fork", "a.run", "--at", "2026-05-04 06:00", "--out", "b.run", "--seed", 9, "--headless")


@pytest.fixture
def run(town, scripted, tmp_path):
    scenario = hamlet.write_scenario(tmp_path, until="2026-05-04 09:00")
    return lambda *more: town("run", scenario, "--headless", "--out", "a.run", *more)


def recorded(path="a.run"):
    return dict(
        rows(path, "SELECT * FROM run WHERE (key LIKE 'max%' OR key LIKE 'price%') AND value NOTNULL")
    )


def alter(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize("cap", [("--max-calls", 40), ("--max-tokens", 900), ("--max-cost", 0.001, *PRICES)])
@pytest.mark.usefixtures("served")
def test_a_plain_resume_keeps_a_cap_and_none_lifts_it(run, town, scripted, cap):
    assert run(*cap, "--concurrency", 1)[0] == 3
    paid = len(scripted.requests)
    status, _, error = town("resume", "a.run", "--headless")
    assert (status, len(scripted.requests)) == (3, paid)
    assert f"{cap[0]} {2 * cap[1]} --headless" in error
    assert town("resume", "a.run", "--headless", cap[0], "none")[0] == 0
    assert town("resume", "a.run", "--headless", "--for", "1h")[0] == 0


def test_each_cap_and_price_is_replaced_by_itself(run, town):
    run("--max-calls", 10, "--max-tokens", 10**6, *PRICES)
    town("resume", "a.run", "--headless", "--max-calls", 20, "--price-out", 5)
    town("resume", "a.run", "--headless", "--max-cost", 7)
    assert recorded() == {"max_calls": 20, "max_tokens": 10**6, "max_cost": 7, "price_in": 1, "price_out": 5}


def test_python_keeps_a_cap_unless_it_is_given_another_or_the_word_none(run, scripted):
    with pytest.raises(package.Stopped):
        package.run("scenario.yaml", "a.run", max_calls=20)
    for given, paid in (({}, 20), ({"max_calls": None}, 20), ({"max_calls": 30}, 30), ({}, 30)):
        with pytest.raises(package.Stopped, match="max_calls"):
            package.resume("a.run", **given)
        assert len(scripted.requests) == paid
    package.resume("a.run", max_calls="none")
    assert recorded() == {}


def test_a_run_that_records_no_caps_has_none_and_one_with_nonsense_is_refused(run, town):
    run("--max-calls", 10)
    alter("a.run", "UPDATE run SET value = 'lots' WHERE key = 'max_calls'")
    status, _, error = town("resume", "a.run", "--headless")
    assert status == 2 and "damaged" in error
    alter("a.run", "DELETE FROM run WHERE key LIKE 'max%' OR key LIKE 'price%'")
    assert town("resume", "a.run", "--headless")[0] == 0


@pytest.mark.parametrize("given", ["-1", "2.5", "nan", "many", "", "1e30"])
def test_a_cap_is_a_number_or_none(run, given):
    status, _, error = run("--max-calls", given)
    assert status == 2 and "--max-calls takes a whole number" in error


def test_a_fork_has_its_sources_caps_for_its_own_calls(run, town, scripted):
    run("--max-calls", 20, *PRICES)
    status, _, error = town(*FORK)
    assert (status, len(scripted.requests)) == (3, 40) and "the budget is --max-calls 20" in error
    assert recorded("b.run") == recorded()


@pytest.mark.usefixtures("served")
def test_a_fork_to_another_model_needs_that_models_prices_for_a_cap_on_cost(run, town):
    run("--max-cost", 5, "--for", "10m", *PRICES)
    status, _, error = town(*FORK, "--model", "dear")
    assert status == 2 and "Give --price-in and --price-out" in error and not Path("b.run").exists()
    assert town(*FORK, "--model", "dear", "--price-in", 10, "--price-out", 20)[0] == 0
    kept = '{"scripted": [1.0, 2.0]}'
    assert recorded("b.run") == {"max_cost": 5, "price_in": 10, "price_out": 20, "price": kept}


def test_a_study_keeps_its_caps_and_so_does_each_of_its_runs(sweep, scripted):
    study = write_study(seeds=1)
    assert sweep(study, "--max-calls", 15, *PRICES)[0] == sweep(study)[0] == 3
    assert len(scripted.requests) == 15
    assert sweep(study, "--max-cost", 9)[0] == 3 and len(scripted.requests) == 15
    assert recorded("out/runs/quiet-1.run") == {"max_calls": 15, "max_cost": 9, "price_in": 1, "price_out": 2}
    assert sweep(study, "--max-calls", "none")[0] == 0
    limits = json.loads(Path("out/manifest.json").read_bytes())["limits"]
    assert (limits["max_calls"], limits["max_cost"]) == (None, 9)


def test_a_run_file_has_its_caps_from_the_moment_that_it_exists(run, town, sweep, monkeypatch):
    born = {}

    def watched(make):
        def watch(*arguments, **more):
            make(*arguments, **more)
            path = next(each for each in arguments if isinstance(each, Path))
            born[path.stem] = recorded(path).get("max_calls")

        return watch

    for name in ("create", "fork"):
        monkeypatch.setattr(creation, name, watched(getattr(creation, name)))
    run("--max-calls", 901, "--for", "5m")
    town(*FORK, "--max-calls", 902, "--for", "5m")
    package.run("scenario.yaml", "c.run", span="5m", max_calls=903)
    sweep(write_study(seeds=1), "--max-calls", 904)
    assert born == {"a": 901, "b": 902, "c": 903, "quiet-1": 904, "told-1": 904}
