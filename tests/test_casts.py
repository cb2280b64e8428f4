"""A cast from a table."""

import csv
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from town.founding.writing import _scalar
from town.scenario.document import Document
from town.scenario.loading import load

CLEAN = 'id,name,age,job,score\n01,Ana Costa,34,nurse,-2\n02,Ben Ito,,"cook, head",1.5\n'


@pytest.fixture
def made(town):
    def make(table, *flags, folder="t", **files):
        for name, text in {"people": table, **files}.items():
            Path(name).write_text(text, encoding="utf-8", newline="")
        status, _, err = town("new", folder, "--cast", "people", *flags)
        return load(folder).scenario.residents if status == 0 else (status, err)

    return make


@pytest.mark.parametrize(
    "table",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "sep=;\nID;Name;AGE;Job;Score\n01;Ana Costa;34,0;nurse;-2\n;;;;\n02; Ben Ito ;NA;cook, head;1,5\n",
        "Wave 1\t\t\t\t\n\nid\tname\tage\tjob\tscore\t\n"
        "01\tAna Costa\t34.0\tnurse\t-2\n02\tBen Ito\t\tcook, head\t1.5\n",
        ',id,name,age,job,score\n0,01,Ana Costa,34,nurse,-2\n1,02,Ben Ito,,"cook, head",1.5\n',
    ],
)
def test_a_table_as_spreadsheets_save_it_gives_the_same_cast(made, table):
    ana, ben = cast = made(CLEAN)
    assert (ana.id, ana.age, ben.age, ben.attributes) == (
        "01",
        34,
        None,
        {"job": "cook, head", "score": "1.5"},
    )
    assert made(table, folder="other") == cast


def test_only_chosen_columns_enter_a_persona_and_missing_names_are_invented(made):
    one, other = made("job,pay,work\nnurse,9,clinic\n,8,\n", "--show", "Job")
    assert (one.about, other.about) == (f"{one.name.split()[0]}'s job is nurse.", "")
    assert one.work == "Clinic" and "works at clinic" in one.routine and one.home != other.home


def test_a_list_of_names_alone_is_a_cast(made):
    assert [each.name for each in made('Name\nAna Costa\n"Ito, Ben"\n')] == ["Ana Costa", "Ito, Ben"]


def test_ties_give_both_ends_a_memory_once(made):
    ties = "Source;Target;Relation\n01;Ben;Friend\n02;01;friend\nben ito;01;boss\n"
    ana, ben = made(CLEAN, "--ties", "ties", ties=ties)
    assert [m.text for m in ana.memories] == ["Ben Ito is my friend.", "I am Ben Ito's boss."]
    assert [m.text for m in ben.memories] == ["Ana Costa is my friend.", "Ana Costa is my boss."]


@pytest.mark.parametrize(
    ("table", "flags", "files", "message"),
    [
        (CLEAN + "03,ana costa,1,x,1\n", [], {}, "people:4: line 2 has the name 'ana costa' too"),
        (CLEAN + "03,Cy,18-24,x,1\n", [], {}, "people:4: the age is '18-24'"),
        (CLEAN + "03,,5,x,1\n", [], {}, "people:4: this row has no name"),
        (CLEAN + "03,Cy,5,cook, head,1\n", [], {}, "people:4: a cell here has no column name"),
        ("name,Name\na,b\n", [], {}, "two columns are called 'name'"),
        ("name,work\nAna,a:b\n", [], {}, "people:2: 'a:b'"),
        ("", [], {}, "needs a row of column names"),
        (CLEAN, ["--show", "jobs"], {}, "Did you mean 'job'"),
        (CLEAN, ["--template", "p"], {"p": "\nabout: '{job.__class__}'"}, "p:2: about: people has no column"),
        (
            CLEAN,
            ["--template", "p"],
            {"p": "labels: {job: {nurse: a}}"},
            "people:3: the template has no label",
        ),
        (CLEAN, ["--ties", "k"], {"k": "from,to\n01,3\n"}, "k:2: there is no resident called '3'"),
    ],
)
def test_a_faulty_table_is_refused_with_its_line_and_leaves_nothing(made, table, flags, files, message):
    status, err = made(table, *flags, **files)
    assert status == 2 and message in err and not Path("t").exists()


def test_a_negative_covariate_is_exported_as_a_number_and_a_formula_as_text(made, town, scripted):
    made(CLEAN.replace("nurse", "=1+1").replace("job", "=job"))
    town("run", "t", "--headless", "--for", "1s", "--out", "t.run")
    town("export", "t.run", "--out", "x")
    with Path("x/residents.csv").open(encoding="utf-8-sig") as file:
        ana = next(csv.DictReader(file))
    assert (ana["id"], ana["score"], ana["'=job"]) == ("01", "-2.0", "'=1+1")
    assert ">01<" in Path("x/ties.graphml").read_text("utf-8")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab1 :#,-'\"{}[]&*!|>%@\\é山😀~.", min_size=1, max_size=6))
def test_any_text_is_written_so_that_it_reads_back(tmp_path, text):
    (path := tmp_path / "a.yaml").write_text(f"a: {_scalar(text)}\nb: {{c: {_scalar(text, True)}}}", "utf-8")
    assert Document(path, "test", "").value == {"a": text, "b": {"c": text}}


def test_a_column_named_like_a_key_can_be_kept_from_the_model(made):
    (ana,) = made("name,work,home\nAna,unemployed,rent\n", "--template", "p", p="work:\nhome: []")
    assert (ana.work, ana.attributes) == (None, {"work as given": "unemployed", "home as given": "rent"})


def test_the_extra_header_rows_of_qualtrics_are_no_residents(made):
    table = 'name,q1\nYour name,Why?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"\nAna,a\n'
    assert [each.name for each in made(table)] == ["Ana"]
