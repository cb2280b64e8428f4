"""Damaged inputs for each reader that we wrote. `attempt(target, seed)` makes one and reads it.

An input must give a result or one of our own errors. To see a fault's traceback, and keep the input:

    python tests/fuzzing.py TARGET SEED FOLDER
"""

import base64
import copy
import csv
import io
import json
import logging
import math
import random
import re
import shutil
import sqlite3
import sys
import tarfile
from contextlib import ExitStack, closing, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from xml.etree import ElementTree
from zipfile import ZipFile

import fake_server
import hamlet
import numpy as np
from openpyxl import Workbook
from ruamel.yaml import YAML
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder
from test_import_personas import AGENT, CARD, REDDIT, TWITTER, V2, picture

from agents.core.clock import MINUTE
from agents.core.requests import Prompt, Request
from agents.models import connection
from agents.models.address import Address
from agents.models.judge import LocalJudge
from agents.models.server import ServerEmbedder, ServerModel
from agents.models.tuning import Tuning
from memory.failure import ModelError
from town import open_run
from town.analysis.report import plots
from town.analysis.tables import TABLES
from town.bundled import SCENARIOS
from town.cli.scenarios import check
from town.errors import BadInput, Stopped, reported_at
from town.generation.personas import cast_from_tables
from town.generation.profiles.cast import residents_of
from town.generation.profiles.importer import import_personas
from town.generation.profiles.sources import read_profiles
from town.generation.writing import write_town
from town.inference.options import ModelOptions
from town.runfile.file import RunFile
from town.runfile.records import tables as records
from town.runfile.summary import summarise
from town.scenario.document import Given
from town.scenario.loading import load, setting_of
from town.scenario.schema import json_schema
from town.scenario.scope import Scope, TownState
from town.scenario.vocabulary import FUNCTIONS
from town.viewer.overview import preview
from town.world.tiled import read_map

TESTS = Path(__file__).parent
CLEAR_ERRORS = (BadInput, Stopped, ModelError)
LIVED = 12 * MINUTE  # of an accepted scenario

# Odd values

NUMBERS = (0, 1, -1, 2, 0.5, -0.0, 1e-320, 366, 10**4, 10**6, 10**9, 2**31, 2**63, -(2**63), 10**30, 1e39)
NUMBERS += (1e308, 10**400, math.inf, -math.inf, math.nan)
TEXTS = (
    *("", " ", "\n", "\0", "a\0b", "\ud800", "\x1b[2J", "\u202eabc", "\u200b", "\u0301", "\u2028", "\x85"),
    *("İß", "ǅ", "²", "٣", "①", "½", "😀", "名前", "'", '"', "\\", "\\1", ".", ",", ":", "::", "-", "(", "*"),
    *(
        "{",
        "}",
        "{}",
        "{0}",
        "{me}",
        "{name!r:>99}",
        "{{",
        "%s",
        "$x$",
        "$\\frac$",
        "<b>",
        "[/]",
        "..",
        "a/b",
    ),
    *("null", "true", "off", "nan", "inf", "1e999", "everyone", "home", "me", "the", "my", "100%", "0%"),
    *("0001-01-01T00:00:00", "9999-12-31T23:59:59", "1000-01-01 00:00", "9000-12-31 23:59", "2026-02-30"),
    *("2026-05-04T09:00:00+02:00", "24:00", "0 am", "99:99", "0s", "999999999w", "1..1e15", "0..1 by 1e-300"),
    *("x" * 300, "x" * 19_000, "a " * 9000, "9" * 5000, " " * 19_000 + "x", "a, " * 6000, "word. " * 30_000),
    *('{"a":' * 19_000, "\n" + " " * 90_000 + "x"),
)
# Python cannot write these as JSON, so each name is replaced in the text afterwards.
UNWRITABLE = {
    "@deep@": "[" * 30 + "]" * 30,
    "@deeper@": "[" * 400 + "]" * 400,
    "@deepest@": '{"a":' * 5000 + "1" + "}" * 5000,
    "@digits@": "9" * 5000,
}
OTHERS = (None, True, False, [], {}, [[]], [None], [{}], {"": None}, {"a": {"a": 1}}, *UNWRITABLE)
MARKUP = (b"&a ", b"*a", b"<<: ", b"!!binary ", b"? ", b"---\n", b"%YAML 1.3\n---\n", b"\t", b"\r", b"\xff")
MARKUP += (
    b'"\\U99999999"',
    b'"\\ud800"',
    b"&#0;",
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b'"',
    b",",
    b"\n",
    b"[" * 999,
)


class Again(str):
    """A key that a dict holds twice."""

    __hash__, __eq__ = object.__hash__, object.__eq__


def odd(dice):
    return copy.deepcopy(dice.choice(dice.choice((NUMBERS, TEXTS, TEXTS, OTHERS))))


# Mutators


def changed_bytes(dice, content):
    anywhere = dice.randrange(len(content) + 1)
    start = dice.choice((0, anywhere, anywhere, *(content.find(mark, anywhere) + 1 for mark in b"\n  ")))
    end = start + dice.choice((0, 1, 1, 4, 60))
    flipped = bytes(each ^ 1 << dice.randrange(8) for each in content[start:end])
    middle = dice.choice((b"", flipped, flipped, content[start:end] * 50, dice.choice(MARKUP)))
    return content[:start] + middle + (content[end:] if dice.random() < 0.9 else b"")


def changed_text(dice, text):
    """One word or number of it is replaced, dropped or repeated."""
    pieces = re.split(r"(\d+|\w+)", text)
    numbers = [i for i, piece in enumerate(pieces) if piece.isdecimal()]
    if numbers and dice.random() < 0.5:
        pieces[dice.choice(numbers)] = str(dice.choice((*NUMBERS, "9" * 5000, "²", "٣")))
    else:
        i = dice.randrange(len(pieces))
        pieces[i] = dice.choice((dice.choice(TEXTS), dice.choice(pieces), "", f"{pieces[i]} "[:40] * 400))
    return "".join(pieces)


def slots(value, depth=0):
    """Each container with one of its keys. Only the first items count, or tiles would crowd out the rest."""
    keys = value if isinstance(value, dict) else range(min(len(value), 12)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key], depth + 1) if depth < 20 else ()


def renamed(value, word, new):
    """Everywhere, so that what refers to a name still finds it."""
    if isinstance(value, dict):
        return {renamed(key, word, new): renamed(each, word, new) for key, each in value.items()}
    if isinstance(value, list):
        return [renamed(each, word, new) for each in value]
    return new.join(value.split(word, 3)) if isinstance(value, str) and word in value else value


def changed(dice, value, keys=()):
    """A copy of plain data with one to three changes. `keys` may be added to its mappings."""
    root = [json.loads(json.dumps(value))]
    for _ in range(dice.choice((1, 1, 1, 2, 3))):
        every = list(slots(root))
        holder, key = dice.choice(every)
        how = dice.choice(("odd", "alike", "alike", "alike", "borrow", "drop", "repeat", "key", "rename"))
        old = holder[key]
        other = copy.deepcopy(dice.choice([each[name] for each, name in every]))
        if how == "alike" and isinstance(old, str):
            holder[key] = changed_text(dice, old)
        elif how == "alike" and isinstance(old, int | float):
            holder[key] = dice.choice(NUMBERS)
        elif how in ("alike", "key") and isinstance(old, dict) and keys:
            old[dice.choice(keys)] = dice.choice((other, odd(dice)))
        elif how == "rename" and isinstance(old, str) and (words := re.findall(r"[A-Z]?[a-z]{2,}", old)):
            root = renamed(root, dice.choice(words), dice.choice(TEXTS)[:300])
        elif how == "borrow":
            holder[key] = dice.choice((other, other, [old]))
        elif how == "drop" and holder is not root:
            del holder[key]
        elif how == "repeat" and isinstance(holder, list):
            holder[key:key] = [copy.deepcopy(old) for _ in range(dice.choice((1, 1, 1, 30)))]
        elif how == "repeat":
            holder[Again(key)] = other
        elif how == "key" and isinstance(holder, dict):
            holder[changed_text(dice, key)] = holder.pop(key)
        else:
            holder[key] = odd(dice)
    return root[0]


def as_json(value):
    return re.sub(r'"(@\w+@)"', lambda found: UNWRITABLE.get(found[1], found[0]), json.dumps(value, indent=1))


def encoded(text):
    return text.encode(errors="surrogatepass")


def changed_json(dice, value, keys=()):
    if dice.random() < 0.1:
        return changed_bytes(dice, as_json(value).encode())
    return as_json(changed(dice, value, keys)).encode()


def changed_xml(dice, content):
    if dice.random() < 0.1:
        return changed_bytes(dice, content)
    root = ElementTree.fromstring(content)
    parent, element = dice.choice([(root, root), *((each, child) for each in root.iter() for child in each)])
    how = dice.choice(("value",) * 5 + ("add", "text", "drop", "repeat", "nest", "tag"))
    donor = dice.choice(list(root.iter()))
    if how in ("value", "add") and (names := list((element if how == "value" else donor).attrib)):
        name = dice.choice(names)
        element.set(name, dice.choice((str(odd(dice)), changed_text(dice, element.get(name, "")))))
    elif how == "drop" and element is not root:
        parent.remove(element)
    elif how == "repeat":
        dice.choice((parent, donor)).append(copy.deepcopy(element))
    elif how == "nest":
        element.text = "@nest@"
    elif how == "tag":
        element.tag = donor.tag
    else:
        element.text = changed_text(dice, element.text or "")
    tag, depth = element.tag.rpartition("}")[2], dice.choice((3, 200, 5000))
    written = ElementTree.tostring(root, "unicode")
    return encoded(written.replace("@nest@", f"<{tag}>" * depth + f"</{tag}>" * depth))


def as_table(rows, delimiter=","):
    listed = [row if isinstance(row, list) else [row] for row in (rows if isinstance(rows, list) else [rows])]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(listed)
    return encoded(text.getvalue())


def changed_table(dice, rows, stem):
    """Saves it as CSV or as a workbook, and gives the path."""
    if dice.random() < 0.85:
        delimiter = dice.choice(",,;\t")
        whole = dice.random() < 0.85
        content = as_table(changed(dice, rows) if whole else rows, delimiter)
        return saved(stem.with_suffix(".csv"), content if whole else changed_bytes(dice, content))
    book, path = Workbook(), stem.with_suffix(".xlsx")
    for row in rows:
        book.active.append(row)
    book.save(packed := io.BytesIO())
    with ZipFile(packed) as source, ZipFile(path, "w") as target:
        part = dice.choice(("xl/worksheets/sheet1.xml",) * 3 + ("xl/workbook.xml", "xl/styles.xml"))
        for name in source.namelist():
            target.writestr(name, changed_xml(dice, source.read(name)) if name == part else source.read(name))
    return path


def changed_cell(dice, old):
    """A value that SQLite can hold."""
    if isinstance(old, bytes) and dice.random() < 0.7:
        return dice.choice((changed_bytes(dice, old), b"\xff" * len(old), bytes(len(old))))
    if isinstance(old, str) and dice.random() < 0.6:
        try:
            new = as_json(changed(dice, json.loads(old)))
        except (ValueError, RecursionError):
            new = changed_text(dice, old)
    else:
        new = dice.choice((odd(dice), odd(dice), None, b"\xff\0", dice.choice(NUMBERS)))
    if isinstance(new, list | dict) or new in UNWRITABLE:
        return as_json(new)
    if isinstance(new, str):
        return new.encode(errors="replace").decode()
    return new if not isinstance(new, int) or abs(new) < 2**63 else 2**63 - 1


def change_database(dice, path):
    """Returns the table that it changed."""
    with closing(sqlite3.connect(path)) as db, db:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'old%'"
        names = [name for (name,) in db.execute(tables)]
        table = dice.choice([name for name in names if db.execute(f"SELECT 1 FROM {name}").fetchone()])
        columns = db.execute("SELECT name FROM pragma_table_info(?) WHERE name != 'id'", (table,)).fetchall()
        (column,), listed = dice.choice(columns), ", ".join(name for (name,) in columns)
        cells = db.execute(f"SELECT rowid, {column} FROM {table} ORDER BY rowid").fetchall()
        row, old = dice.choice(cells)
        where = dice.choice((f"rowid = {row}", f"rowid = {row}", f"rowid >= {row}", "true"))
        how = dice.choice(("cell",) * 35 + ("borrow", "drop", "repeat") * 5 + ("view",))
        if how == "drop":
            db.execute(f"DELETE FROM {table} WHERE {where}")
        elif how == "view":
            endless = "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT 1 FROM n"
            db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
            copies = dice.choice((endless, "SELECT 1"))
            db.execute(f"CREATE VIEW {table} AS SELECT t.* FROM old_{table} t, ({copies})")
        elif how == "repeat":
            db.execute(f"INSERT OR IGNORE INTO {table} ({listed}) SELECT {listed} FROM {table} WHERE {where}")
        else:
            new = changed_cell(dice, old) if how == "cell" else dice.choice(cells)[1]
            with suppress(sqlite3.IntegrityError):  # a row's number must be a whole number
                db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {where}", (new,))
    return table


def expression(dice, depth=3):
    """Most are well formed, and few make sense."""
    if not depth or dice.random() < 0.2:
        return dice.choice(dice.choice((NAMES, NAMES, LITERALS)))
    form = dice.choice(FORMS).replace("CALL", dice.choice(FUNCTIONS)).replace("SIGN", dice.choice(SIGNS))
    return re.sub("#", lambda _: expression(dice, depth - 1), form.replace("MEMBER", dice.choice(MEMBERS)))


# Inputs to start from

NAMES = ("pot", "health", "ill", "litter", "me", "place", "residents", "places", "hour", "weekday", "true")
NAMES += ("me.age", "me.name", "me.group", "place.people", "named('Bo')", "[each.age for each in residents]")
MEMBERS = (
    "name",
    "age",
    "health",
    "litter",
    "people",
    "coins",
    "place",
    "doing",
    "mood",
    "group",
    "__class__",
)
LITERALS = (
    "0",
    "1",
    "-1",
    "2",
    "0.5",
    "1e15",
    "1e308",
    "1e999",
    "1e-320",
    "(1e999 - 1e999)",
    "9" * 400,
    "-99999999",
)
LITERALS += (
    "''",
    "'Ann'",
    "'coin'",
    "'loaf'",
    "'nan'",
    r"'\ud800'",
    r"'\0'",
    "'{pot}'",
    "[]",
    "()",
    "-" * 450 + "1",
)
SIGNS = ("+", "-", "*", "/", "//", "%", "**", "==", "!=", "<", ">=", "in", "not in", "and", "or")
FORMS = (
    "(# SIGN #)",
    "(# SIGN #)",
    "CALL(#)",
    "CALL(#)",
    "CALL(#, #)",
    "CALL()",
    "(#).MEMBER",
    "(#)[#]",
    "[#, #]",
)
FORMS += ("-#", "(not #)", "(# if # else #)", "CALL(# for each in # if #)", "[# for each, pot in #]")
FORMS += ("[# for me.age in #]", "[# for a in residents for b in places]")

# The keys that the bundled scenarios lack or reach late, all within the first minutes in the hamlet
BUSY = """
name: Busy
start: 2026-05-04 09:00
until: 2026-05-04 10:00
seed: 3
map: hamlet.tmj
holidays: {2026-05-25: the spring holiday}
recall: {recency: 1, importance: 1, relevance: 1, decay: 0.9}
needs: {swimming: {lasts: 30h, level: 0.1, feeling: longing for a swim, met_by: swimming, at: Willow Park}}
mood: {fades: 1h}
goals: {steps: 2, patience: 1d}
forgetting: {after: 1d}
messages: true
feed: {topic: the pond, every: 10m, posts: 2, ranking: newest}
prompts: {approach: {system: "{sketch} {name} is shy."}, opening.greet: ["Ahoy, {other}"]}
residents:
  - name: Ann Ash
    age: 40
    about: Ann is a cook.
    home: Ash house
    work: Kettle Cafe
    at: Kettle Cafe
    routine: Up at 7, works at Kettle Cafe from 8 am to 2 pm on weekdays, asleep by 10.
    look: {hair: "#102030", wears: glasses}
    attributes: {group: 1}
    ties: {Bo: {is: friend, closeness: 0.5, feeling: -0.2}}
    memories:
      - I am holding a picnic at Willow Park on May 4 at 3 pm, and want everyone to come.
      - {text: I saw a heron., kind: observation, time: 2026-05-03 10:00, importance: 4, id: a}
      - {text: I like birds., kind: reflection, sources: [a]}
  - name: Bo Birch
    age: 30
    home: Birch house
    at: Kettle Cafe
    coins: 5
    carries: 2 eggs
    mind: {methods: react, calls: 5}
    routine:
      - {doing: sleeping, from: "23:00", to: "07:00"}
      - {days: Mon-Fri, from: 9 am, to: 5 pm, place: Kettle Cafe}
    appointments: {from: 2026-05-04 09:30, to: 10 am, place: Tool Shed, doing: mending a chair, open: true}
    goals: [{text: I want to run five miles., at: Willow Park, steps: 5}]
    follows: Ann
  - {name: Cy Cedar, home: Cedar house, tile: [5, 4], knows: [Kettle Cafe], mood: sad, sociability: 0.9}
  - {name: Di Cedar, home: Cedar house, needs: {food: 0.1}}
stores: [{thing: "Kettle Cafe:table", owner: Ann, holds: 3 loaves, prices: {loaf: 2}, restock: "9:05 am"}]
recipes: [{makes: a loaf, uses: an egg, at: stove, minutes: 2}]
counters: [{name: the till, store: "Kettle Cafe:table", server: Ann, owner: Bo, authority: 2}]
campaigns: [{name: a roof, by: Ann, coins: 2, points: The roof leaks., to: Bo}]
meetings:
  - {name: the club, at: 2026-05-04 09:06, place: Kettle Cafe, chair: Ann, question: Tea, options: [now, no]}
organisations:
  - name: the board
    roles: {chair: Ann, clerk: Bo}
    board: Willow Park:bench
    procedure:
      - document: budget
        by: chair
        fields: {buns: {ask: How many?, choices: [4, 8]}, cost: {formula: 2 * buns}}
        checks: [{rule: cost <= 9, otherwise: "It costs {cost}."}]
state:
  pot: {start: 3, min: 0, max: 99, seen_by: everyone, words: "The pot holds {pot}."}
  health: {of: residents, values: "well, ill", start_for: {Bo: ill}}
  litter: {of: places}
  trust: {of: residents}
rules:
  - {every: 2m, for: residents, if: health == well, do: {set: {pot: pot + 1}}}
  - {when: change, value: pot, if: pot > 9, do: {whisper: {to: Bo, text: "It is {pot}."}}}
  - {when: together, every: 5m, do: {move: {goods: 1 coin, from: me, to: other}}}
actions:
  - {name: tip, says: "tip {whom} {n}", arguments: {n: 0..pot, whom: person}, do: {set: {pot: pot - n}}}
events:
  - {at: 2026-05-04 09:01, whisper: {to: {share: 50%, where: {group: 1}}, text: You have a cold.}}
  - {at: 2026-05-04 09:01, every: Monday, days: 9, broadcast: {from: The radio, text: It will rain at 3 pm.}}
  - {at: 2026-05-04 09:01, notice: {place: Kettle Cafe, text: A sale is here today., until: 2026-05-04 09:09}}
  - {at: 2026-05-04 09:01, errand: {to: Bo, get: a loaf, for: Cy, by: 11 am, steps: 9}}
  - {at: 2026-05-04 09:02, change: {thing: stove, state: cold}}
  - {at: 2026-05-04 09:02, shut: {place: Tool Shed, until: noon}}
  - {at: 2026-05-04 09:02, decide: {to: Ann, among: tip}}
  - {at: 2026-05-04 09:03, survey: {to: Bo, questions: I trust Ann., scale: [no, yes], into: trust}}
  - {at: 2026-05-04 09:03, post: {from: Ann, text: The pond is dry.}}
  - {at: 2026-05-04 09:04, move_in: Di}
  - {at: 2026-05-04 09:04, job: {who: Cy, work: Tool Shed, routine: "Up at 6, asleep by 9."}}
  - {at: 2026-05-04 09:05, persona: {who: Bo, traits: bold}}
  - {at: 2026-05-04 09:05, set: {litter: 2}, for: {place: Kettle Cafe}}
  - {at: 2026-05-04 09:08, request: {to: Bo, at: the till, says: "A loaf, please."}}
  - {at: 2026-05-04 09:09, move_away: Cy}
"""
LANE = """
name: Lane
start: 2026-05-04 09:00
places:
  - {name: Mill, kind: cafe, rooms: [loft, {name: cellar, objects: [cask]}], capacity: 2, hours: Mon-Fri 9-17}
  - {name: Green, outdoors: true, objects: "bench, pond", hours: {Sat: 10 am to 2 pm}}
residents: [{name: Ada Moss, work: Mill, at: "Mill:loft"}, {name: Ben Moss, home: Rose Cottage}]
"""
CAST = [
    ["id", "name", "age", "job", "trust", "household", "memories"],
    ["01", "Ana Costa", 34, "nurse", 1, "h1", "I keep bees.|I fear dogs."],
    ["02", "Ito, Ben", "", "cook", 2, "h1", ""],
    ["03", "Chi Tran", "51,0", "NA", 2, "h2", "I sing."],
]
TIES = [["from", "to", "relation", "weight"], ["01", "02", "wife", 0.5], ["Chi", "Ana", "boss", 1]]
TEMPLATE = {
    "about": ["{first} is a {job}", "{first} {trust} the council"],
    "work": "{job} office",
    "home": "{household} house",
    "routine": "Up at 7, asleep by 10.",
    "labels": {"trust": {"1": "distrusts", "2": "trusts"}},
}
TRANSCRIPTS = (
    "Name: Ida Frost\nAge: 61\n\nQ: Where do you work?\nA: At the mill. [laughs]\nQ: Why?\nA: I like it.",
    "[00:01] Interviewer: Who are you?\n[00:05] Jo Lund (nurse): I am Jo.\nI am 30.\nInterviewer: Thanks.",
    "WEBVTT\n\n1\n00:01.000 --> 00:02.000\n<v Host>Job?</v>\n\n2\n00:02.000 --> 00:03.000\n<v Al>I bake.",
)
PROMPT = Prompt("You are Bo.", "Bo is hungry.", 'Bo says: "I would like')
ANSWERS = {
    Request("write", PROMPT, max_tokens=20): ('Bo says: "I would like tea."', "<think>Hm.</think> a bun."),
    Request("choose", PROMPT, ("tea", "a bun")): ('{"choice": "tea"}', "Answer: **a bun**.", '"tea"'),
    Request("rate", PROMPT, ("dull", "vital"), ("rain", "fire")): (
        '{"ratings": [2, 9]}',
        "1. rain: 2\n2. fire: 9/10",
    ),
}
PAGES = {
    "/v1/models": {"data": [{"id": "fake", "max_model_len": 0, "top_provider": {"context_length": 0}}]},
    "/api/ps": {"models": [{"name": "fake", "context_length": 0}]},
    "/api/show": {"parameters": "num_ctx 4096", "model_info": {"general.architecture": "a"}},
}


@cache
def plain(text):
    return YAML(typ="base", pure=True).load(text)


@cache
def scenario_keys():
    schema = json.loads(json_schema())
    return sorted({key for each in (schema, *schema["$defs"].values()) for key in each.get("properties", ())})


@cache
def hamlet_files():
    with TemporaryDirectory() as folder:
        hamlet.write_scenario(Path(folder))
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@cache
def busy_setting():
    with TemporaryDirectory() as folder:
        return load(in_hamlet(Path(folder), BUSY.encode()))


@cache
def stored_runs():
    """Each is its files, by what follows the run's name."""
    with tarfile.open(TESTS / "released" / "b1fa8c0.tar.xz") as archive, TemporaryDirectory() as folder:
        small, killed, log = (
            archive.extractfile(f).read() for f in ("small.run", "killed.run", "killed.run-wal")
        )
        busy = hamlet.create(in_hamlet(Path(folder), BUSY.encode()), Path(folder, "busy.run"))
        own = [hamlet.advance(busy).read_bytes()] * 3
    kept = [path.read_bytes() for path in sorted(TESTS.glob("runs/*.run"))]
    return [*({"": content} for content in (small, *kept, *own)), {"": killed, "-wal": log}]


def saved(path, content):
    path.write_bytes(content)
    return path


def in_hamlet(folder, scenario):
    for name, content in hamlet_files().items():
        saved(folder / name, content)
    return saved(folder / "scenario.yaml", scenario)


# Targets


def live(scenario, model=None):
    run = hamlet.create(scenario, scenario.with_name("fuzzed.run"))
    with RunFile.open(run) as file:
        until = min(file.time("start") + LIVED, file.time("until"))
    hamlet.advance(run, model, until, concurrency=1)


def load_written(folder):
    try:
        load(folder)
    except BadInput as error:
        raise AssertionError(f"We refuse a scenario that we wrote: {error}") from None


def scenarios(dice, folder):
    bundled = dice.choice(sorted(SCENARIOS.glob("*.yaml"))).read_text("utf-8")
    text = dice.choice((BUSY, BUSY, LANE, bundled))
    path, how = in_hamlet(folder, b""), dice.choice(("bytes", "values", "accepted values"))
    value = changed(dice, plain(text), scenario_keys()) if how == "values" else plain(text)
    for _ in range(30 if how == "accepted values" else 0):  # a run is slow, so it tries many oddities at once
        with suppress(BadInput):
            setting_of(Given(candidate := changed(dice, value, scenario_keys())), folder)
            value = candidate
    saved(path, changed_bytes(dice, text.encode()) if how == "bytes" else as_json(value).encode())
    check(str(path), as_json=dice.random() < 0.5)
    if how == "accepted values" or dice.random() < 0.3:
        live(path)


def casts(dice, folder):
    part = dice.choice(("cast", "cast", "cast", "ties", "template"))
    cast, ties = (
        changed_table(dice, rows, folder / name) if name == part else saved(folder / name, as_table(rows))
        for name, rows in (("cast", CAST), ("ties", TIES))
    )
    written = changed_json(dice, TEMPLATE, CAST[0]) if part == "template" else as_json(TEMPLATE).encode()
    template = saved(folder / "template.yaml", written) if part == "template" or dice.random() < 0.5 else None
    header = dice.choice((None,) * 8 + ("1", changed_text(dice, "1-2")))
    encoding = dice.choice((None,) * 12 + ("cp1252", "utf-16", "idna", "unicode_escape", "hex", "utf-7"))
    ties = ties if part == "ties" or dice.random() < 0.3 else None
    made = cast_from_tables(cast, template, dice.choice(([], ["job"])), ties, encoding, header, 1)
    if dice.random() < 0.3:
        write_town(folder / "town", made.districts, 1)
        load_written(folder / "town")


def maps(dice, folder):
    if dice.random() < 0.2:
        path = file = in_hamlet(folder, b"").with_name("hamlet.tmj")
    else:
        shutil.copytree(TESTS / "maps", folder, dirs_exist_ok=True)
        path = dice.choice(sorted(folder.rglob("*.tm[jx]")))
        used = [f for f in sorted(path.parent.rglob("*.*")) if f.name.encode() in path.read_bytes()]
        file = dice.choice(used) if used and dice.random() < 0.3 else path
    if (content := file.read_bytes()).startswith(b"{"):
        keys = ("offsetx", "rotation", "gid", "polygon", "ellipse", "template", "image", "infinite", "margin")
        saved(file, changed_json(dice, json.loads(content), keys))
    else:
        saved(file, (changed_xml if content.startswith(b"<") else changed_bytes)(dice, content))
    atlas, _ = read_map(path)
    if atlas.rooms and dice.random() < 0.15:
        ann = hamlet.resident("Ann Ash", atlas.rooms[0].building, "walks", at=atlas.rooms[-1].building)
        story = {"name": "A map", "start": "2026-05-04 09:00", "map": path.name, "residents": [ann]}
        preview(load(scenario := saved(path.with_name("scenario.yaml"), as_json(story).encode())))
        live(scenario)


def personas(dice, folder):
    match dice.choice(("json", "json", "picture", "table", "transcript")):
        case "json":
            path = saved(
                folder / "a.json", changed_json(dice, dice.choice((AGENT, CARD, V2, REDDIT)), [*CARD])
            )
        case "picture":
            card = base64.b64encode(changed_json(dice, V2)).decode()
            content = picture(zipped=dice.random() < 0.5, chara=card)
            path = saved(folder / "a.png", changed_bytes(dice, content) if dice.random() < 0.5 else content)
        case "table":
            path = changed_table(dice, TWITTER, folder / "a")
        case _:
            lines = changed(dice, dice.choice(TRANSCRIPTS).splitlines())
            content = encoded("\n".join(map(str, lines if isinstance(lines, list) else [lines])))
            path = saved(folder / "a.txt", changed_bytes(dice, content) if dice.random() < 0.2 else content)
    residents_of([list(read_profiles(path, None))])
    if dice.random() < 0.2:
        import_personas([path], folder / "town")
        load_written(folder / "town")


def rules(dice, folder):
    text = expression(dice, dice.randint(0, 3))
    text = changed_text(dice, text) if dice.random() < 0.1 else text
    with reported_at("the expression"):
        if dice.random() < 0.9:
            scope = Scope(TownState(busy_setting()), "dice").about("Ann Ash")
            scope = scope.about("Kettle Cafe", is_place=True)
            scope.filled(f"{{{text}}}")
            return
    blank, each = f"It is {{{text}}}.", {"every": "5m", "for": "residents"}
    effects = (
        {"if": text, "set": {"pot": "1"}},
        {"set": {dice.choice(("pot", "health", "trust", "litter")): text}},
        {"whisper": {"to": dice.choice(("me", f"{{{text}}}")), "text": blank}},
        {"move": {"goods": f"{{{text}}} coins", "to": "me"}},
    )
    uses = (
        *({"rules": [each | {"do": effect}]} for effect in effects),
        {"feed": {"every": "10m", "ranking": text}},
        {
            "actions": [
                {"name": "tip", "arguments": {"n": {"to": "9", dice.choice(("from", "to", "by")): text}}}
            ]
        },
        {"actions": [{"name": "tip", "arguments": {"n": {"to": text}}, "result": blank}]},
        {"state": plain(BUSY)["state"] | {"own": {"of": "residents", "start": text, "seen_by": "self"}}},
        {"state": plain(BUSY)["state"] | {"own": {"of": "residents", "words": blank, "seen_by": "self"}}},
    )
    kept = ("name", "start", "map", "residents", "stores", "state", "actions")
    events = [each for each in plain(BUSY)["events"] if each.keys() & {"decide", "post"}]
    story = {key: plain(BUSY)[key] for key in kept} | {"events": events, "chat": False, "feed": "on"}
    live(in_hamlet(folder, as_json(story | dice.choice(uses)).encode()))


def replies(dice, folder):
    request, kind = (
        dice.choice([*ANSWERS]),
        dice.choice(("text",) * 8 + ("chat", "error", "embed", "pages") * 4),
    )
    kind = "town" if dice.random() < 0.02 else kind
    text = dice.choice(ANSWERS[request])
    vectors = {"data": [{"index": i, "embedding": [0.5, i]} for i in range(2)], "usage": {"prompt_tokens": 2}}
    _, failure = fake_server.failure(400, "Unknown field seed", code="400", param="seed", metadata={"a": 1})
    content = dice.choice((text, [{"type": "text", "text": text}]))
    usual = {"embed": vectors, "error": failure}.get(kind, fake_server.completion(content, reasoning=text))
    if kind == "text":
        said = changed_json(dice, json.loads(text)).decode(errors="replace") if text[0] == "{" else text
        said = changed_text(dice, said) if said == text or dice.random() < 0.3 else said
        body = as_json(
            dice.choice((fake_server.completion(said), fake_server.completion("", reasoning=said)))
        )
    status = dice.choice((200, 201, 204, 302, 400, 401, 402, 404, 422, 429, 500)) if kind == "error" else 200
    reply = status, body.encode() if kind == "text" else changed_json(dice, usual)
    with fake_server.serving() as server, ExitStack() as held:
        address, tuning = Address(server.url), Tuning(detail="brief")
        server.fault = lambda _: reply
        if kind == "embed":
            found = held.enter_context(closing(ServerEmbedder("words", address, tuning))).embed(["a", "b"])
            assert found.shape[0] == 2 and found.size and np.isfinite(found).all(), found
            return
        model = held.enter_context(closing(ServerModel("fake", address, tuning)))
        if kind == "pages":
            page = dice.choice([*PAGES])
            server.pages = PAGES | {page: changed_json(dice, PAGES[page])}
            model.context_length()
            server.fault = lambda _: fake_server.failure(404, "No such model")
        if kind == "town":

            def garbled(asked):
                own = random.Random(f"{text}{reply}{asked}")
                return 200, fake_server.completion(changed_text(own, fake_server.usual_text(asked)))

            server.fault, model.name = garbled, ScriptedModel.name
            live(in_hamlet(folder, BUSY.encode()), model)
            return
        (answer,) = model.answer([request])
        assert answer.tokens_in >= answer.tokens_cached >= 0 <= answer.tokens_out, answer
        assert answer.note or request.kind != "choose" or answer.text in request.options, answer


def runs(dice, folder):
    files = {
        suffix: saved(folder / f"a.run{suffix}", part) for suffix, part in dice.choice(stored_runs()).items()
    }
    if len(files) > 1 or dice.random() < 0.15:
        file, table = dice.choice([*files.values()]), dice.choice(TABLES)
        content = bytearray(file.read_bytes())
        for _ in range(dice.choice((1, 10, 100))):
            content[dice.randrange(len(content))] = dice.randrange(256)
        saved(file, changed_bytes(dice, bytes(content)) if dice.random() < 0.2 else content)
    else:
        *_, table = (change_database(dice, files[""]) for _ in range(dice.choice((1, 3, 8))))
    with open_run(files[""]) as run:
        name = dice.choice(run.residents)

        def summary():
            with RunFile.open(run.path) as file:
                return summarise(file).tokens

        readers = [
            *(summary, run.usage, run.state, run.outcomes, run.measures),
            lambda: run.memories(name, min_importance=2),
            lambda: run.memories(name, "the picnic", recall=True),
            lambda: run.explain(name),
            lambda: run.explain(event=dice.randint(1, 60)),
            lambda: run.ties(history=True),
            lambda: run.trace("the picnic"),
            lambda: run.table(table if table in TABLES else "memories"),
            lambda: run.query(f"SELECT * FROM {dice.choice([*records.TABLES])}"),
            *[lambda: run.report(folder / "report.html")] * (dice.random() < 0.4),
            *[lambda: run.export(folder / "export")] * (dice.random() < 0.1),
        ]
        refusals = []
        for read in readers:  # one's refusal must not hide another's fault
            try:
                read()
            except CLEAR_ERRORS as error:
                refusals.append(error)
        if refusals:
            raise refusals[0]


TARGETS = {each.__name__: each for each in (scenarios, casts, maps, personas, rules, replies, runs)}


def attempt(target, seed, folder=None):
    """The clear error that the input gave, or None for a result. Anything that this raises is a fault."""
    judge = ScriptedJudge()
    with ExitStack() as held:
        for stand_in in (
            patch.multiple(LocalJudge, judge=judge.judge, mark=judge.mark),
            patch.object(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name)),
            patch.object(ModelOptions, "language_model", lambda *_: ScriptedModel()),
            patch.object(connection, "RETRIES", 1),
            patch("ssl.SSLContext.load_verify_locations"),  # slow, and the server speaks plain HTTP
            patch.object(plots, "svg", plots.svg if int(seed) % 5 == 1 else lambda axes: b""),  # slow too
            patch.object(logging.Logger, "warning"),
            redirect_stdout(io.StringIO()),
        ):
            held.enter_context(stand_in)
        folder = Path(folder or held.enter_context(TemporaryDirectory()))
        try:
            TARGETS[target](random.Random(f"{target} {seed}"), folder)
        except CLEAR_ERRORS as error:
            if not isinstance(error, BadInput):
                str(error).encode()  # a run file holds the cause of a stop
            return error
    return None


if __name__ == "__main__":
    Path(sys.argv[3]).mkdir()
    print(attempt(*sys.argv[1:]) or "It gives a result.")
