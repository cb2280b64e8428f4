"""The records, `town ask` and the clerk, on the scripted model."""

from dataclasses import replace

import pytest
from affairs import STORES, copying
from hamlet import ann, at, bo, column, cy, live, rows
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.core.records import QueryFailed, Rows, in_words
from agents.interview.mentions import STAND_INS, mentions_in
from agents.methods.intercode import InterCode
from agents.mind.similarity import Similarity
from agents.prompts.records import NONE, examples
from town.analysis import asking
from town.inference.asking import Asker
from town.inference.control import RunControl
from town.inference.embeddings import reader_embeddings
from town.runfile.file import RunFile
from town.runfile.records.querying import MOST_ROWS, RunRecords
from town.runfile.segments import read_segments
from town.trials.clerking import reward

ERRAND = {"at": "2026-05-04 09:00", "errand": {"to": "Bo", "get": "2 buns"}}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    cast = [ann(age=40), bo(age=40, coins=9), cy(age=20)]
    more = {"stores": STORES, "events": [ERRAND], "until": "2026-05-05 12:00"}
    return live(tmp_path_factory.mktemp("records"), cast, **more)


@pytest.fixture
def run(path):
    with RunFile.open(path) as file:
        yield file


@pytest.fixture
def records(run):
    return RunRecords(run, run.setting(), run.end())


def asked(run, records, question, *replies, detail="brief"):
    waiting = iter(replies)
    model = ScriptedModel(lambda request: next(waiting, None) or copying(request))
    segment = read_segments(run)[-1]
    asker = Asker(
        model, replace(segment, tuning=replace(segment.tuning, detail=detail)), RunControl(), ScriptedJudge()
    )
    return asking.answer(question, records, reader_embeddings(run, WordEmbedder().embed), asker), model


def test_every_worked_example_runs_with_and_without_a_day_and_has_the_names_of_its_question(records):
    for example in {each.sql: each for each in examples() if each.sql != NONE}.values():
        for day in (None, ("weekday", "Monday")):
            ask, sql = example.worded(STAND_INS, day)
            assert records.query(sql).tables == example.tables, sql
            assert all((name in ask) == (name in sql) for name in (*STAND_INS.values(), "Monday")), sql


def test_visits_fill_each_residents_time_and_are_cut_at_midnight(records):
    found = records.query(
        "SELECT day, round(total(minutes)) FROM visits WHERE resident = 'ann ash' GROUP BY 1"
    )
    assert found.rows == (("2026-05-04", 18 * 60), ("2026-05-05", 12 * 60))


def test_the_tables_agree_with_the_run(path, records):
    price = STORES[0]["prices"]["bun"]
    assert records.query("SELECT buyer, total(count), total(coins) FROM sales").rows == (
        ("Bo Birch", 2, 2 * price),
    )
    left = records.query("SELECT count FROM holdings WHERE holder = 'Bo Birch' AND item = 'coin'")
    assert left.rows == ((9 - 2 * price,),)
    talks = "SELECT count(DISTINCT conversation) FROM "
    assert [*records.query(talks + "conversations").rows] == rows(path, talks + "lines") != [(0,)]


@pytest.mark.parametrize(
    "join", ["JOIN visits USING (resident)", "NATURAL JOIN (SELECT resident FROM visits)"]
)
def test_a_table_that_is_only_joined_has_its_rows(records, join):
    spelled_out = records.query("SELECT count(*) FROM sleeps s JOIN visits v ON v.resident = s.resident")
    assert records.query(f"SELECT count(*) FROM sleeps {join}").rows == spelled_out.rows != ((0,),)


@pytest.mark.parametrize("question", ["What does a dear thing cost at the cafe?", "Who knows spoke?"])
def test_other_words_of_a_question_are_not_taken_for_an_item_or_a_subject(run, records, question):
    assert asked(run, records, question)[0]["answer"] is None


def test_earlier_records_hold_nothing_later(run):
    assert RunRecords(run, run.setting(), at("08:59")).query("SELECT * FROM sales").rows == ()


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("DELETE FROM memories", "only be read"),
        ("DROP TABLE lines", "only be read"),
        ("ATTACH ':memory:' AS other", "only be read"),
        ("PRAGMA database_list", "only be read"),
        ("VACUUM", "only be read"),
        ("SELECT 1; SELECT 2", "not one valid"),
        ("SELECT '\0'", "not one valid"),
        ("SELECT '\ud800'", "not one valid"),
        ("", "not one valid"),
        ("SELECT sql FROM sqlite_master", "no such table"),
        ("SELECT * FROM embeddings", "no such table"),
        ("SELECT zeroblob(1e9)", "may not be used"),
        ("SELECT random()", "may not be used"),
        ("WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n) SELECT i FROM n", "not recursive"),
        ("SELECT count(*) FROM memories a, memories b, memories c, memories d", "too long"),
        ("SELECT group_concat(a.text) FROM memories a, memories b", "too long"),
    ],
)
def test_a_query_may_only_read_and_within_limits(records, sql, cause):
    with pytest.raises(QueryFailed, match=cause):
        records.query(sql)


def test_rows_past_the_limit_are_left_out_and_that_is_said(records):
    found = records.query("SELECT a.time FROM memories a, memories b")
    assert (len(found.rows), found.more, in_words(found).endswith("and others")) == (MOST_ROWS, True, True)


@pytest.mark.parametrize("sql", ["SELECT text FROM memories", "SELECT * FROM visits", "SELECT date('now')"])
def test_a_clerk_has_only_the_public_records_and_no_real_clock(run, sql):
    with pytest.raises(QueryFailed):
        RunRecords(run, run.setting(), run.end(), public=True).query(sql)


def test_names_are_found_in_short_forms_and_in_lower_case(records):
    named = mentions_in("did bo buy buns from ann at the cafe on may 4", records)
    assert named.values == {"person": "Bo Birch", "item": "bun", "person2": "Ann Ash", "place": "Kettle Cafe"}
    assert named.day == ("day", "2026-05-04")
    assert named.general == "did Robin buy candle from Sam at Elm Hall"


def test_the_answer_is_worded_from_the_rows_with_the_questions_own_names_and_day(path, run, records):
    found, _ = asked(run, records, "How many lines did Ann say on Monday?")
    (count,) = column(path, "SELECT count(*) FROM lines WHERE resident = 'Ann Ash' AND time < '2026-05-05'")
    assert (found["answer"], found["rows"]) == (f"lines: {count}", [[count]])


def test_a_query_that_fails_or_strays_is_revised_with_what_was_observed(run, records):
    wrong = (
        " SELECT years FROM residents;",
        " SELECT age FROM residents;",
        " SELECT 40 WHERE 'Ann Ash' > '';",
    )
    stray = " SELECT age FROM residents WHERE name IN ('Ann Ash', 'Dee');"
    found, model = asked(
        run,
        records,
        "How old is Ann?",
        *wrong,
        stray,
        "```sql\nSELECT age FROM residents\nWHERE name = 'Ann Ash'\n```",
        "submit",
        detail="full",
    )
    assert [each["fault"] for each in found["attempts"]] == [
        *("There is no such column: years.", "It leaves out 'Ann Ash'.", "It reads no table."),
        *("The question says nothing of 'dee'.", ""),
    ]
    assert "no such column: years" in model.requests[1].prompt.lead
    assert found["answer"] == "age: 40"


@pytest.mark.parametrize(
    ("question", "reply", "part"),
    [
        ("Who is older than 30?", None, "age > 30"),
        ("Where was Ann at 4:15 pm?", None, "time <= day || 'T16:15:00' AND until > day || 'T16:15:00'"),
        ("How many lines were spoken after 9 am?", None, "hour >= 9"),
        ("Who told Ann about the regatta?", None, "listener = 'Ann Ash' AND text LIKE '%regatta%'"),
        ("Who came to the picnic?", None, "text LIKE '%picnic%'"),
        ("Who came to the kite festival?", "kite festival", "text LIKE '%kite festival%'"),
    ],
)
def test_an_example_takes_the_question_s_own_number_time_or_subject(run, records, question, reply, part):
    found, _ = asked(run, records, question, reply)
    assert part in found["sql"] and found["read_as"] == question.replace("Ann", "Ann Ash")


def test_an_example_that_asks_the_very_thing_needs_no_model(run, records):
    found, model = asked(run, records, "How old is Cy?")
    assert (found["answer"], found["read_as"], model.requests) == ("age: 20", "How old is Cy Cedar?", [])


def test_a_question_that_is_only_like_an_example_is_declined_and_that_example_is_named(run, records):
    found, _ = asked(run, records, "Who is the second oldest resident?")
    assert found["answer"] is None and '"Who is the oldest resident?"' in found["why"]
    assert found["attempts"][0]["fault"] == "It answers another question: Who is the oldest resident?"


def test_of_several_readings_the_one_that_is_most_like_an_example_is_taken(run, records):
    vectors = reader_embeddings(run, WordEmbedder().embed)
    book, similarity = (
        run.setting().prompt_book(run.setting().scenario.residents[0]),
        Similarity(vectors, vectors.calibration),
    )
    asker = Asker(ScriptedModel(copying), read_segments(run)[-1], RunControl(), ScriptedJudge())
    readings = ("Bo is just curious.", "How old is Ann, Bo wonders?", "How old is Ann?", "Lovely day.")
    (inquiry,) = asker.think([InterCode().look_up(book, similarity, records, *readings)])
    assert inquiry.read_as == "How old is Ann Ash?"


@pytest.mark.parametrize(
    ("columns", "found", "said"),
    [
        (("price", "place"), [(2, "Kettle Cafe")], "Kettle Cafe (price: 2)"),
        (("text",), [("Hello, Bo.",), ("Tea?",)], '"Hello, Bo." and "Tea?"'),
        (("least", "most"), [(1, 2.5)], "least: 1, most: 2.5"),
    ],
)
def test_a_row_in_words_begins_with_its_first_text_and_quotes_a_sentence(columns, found, said):
    assert in_words(Rows(columns, tuple(found))) == said


def test_nobody_remembers_a_customer_with_the_shop_named_twice(path):
    sights = column(path, "SELECT text FROM memories WHERE text LIKE 'Bo Birch is buying%'")
    assert set(sights) == {"Bo Birch is buying 2 buns at Kettle Cafe."}


def test_all_who_are_level_are_given(run, records):
    found, _ = asked(run, records, "Who is the oldest resident?")
    assert found["answer"] == "Ann Ash (age: 40) and Bo Birch (age: 40)"
    assert [*map(list, records.query(found["sql"]).rows)] == found["rows"]


@pytest.mark.parametrize(
    ("question", "replies", "why"),
    [
        ("Where does Zelda live?", [], "called Zelda"),
        ("Where was Ann born?", [], "not something that the records hold"),
        ("How old is Ann?", [" SELECT x;"] * 10, "No query would do"),
    ],
)
def test_it_says_so_when_it_cannot_answer(run, records, question, replies, why):
    found, _ = asked(run, records, question, *replies, detail="full" if replies else "brief")
    assert (found["answer"], found["rows"]) == (None, []) and why in found["why"]


def test_the_reward_is_overlap_times_order():
    def of(*values, ordered=False):
        return reward(Rows(("a",), tuple((each,) for each in values)), [1, 2, 3], ordered)

    assert (of(3, 2, 1), of(1, 2, 9), of(3, 2, 1, ordered=True), of()) == (1, 0.5, 0, 0)
    assert of(1, 3, 2, ordered=True) == pytest.approx(1 / 3)


def test_the_first_attempt_stays_first_when_its_query_passes_under_another_wording(run, records):
    doubting = ScriptedJudge(lambda *pair: "Who is the oldest?" in pair)
    asker = Asker(ScriptedModel(copying), read_segments(run)[-1], RunControl(), doubting)
    found = asking.answer(
        "Who is the oldest resident?", records, reader_embeddings(run, WordEmbedder().embed), asker
    )
    first, *_, last = found["attempts"]
    assert first["sql"] == last["sql"] and first["fault"] and not last["fault"]
