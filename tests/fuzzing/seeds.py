"""Sound inputs to start from."""

import json
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import hamlet
from ruamel.yaml import YAML

from agents.core.requests import Prompt, Request
from town.scenario.loading import load
from town.scenario.schema import json_schema

TESTS = Path(__file__).parents[1]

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
