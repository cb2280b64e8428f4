"""A cast from a table."""

import csv
import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from town.generation.writing import _scalar
from town.scenario.document import Document
from town.scenario.loading import load

CLEAN = 'id,name,age,job,score\n01,Ana Costa,34,nurse,-2\n02,Ben Ito,,"cook, head",1.5\n'


@pytest.fixture
def made(town):
    def make(table, *flags, folder="t", cast="people", **files):
        for name, text in {"people": table, **files}.items():
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status, make.said, err = town("new", folder, "--cast", cast, *flags)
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
    assert [each.name for each in made('Name\nAna Costa\n"Ito, Ben"\n')] == ["Ana Costa", "Ben Ito"]


def sentences(resident):
    return [tie.sentence(other) for other, tie in resident.ties.items()]


def test_rows_for_one_pair_are_one_tie_of_which_the_other_knows(made):
    ties = "Source;Target;Relation\n01;Ben;Friend\n02;01;friend\nben ito;01;boss\n"
    ana, ben = made(CLEAN, "--ties", "ties", ties=ties)
    assert sentences(ana) + sentences(ben) == ["Ben Ito is my friend.", "Ana Costa is my friend and boss."]
    assert [m.text for m in ana.memories] == ["I am Ben Ito's friend and boss."]


@pytest.mark.parametrize("rows", ["01,02,wife\n", "01,02,rival\n02,01,Rival\n"])
def test_a_kinship_or_a_tie_that_both_state_needs_no_memory(made, rows):
    ana, ben = made(CLEAN, "--ties", "k", k=f"from,to,relation\n{rows}")
    assert ana.ties and not (ana.memories or ben.memories)


@pytest.mark.parametrize(
    ("weights", "closeness"),
    [((0.25, 1), [0.25, 1]), ((1, 1), [None, None]), ((0.5, 3), [None, None]), ((0.5, -1), [None, None])],
)
def test_weights_are_closeness_only_if_they_are_fractions(made, weights, closeness):
    cast = made(
        CLEAN, "--ties", "k", k="from,to,relation,weight\n1,2,rival,{}\n2,1,rival,{}\n".format(*weights)
    )
    assert [tie.closeness for each in cast for tie in each.ties.values()] == closeness


@pytest.mark.parametrize(
    ("table", "flags", "files", "message"),
    [
        (CLEAN + "03,ana costa,1,x,1\n", [], {}, "people:4: line 2 has the name 'ana costa' too"),
        (CLEAN + "03,Cy,18-24,x,1\n", [], {}, "people:4: the age is '18-24'"),
        (CLEAN + "03,,5,x,1\n", [], {}, "people:4: this row has no name"),
        (CLEAN + "03,Cy,5,cook, head,1\n", [], {}, "people:4: a cell here has no column name"),
        ("name,Name\na,b\n", [], {}, "two columns are called 'name'"),
        ("name,work\nAna,a:shop\n", [], {}, "people:2: 'a:shop'"),
        (CLEAN + '03,Cy,5,"cook,1\n04,Di,6,x,1\n', [], {}, "people:4: a quote here is never closed"),
        (CLEAN + "Source: the census\n", [], {}, "people:4: 'Source: the census' looks like a note"),
        ("Name\nCosta, Ana\nIto, Ben\nTran, Chi\n", [], {}, "people:2: a cell here has no column name"),
        ("Ana,34\nBen,36\nChi,58\n", [], {}, "people:1: this looks like data"),
        ("pupil name,age\nAna,9\n", [], {}, 'write name: "{pupil name}"'),
        ("name\nMuñoz\n".encode("cp1252"), [], {}, "--encoding cp1252"),
        (CLEAN.encode("utf-16-le"), [], {}, "--encoding utf-16-le"),
        (CLEAN, ["--encoding", "hex"], {}, "--encoding: there is none called 'hex'"),
        (CLEAN, ["--header", "9"], {}, "--header: '9' is no line"),
        (CLEAN, ["--ties", "k.xlsx"], {"k.xlsx": "from,to"}, "k.xlsx: this is not a workbook"),
        (CLEAN, ["--ties", "k"], {"k": "from,to,how\n01,02,wife\n"}, "'how' may say how people are related"),
        (CLEAN, ["--ties", "k"], {"k": "from,to,close\n01,02,0\n"}, "'close' may say whether there is a tie"),
        (CLEAN, ["--ties", "k"], {"k": "from,to,relation\n01,02,3\n"}, "'relation' holds codes"),
        (CLEAN, ["--ties", "k"], {"k": "from,to,weight\n01,02,-1\n"}, "k:2: the weight is -1"),
        (CLEAN, ["--ties", "k"], {"k": "from,to,weight\n01,02,1\n02,01,\n"}, "k:3: the weight is ''"),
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
@given(st.text("ab1 :#,-'\"{}[]&*!|>%@\\é山😀\u200d~.", min_size=1, max_size=6))
def test_any_text_is_written_so_that_it_reads_back(tmp_path, text):
    (path := tmp_path / "a.yaml").write_text(f"a: {_scalar(text)}\nb: {{c: {_scalar(text, True)}}}", "utf-8")
    assert Document(path, "test", "").value == {"a": text, "b": {"c": text}}


def test_a_column_named_like_a_key_can_be_kept_from_the_model(made):
    (ana,) = made("name,work,home\nAna,unemployed,rent\n", "--template", "p", p="work:\nhome: []")
    assert (ana.work, ana.attributes) == (None, {"work as given": "unemployed", "home as given": "rent"})


def test_the_extra_header_rows_of_qualtrics_are_no_residents(made):
    table = 'name,q1\nYour name,Why?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"\nAna,a\n'
    assert [each.name for each in made(table)] == ["Ana"]


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in sheet["A"]:
            cell.number_format = "00"
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "table",
    [
        "First Name,Last Name\nAna,Costa\nDov,Levi\n",
        "surname;given_name\nCosta;Ana\nLevi;Dov\n",
        "First,Last\nAna,Costa\nDov,Levi\n",
        "Name,Surname\nAna,Costa\nDov,Levi\n",
        "Name,First name\nCosta,Ana\nLevi,Dov\n",
        "Full name,First name,Spouse first name\nAna Costa,Ana,Al\nDov Levi,Dov,Di\n",
        "What is your name?,Pet\nAna Costa,cat\nDov Levi,dog\n",
        'Name\n"Costa, Ana"\n"Levi, Dov"\n',
        "Name\tAge\nCosta, Ana\t3\nLevi, Dov\t4\n",
        "RecipientLastName,RecipientFirstName,Q1\nRecipient Last Name,Recipient First Name,Why?\n"
        "Costa,Ana,a\nLevi,Dov,b\n",
        'Q1,Q2\nYour name,Pet\n"{""ImportId"":""1""}","{""ImportId"":""2""}"\nAna Costa,a\nDov Levi,b\n',
        "Respondent ID,Contact,,Pets?\n,First name,Last name,Response\n7,Ana,Costa,No\n8,Dov,Levi,No\n",
    ],
)
def test_names_are_found_however_the_table_gives_them(made, table):
    assert [each.name for each in made(table)] == ["Ana Costa", "Dov Levi"]


def test_a_title_or_a_suffix_is_kept_and_is_no_first_name(made):
    table = 'Name,Job\nDr. Dov Levi,vet\n"King, Al, Jr.",cook\n'
    dov, al = made(table, "--show", "job", "--ties", "k", k='from,to\nDov Levi,"King, Al, Jr."\n')
    assert (dov.name, dov.about, al.about) == ("Dr. Dov Levi", "Dov's job is vet.", "Al's job is cook.")
    assert (al.attributes["name as given"], sentences(dov)[0]) == (
        "King, Al, Jr.",
        "Al King Jr. is my acquaintance.",
    )


def test_an_anonymous_export_gets_invented_names_and_says_so(made):
    assert len(made("RecipientFirstName,RecipientLastName,Q1\n,,a\n,,b\n")) == 2
    assert "Names are invented" in made.said


@pytest.mark.parametrize(
    "table",
    [
        "Pilot,May 2026\nJob,Hours,Pay\n{}",
        "Pilot,May 2026,Wave 1\nJob,Hours,Pay\n{}",
        "Pilot,Town,Draft\n\nJob,Hours,Pay\n{}",
        "Pilot,Town,Draft,Do not share,v2\nJob,Hours,Pay\n{}",
        "Study:,Pilot\nBy:,Us\nOn:,2026-05-04\nRows:,2\nJob,Hours,Pay\n{}",
        "Who,What,\nJob,Hours,Pay\n{}",
        "Job,Hours,Pay\nWhat do you do?,How long?,For how much?\n{}",
        "Job,Hours,Pay\nYour job,Hours each week,Monthly\n,h,EUR\n{}",
        "Job,Hours,Pay\n,-,-\n{}",
        "Job,Hours,Pay\n{}Total,70,5\n",
    ],
)
def test_titles_further_header_rows_and_totals_are_skipped_and_named(made, table):
    cast = made(table.format("nurse,40,2\ncook,30,3\n"))
    assert [each.attributes for each in cast] == [
        {"job": "nurse", "hours": "40", "pay": "2"},
        {"job": "cook", "hours": "30", "pay": "3"},
    ]
    assert "skipped as" in made.said


@pytest.mark.parametrize(
    "title", ["Pilot", "Pilot,May", "Pilot,May,Draft", "a,b,c,d,e", "Name:,Pilot\nBy:,Us"]
)
def test_a_title_of_any_width_above_known_names_is_skipped(made, title):
    assert [each.name for each in made(f"{title}\nName,Job,Pet\nAna,cook,cat\nBen,vet,dog\n")] == [
        "Ana",
        "Ben",
    ]


@pytest.mark.parametrize(
    "table",
    [
        "name,score\nAna,absent\nBen,3\nCy,4\n",
        "name,job,comment\nAna,cook,Why not?\nBen,vet,Fine\nCy,vet,\n",
        "job,worry,pay\ncook,age,1\nvet,rent,2\nnurse,rent,3\n",
        "job,worry,pet\ncook,rent,cat\nvet,age,dog\nnurse,rent,cat\n",
        "job\twhy\ncook\tpay, age, and so on\nvet\tpay\nnurse\tfun\n",
        "job,state\ncook,ID\nvet,TX\nnurse,TX\n",
        "group,pet\ngroup A,cat\ngroup B,dog\ngroup A,dog\n",
        "job,pay in 2020\ncook,1\nvet,2\nnurse,3\n",
        "name,age,job\nAna\nBen\nCy,4,vet\n",
    ],
)
def test_an_unusual_first_row_is_still_a_resident(made, table):
    assert len(made(table)) == 3 and "skipped" not in made.said


@pytest.mark.parametrize(("lines", "count", "column"), [("1", 3, "a"), ("1-2", 2, "a"), ("2", 2, "job")])
def test_a_header_in_doubt_is_asked_for(made, lines, count, column):
    table = "a,b\nJob,Pay\nnurse,2\ncook,3\n"
    status, err = made(table)
    assert status == 2 and "people:2: " in err and f"--header {lines} " in err
    cast = made(table, "--header", lines)
    assert len(cast) == count and column in cast[0].attributes


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("household", ["2", "2", "3"]),
        ("household", ["5+", "5+", "1"]),
        ("household", ["Couple", "Couple", "Lives alone"]),
        ("household", ["30000", "30000", "45000"]),
        ("home", ["Own", "Rent", "Own"]),
        ("home", ["Flat", "House", "Detached House"]),
        ("home", ["Y", "N", "Y"]),
        ("work", ["Full-time", "No", ""]),
        ("work", ["school nurse", "shop assistant", "clinic"]),
    ],
)
def test_an_ambiguous_column_shapes_the_town_only_by_the_templates_key(made, key, values):
    table = f"Name,{key}\nAna Costa,{values[0]}\nBen Ito,{values[1]}\nChi Tran,{values[2]}\n"
    status, err = made(table)
    assert status == 2 and f"'{key}' is ambiguous" in err and f'{key}: "{{{key}}}"' in err
    cast = made(table, "--template", "p", p=f"{key}:")
    assert len({each.home for each in cast}) == 3 and not cast[0].work
    assert made(table, "--template", "p", folder="u", p=f'{key}: "{{{key}}}"') != cast


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("household", "h1", "h2"),
        ("household", "1041", "1042"),
        ("household", "Costa", "Tran family"),
        ("home", "12 Mill Lane", "Rose Cottage"),
    ],
)
def test_a_column_that_can_only_be_homes_needs_no_template(made, key, one, other):
    ana, ben, chi = made(f"Name,{key}\nAna Costa,{one}\nBen Ito,{one}\nChi Tran,{other}\n")
    assert ana.home.split(":")[0] == ben.home.split(":")[0] != chi.home.split(":")[0]


@pytest.mark.parametrize(
    ("ties", "known", "said"),
    [
        ("from,to,Relationship\n01,02,enemy\n", ["Ben Ito is my enemy."], "Ties made: 1"),
        ("source,target,weight\n01,02,0\n", [], "which make no tie: 1"),
        ("from,to,tie\n01,02,FALSE\n", [], "which make no tie: 1"),
        ("from;to;type;weight\n1;2;rival;-0,5\n", ["Ben Ito is my rival."], "the same tie"),
        ("from,to,relation,since\n01,02,boss,2019\n", ["Ben Ito is my boss."], "not used: since"),
        ("Source,Target,Type,Id,Label\n1.0,2.0,Directed,0,\n", ["Ben Ito is my acquaintance."], "type, id"),
        ("Wave,One\nfrom,to\nWho are you?,Who else?\n01,02\n", ["Ben Ito is my acquaintance."], "skipped"),
    ],
)
def test_every_column_of_the_ties_is_used_or_named(made, ties, known, said):
    ana, _ = made(CLEAN, "--ties", "k", k=ties)
    assert sentences(ana) == known and said in made.said


@pytest.mark.parametrize(
    ("encoding", "flags"),
    [("utf-16", []), ("cp1252", ["--encoding", "cp1252"]), ("utf-8-sig", ["--encoding", "cp1252"])],
)
def test_unicode_text_is_read_unasked_and_a_code_page_by_name(made, encoding, flags):
    people, ties = "Name\tAge\r\nJosé Muñoz\t3\r\nZoë\t4\r\n", "from\tto\trelation\r\nZoë\tJosé\tfiancé\r\n"
    _, zoe = made(people.encode(encoding), "--ties", "k", *flags, k=ties.encode(encoding))
    assert sentences(zoe) == ["José Muñoz is my fiancé."]


def test_a_workbook_gives_the_same_cast_and_with_several_tables_one_is_named(made):
    people = [["Wave 1"], [], ["id", "name", "age", "job", "score"], [1, "Ana Costa", 34, "nurse", -2]]
    people.append([2, "Ben Ito", "#N/A", "cook, head", 1.5])
    one, two = workbook(Notes=[["By us"]], People=people), workbook(A=people, B=[["from", "to"], [1, 2]])
    assert made("", cast="a.xlsx", folder="u", **{"a.xlsx": one}) == made(CLEAN)
    assert 'Name one, as in "a.xlsx:A"' in made("", cast="a.xlsx", folder="v", **{"a.xlsx": two})[1]
    assert "no sheet called 'C'" in made("", cast="a.xlsx:C", folder="v")[1]
    assert made("", "--ties", "a.xlsx:b", cast="a.xlsx:A", folder="v")[0].ties


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,200.5", "52,000"], ["1200.5", "52000"]),
        (["1.200,5", "52.000"], ["1200.5", "52000"]),
        (["1 200,5", "3"], ["1200.5", "3"]),
        (["1.2005E+03", "３"], ["1200.5", "3"]),
        (["1.200", "0.5"], ["1.200", "0.5"]),
        (["1,200", "3"], ["1,200", "3"]),
    ],
)
def test_a_number_is_read_by_its_whole_column_or_left_with_a_note(made, cells, values):
    cast = made("name;pay\nAna;{}\nBen;{}\n".format(*cells))
    assert [each.attributes["pay"] for each in cast] == values
    assert ("stays text" in made.said) == ("," in values[0])


@pytest.mark.parametrize("rows", [10_001, 20_000])
def test_a_cast_past_the_limit_is_refused(made, rows):
    assert "at most 10,000 rows" in made("job,pay\n" + "cook,1\n" * rows)[1]


def test_an_asterisk_stays_in_a_cell_and_is_no_part_of_a_column_s_name(made):
    (ana,) = made("Name *,Age*,about,grade\nAna Costa,34,Ana runs a 5* hotel.,A*\n")
    assert (ana.name, ana.age, ana.about, ana.attributes["grade"]) == (
        "Ana Costa",
        34,
        "Ana runs a 5* hotel.",
        "A*",
    )


def test_ties_in_utf_8_are_not_garbled_by_the_code_page_of_the_cast(made):
    people, ties = "id,name\n1,Ana Muñoz\n2,Bo Ek\n".encode("cp1252"), "from,to,relation\n1,2,fiancé\n"
    status, error = made(people, "--ties", "k", "--encoding", "cp1252", k=ties)
    assert status == 2 and "k: this looks like UTF-8" in error
    assert len(made(people, "--ties", "k", "--encoding", "cp1252", k=ties.replace("é", "e"))) == 2


def test_a_relationship_of_none_makes_no_tie(made):
    assert not any(each.ties for each in made(CLEAN, "--ties", "k", k="from,to,relation\n01,02,None\n"))


@pytest.mark.parametrize("long", ["a" * 1023, "a" * 1024, "why, " * 400 + "so"], ids=len)
def test_a_name_or_a_heading_of_any_length_is_written_so_that_it_reads_back(made, long):
    table = f'id,name,"{long}"\n1,Ana Costa,yes\n2,"{long}",no\n'
    ana, other = made(table, "--ties", "k", k="from,to,relation\n1,2,rival\n")
    assert (ana.attributes[long], ana.ties[other.name].word) == ("yes", "rival")


def test_a_workbook_with_a_row_past_excel_s_last_is_refused_without_counting_up_to_it(made):
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(workbook(A=[["name"], ["Ana"]]))) as sound, ZipFile(packed, "w") as damaged:
        for name in sound.namelist():
            damaged.writestr(name, sound.read(name).replace(b'<row r="2"', b'<row r="99999999999"'))
    assert "is damaged" in made("", cast="a.xlsx", **{"a.xlsx": packed.getvalue()})[1]
