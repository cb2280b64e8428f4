import csv
import json
import re
import shlex
from html.parser import HTMLParser
from pathlib import Path

import hamlet
import networkx
import pandas
import pytest
import simpy
from hamlet import ann, bo, column, cy, rows
from scripted import ScriptedModel, WordEmbedder

import town as package
from town.inference.options import ModelOptions
from town.runfile.file import RunFile

HOSTILE = ["<script>alert(1)</script> & $x^$", "=1+1", "[red]loud[/red] 山羊"]


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setattr(ModelOptions, "embedder", lambda *_: WordEmbedder())
    return package.open_run


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    cast = [ann(memories=HOSTILE), bo(about=HOSTILE[0]), hamlet.resident("<b>Cy</b> $x$", "Cedar house")]
    return hamlet.live(tmp_path_factory.mktemp("hostile"), cast, name=HOSTILE[0], until="2026-05-04 12:00")


def test_memories_are_as_they_were_at_the_moment(opened, day):
    run = opened(day)
    early, late = run.memories("ann", at="2026-05-04 06:00"), run.memories("Ann Ash")
    assert [(m["id"], m["importance"], m["last_access"]) for m in early[:1]] == [
        (1, 3, "2026-05-04T06:00:00")
    ]
    assert [(m["id"], m["importance"]) for m in late] == rows(
        day, "SELECT id, importance FROM memories WHERE resident = 'Ann Ash' ORDER BY id"
    )
    assert (
        late[1]["last_access"]
        == column(day, "SELECT max(time) FROM recalls JOIN recalled ON recall = recalls.id WHERE memory = 2")[
            0
        ]
    )


def test_filters_narrow_a_listing_and_a_limit_keeps_the_latest(opened, day):
    found = opened(day).memories("bo", kind="Speech", since="2026-05-04 09:00", min_importance=4, limit=2)
    wanted = "resident = 'Bo Birch' AND kind = 'speech' AND time >= '2026-05-04T09' AND importance >= 4"
    assert (
        [m["id"] for m in found]
        == column(day, f"SELECT id FROM memories WHERE {wanted} ORDER BY id")[-2:]
        != []
    )


def test_a_search_finds_what_was_heard_with_its_teller(opened, day):
    (found,) = opened(day).memories("bo", "picnic at the park", kind="speech", limit=1)
    assert "picnic" in found["text"] and (found["told_by"], found["sources"]) == ("Ann Ash", [1])


def test_recall_as_of_a_moment_gives_the_scores_that_the_run_recorded(opened, day):
    number, time, name, query = rows(
        day, "SELECT id, time, resident, query FROM recalls WHERE purpose = 'topic'"
    )[0]
    scores = {m["id"]: m["relevance"] for m in opened(day).memories(name, query, at=time, recall=True)}
    for memory, relevance in rows(day, "SELECT memory, relevance FROM recalled WHERE recall = ?", number):
        assert scores[memory] == pytest.approx(relevance, abs=1e-3)


def test_being_at_a_gathering_is_explained_by_the_invitation_and_who_began_it(opened, day):
    found = opened(day).explain(
        event=column(
            day,
            "SELECT max(id) FROM events WHERE resident = 'Bo Birch' AND kind = 'act' "
            "AND time < '2026-05-04T15:30'",
        )[0]
    )
    assert [(entry["level"], entry["reason"]) for entry in found["plan"]] == [
        (level, "commitment") for level in ("day", "parts", "steps")
    ]
    assert found["plan"][-1]["text"] == found["event"]["text"]
    (heard,) = found["memories"]
    assert (heard["resident"], heard["sources"][0]["text"]) == ("Bo Birch", hamlet.PICNIC)


def test_a_line_is_explained_by_its_memory_its_recall_and_its_calls(opened, day):
    time, name, source, text = rows(day, "SELECT time, resident, source, text FROM lines WHERE act = 'tell'")[
        0
    ]
    found = opened(day).explain(name, at=time)
    assert (found["event"]["text"], found["line"]["act"], found["memories"][0]["id"]) == (
        text,
        "tell",
        source,
    )
    assert source in [each["id"] for each in found["recalled"]]
    assert found["calls"][-1]["purpose"] == "say" and found["calls"][-1]["reply"].strip() in text


def test_a_trace_follows_the_recorded_links_from_the_origin(opened, day):
    trace = opened(day).trace("the picnic")
    firsts = [(link["resident"], link["teller"], link["how"]) for link in trace["links"] if link["first"]]
    assert firsts[0] == ("Ann Ash", None, "first hand")
    assert sorted(firsts[1:]) == [("Bo Birch", "Ann Ash", "told"), ("Cy Cedar", "Ann Ash", "told")]
    assert [point["knowers"] for point in trace["curve"]] == [1, 2, 3] and trace["inventions"] == []
    assert all(0 < link["likeness"] < 1 for link in trace["links"][1:])
    assert opened(day).trace("Ann Ash's elephant")["links"] == []


def test_a_claim_with_no_source_is_an_invention_and_its_hearer_is_not_to_blame(opened, tmp_path):
    cast = [ann(), bo(), cy(routine="reads at home from 7 am to 10 pm", memories=["The old mill is sold."])]
    model = ScriptedModel(lambda r: " the old mill is sold." if " replies " in r.prompt.lead else None)
    run = opened(hamlet.live(tmp_path, cast, model, until="2026-05-04 09:00"))
    links = [(link["resident"], link["how"]) for link in run.trace("the old mill is sold")["links"]]
    (inventor,) = {each["resident"] for each in run.measures()["inventions"]}
    assert links[:2] == [("Cy Cedar", "first hand"), (inventor, "invented")]
    assert set(links[2:]) == {(hearer, "mentioned") for hearer in {"Ann Ash", "Bo Birch"} - {inventor}}


def test_one_common_word_and_a_negation_in_another_clause_mislead_no_trace(opened, tmp_path):
    cast = [ann(memories=["I love Bo Birch, and I cannot sleep."]), bo(), cy(memories=["I love tea."])]
    links = opened(hamlet.live(tmp_path, cast, until="2026-05-04 06:01")).trace("Ann loves Bo")["links"]
    assert [(link["resident"], link["stance"]) for link in links] == [("Ann Ash", "affirms")]


def test_a_denial_is_told_from_the_claim_and_its_tellings_need_no_verdict(opened, tmp_path, judge):
    judge.script = lambda text, _: False if " not " in text else None
    cast = [ann(memories=["The old mill is sold."]), bo(memories=["The old mill is not sold."])]
    links = opened(hamlet.live(tmp_path, cast, until="2026-05-04 09:00")).trace("the old mill is sold")[
        "links"
    ]
    assert [(link["resident"], link["stance"]) for link in links[:2]] == [
        ("Ann Ash", "affirms"),
        ("Bo Birch", "denies"),
    ]
    assert len(links) > 2 and all(
        (link["stance"] == "denies") == (" not " in link["words"]) for link in links
    )
    assert judge.asked == [("The old mill is not sold.", "The old mill is sold.")]


def test_the_measures_count_who_knew_who_met_and_who_came(opened, day, judge):
    measures = opened(day).measures()
    assert not judge.asked
    assert (measures["diffusion"][0]["text"], measures["diffusion"][0]["share"]) == (hamlet.PICNIC, 1)
    densities = [point["density"] for point in measures["density"]]
    assert densities == sorted(densities) and (densities[0], densities[-1]) == (0, 1)
    assert measures["density"][1]["time"] == column(day, "SELECT min(time) FROM lines")[0]
    (picnic,) = measures["gatherings"]
    assert picnic["hosts"] == ["Ann Ash"]
    assert (
        sorted(picnic["invited"])
        == sorted(picnic["agreed"])
        == sorted(picnic["came"])
        == ["Bo Birch", "Cy Cedar"]
    )


def test_one_who_declines_is_invited_and_neither_agrees_nor_comes(opened, tmp_path):
    model = ScriptedModel(
        lambda r: "decline" if "decline" in r.options and "Cy decides" in r.prompt.lead else None
    )
    (picnic,) = opened(hamlet.live(tmp_path, model=model, until="2026-05-04 17:30")).measures()["gatherings"]
    assert (sorted(picnic["invited"]), picnic["agreed"], picnic["came"]) == (
        ["Bo Birch", "Cy Cedar"],
        ["Bo Birch"],
        ["Bo Birch"],
    )


def test_text_stays_text_in_every_export(opened, hostile, tmp_path):
    opened(hostile).export(tmp_path)
    assert list(pandas.read_parquet(tmp_path / "memories.parquet").text[:3]) == HOSTILE
    assert list(pandas.read_json(tmp_path / "memories.jsonl", lines=True).text[:3]) == HOSTILE
    with (tmp_path / "memories.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)][:3] == [HOSTILE[0], "'=1+1", HOSTILE[2]]
    assert "<b>Cy</b> $x$" in networkx.read_graphml(tmp_path / "ties.graphml")
    tellings = networkx.read_graphml(tmp_path / "tellings.graphml").number_of_edges()
    assert (
        tellings
        == column(
            hostile,
            "SELECT count(*) FROM memories JOIN memory_sources ON memory = id "
            "WHERE text LIKE '% said: %' AND kind = 'speech'",
        )[0]
    )
    with pytest.raises(package.BadInput, match="already exists"):
        opened(hostile).export(tmp_path, "csv")


def test_the_report_draws_no_chart_of_news_where_none_spread(opened, tmp_path):
    alone = hamlet.live(tmp_path, [hamlet.ann()], until="2026-05-04 07:00")
    page = opened(alone).report(tmp_path / "a.html").read_text(encoding="utf-8")
    assert "No news passed" in page and "each piece of news, over time" not in page


def test_the_report_is_one_page_in_which_text_stays_text(opened, hostile, tmp_path):
    tags, sources, words = set(), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            sources.extend(value for name, value in attributes if name in ("src", "href"))

        def handle_data(self, data):
            words.append(data)

    Reader().feed(opened(hostile).report(tmp_path / "a.html").read_text(encoding="utf-8"))
    assert "script" not in tags and HOSTILE[0] in words
    assert (
        all(source.startswith(("data:", "#")) for source in sources)
        and sum(s.startswith("data:") for s in sources) >= 4
    )
    assert all(text in words for text in column(hostile, "SELECT text FROM lines"))


def test_text_stays_text_in_the_terminal(town, hostile):
    status, out, _ = town("memories", hostile, "Ann", "--kind", "seed")
    assert status == 0 and all(text in out for text in HOSTILE)


def test_a_run_with_nothing_written_yet_can_be_analysed(opened, fresh, tmp_path):
    run = opened(fresh)
    assert (run.memories("ann", "picnic"), run.trace("picnic")["links"], run.measures()["gatherings"]) == (
        [],
        [],
        [],
    )
    assert "Nothing has happened yet" in run.report(tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("memories RUN Zed", "no resident called 'Zed'"),
        ("memories RUN Ann --kind dream", "no kind of memory called 'dream'"),
        ("memories RUN Ann --at 2030-01-01", "this run goes from 2026-05-04 06:00"),
        ("memories RUN Ann --recall", "needs a query"),
        ("trace RUN ' '", "some words"),
        ("explain RUN", "either a resident"),
        ("explain RUN --event 99999999999999999999", "has no event"),
        ("report RUN --out a.pdf", "should end in .html"),
        ("export RUN --out a --format xls", "no format called 'xls'"),
    ],
)
def test_a_bad_request_says_what_is_wrong(town, day, command, message):
    status, _, err = town(*(day if word == "RUN" else word for word in shlex.split(command)))
    assert status == 2 and message in err


def test_every_step_of_the_guide_works_and_leaves_the_run_as_it_was(town, server, monkeypatch, tmp_path):
    guide = (Path(__file__).parents[1] / "docs" / "analysis.md").read_text(encoding="utf-8")
    monkeypatch.setattr(ModelOptions, "embedder", lambda *_: WordEmbedder())
    monkeypatch.setenv("TOWN_BASE_URL", server.url)
    first, *rest = (shlex.split(line)[1:] for line in re.findall(r"^town .*", guide, re.M))
    assert town(*first, "--until", "2026-05-04 10:00", *server.flags)[0] == 0
    before = (tmp_path / "morning.run").read_bytes()
    for command in rest:
        status, out, _ = town(*command)
        assert status == 0 and out
        assert json.loads(town(*[word + "2" * (word == "tables") for word in command], "--json")[1])
    for code in re.findall(r"```python\n(.*?)```", guide, re.S):
        exec(code, {})
    assert (tmp_path / "morning.run").read_bytes() == before


def test_whoever_began_with_a_topic_is_its_source_though_another_memory_fits_it_better(opened, tmp_path):
    cast = [ann(memories=["I am building a sailing boat."]), bo(memories=["Ann boat."])]
    run = opened(hamlet.live(tmp_path, cast, until="2026-05-04 06:01"))
    assert {link["resident"] for link in run.trace("Ann boat")["links"]} == {"Ann Ash", "Bo Birch"}


def test_declining_to_come_denies_nothing_and_an_unmatched_topic_gets_suggestions(opened, tmp_path):
    def script(request):
        if "decline" in request.options:
            return "decline"
        return " come to the picnic." if " declines. " in request.prompt.lead else None

    run = opened(hamlet.live(tmp_path, model=ScriptedModel(script), until="2026-05-04 09:00"))
    assert {link["stance"] for link in run.trace("picnic")["links"] if "come to the" in link["words"]} == {
        "affirms"
    }
    assert run.trace("a red kayak for sale")["nearest"][0] == "I have bought a red canoe."


@pytest.mark.parametrize(
    ("harm", "read", "cause"),
    [
        (
            "events SET text = CAST(x'ff' AS TEXT)",
            lambda run: run.table("events"),
            "a text in it is not UTF-8",
        ),
        (f"calls SET tokens_in = {2**62}", lambda run: run.usage(), "a count in it is too large"),
        ("calls SET tokens_in = NULL", lambda run: run.usage(), "some of its values"),
        ("residents SET attributes = 'x'", lambda run: run.table("residents"), "some of its values"),
        ("residents SET attributes = printf('%.5000c', '[')", lambda run: run.table("residents"), "some of"),
        ("memory_records SET resident = x'41'", lambda run: run.trace("a red canoe"), "some of its values"),
        ("events SET place = NULL", lambda run: run.measures(), "some of its values"),
        (
            "lines SET time = '<b>'",
            lambda run: run.report(run.path.with_suffix(".html")),
            "some of its values",
        ),
    ],
)
def test_a_value_that_cannot_be_read_is_reported_as_damage(opened, copy, harm, read, cause):
    hamlet.edit(copy, f"UPDATE {harm}")
    with pytest.raises(package.BadInput, match=f"copy.run is damaged: {cause}"):
        read(opened(copy))


def test_a_damaged_page_is_reported_by_whichever_reader_meets_it(opened, copy):
    (page,) = column(copy, "SELECT rootpage FROM sqlite_master WHERE name = 'calls'")
    (size,) = column(copy, "PRAGMA page_size")
    with copy.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    run = opened(copy)
    with pytest.raises(package.BadInput, match="is damaged: database disk image is malformed"):
        run.usage()

    def reading(file):
        yield clock.timeout(1)
        file.db.execute("SELECT * FROM calls").fetchall()

    clock = simpy.Environment()
    with pytest.raises(package.BadInput, match="is malformed"), RunFile.open(copy) as file:
        clock.process(reading(file))
        clock.run()


def test_a_far_off_clock_leaves_who_came_to_a_gathering_as_it_was(opened, day, copy):
    hamlet.edit(copy, "UPDATE run SET value = '9999-01-01T00:00:00' WHERE key = 'clock'")
    assert opened(copy).measures()["gatherings"] == opened(day).measures()["gatherings"] != []
