"""What keeps a large town's time and memory in step with its size. These count work, and never time it."""

import re
from itertools import product
from math import hypot

import hamlet
import networkx
import numpy as np
import pytest
from hamlet import column, rows
from scripted import WordEmbedder
from shopping import errand, shop

import town
from agents.core.text import percentage
from agents.planning import acting, placing, washing
from memory.records import Memory
from memory.scoring import Weights
from memory.stream import Stream
from town.analysis.report.goods import accounts
from town.runfile.errands import holdings_at
from town.runfile.file import RunFile
from town.runfile.vectors import VectorTable
from town.world.access import Access, Tenancy
from town.world.state import World

ATLAS = hamlet.atlas()


def counted(monkeypatch, module, name):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or original(*given))
    return calls


def test_a_stream_keeps_vectors_of_its_own_only_once_it_is_long(monkeypatch):
    monkeypatch.setattr("memory.stream.MANY", 4)
    asked, embedder = [], WordEmbedder()
    stream = Stream(lambda texts: asked.append(len(texts)) or embedder.embed(texts), Weights())
    for number in range(6):
        stream.add(Memory(number, f"thing {number}", "seed", 0), 5)
        assert stream.similarity(embedder.embed([f"thing {number}"])[0]).argmax() == number
    assert asked == [1, 2, 3, 4, 1, 1]


@pytest.mark.parametrize("paid_for", [False, True])
def test_a_new_vector_costs_a_commit_only_if_it_was_paid_for(copy, paid_for):
    with RunFile.open(copy, write=True) as run:
        VectorTable(run, "words", paid_for=paid_for).add({"a new text": np.ones(256, np.float32)})
        assert run.db.connection.in_transaction != paid_for


def test_where_to_do_a_step_is_worked_out_far_less_often_than_it_is_asked(tmp_path, monkeypatch):
    asked = [counted(monkeypatch, module, "located") for module in (acting, washing)]
    worked_out = counted(monkeypatch, placing, "_spot_for")
    hamlet.live(tmp_path, until="2026-05-04 10:00")
    assert 0 < 3 * len(worked_out) < sum(map(len, asked))


def test_residents_who_know_a_room_alike_share_one_record_of_it():
    cafe = ATLAS.by_address["Kettle Cafe:cafe"]
    access = Access(ATLAS, [Tenancy("Ann", "Ash house", "Kettle Cafe")])
    ann, bo, cy = (access.place(cafe, name, seen=True) for name in ("Ann", "Bo", "Cy"))
    assert bo is cy
    assert (ann.hours, bo.hours) == (None, cafe.hours)


@pytest.mark.parametrize("sight", [1, 3, 5])
def test_the_landmarks_found_by_squares_are_those_with_a_tile_in_sight(sight):
    world = World(ATLAS, Access(ATLAS, []), sight)
    for x, y in product(range(ATLAS.width), (4, 5, 7)):
        if (x, y) not in ATLAS.by_tile:
            world.move("Ann", (x, y))
            near = [r for r in world.public if any(hypot(x - a, y - b) < sight + 1e-6 for a, b in r.tiles)]
            assert set(world.landmarks("Ann")) == set(near)


def test_the_report_of_a_large_town_arranges_no_network_and_says_whom_it_leaves_out(
    day, scripted, tmp_path, monkeypatch
):
    monkeypatch.setattr("town.analysis.report.plots.MOST_ARRANGED", 2)
    monkeypatch.setattr("town.analysis.report.page.MOST_LIVES", 2)
    arranged = counted(monkeypatch, networkx, "spring_layout")
    page = town.open_run(day).report(tmp_path / "a.html").read_text("utf-8")
    assert re.findall("<summary><b>(.*?)</b>", page) == column(day, "SELECT name FROM residents")[:2]
    assert "These are the first 2 residents" in page
    assert arranged == []


def test_everyones_goods_are_counted_in_one_pass_over_the_transfers(tmp_path):
    path, _ = shop(tmp_path, errand("a loaf, a bun"))
    with RunFile.open(path) as run:
        wares, queries = run.setting().economy.wares, []
        run.db.connection.set_trace_callback(queries.append)
        found = {each.holder: each.ended for each in accounts(run, wares)}
        assert sum("FROM transfers" in query for query in queries) == 1
        holders = {*sum(rows(path, "SELECT giver, taker FROM transfers WHERE verb != 'start'"), ())} - {None}
        assert len(holders) > 1
        assert found == {
            each.replace(":", ", "): wares.tallied(holdings_at(run, run.end(), each)) for each in holders
        }


def test_a_small_share_is_not_shown_as_nothing():
    assert [percentage(each) for each in (0, 0.00042, 0.005, 0.25)] == ["0%", "0.042%", "0.50%", "25%"]
