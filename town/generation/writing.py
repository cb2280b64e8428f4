"""Writes a new town's folder: a commented scenario, its map, and a schema for editors."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from town.drafts import draft_of, drafts_in
from town.errors import BadInput
from town.files import LARGEST_FILE
from town.generation.districts import District, Fields
from town.scenario.loading import load, write_places
from town.scenario.places.briefs import Brief, briefs
from town.scenario.places.layout import lay_out
from town.scenario.schema import PlaceSpec, ResidentSpec, json_schema
from town.world.mapfile import IMAGES, write_map

SCENARIO, MAP, SCHEMA = "scenario.yaml", "town.tmj", "scenario.schema.json"
DAY = "2026-05-04"
LONGEST_KEY = 1024  # characters, in which YAML looks for the colon after a key
NEXT_TIE = "\n      "
# A resident's keys in order, each with the comment that it gets the first time.
KEYS = {
    "name": "",
    "id": "Reaches the exports, and never the model.",
    "age": "",
    "traits": "",
    "about": "In the third person, with their role first.",
    "routine": "Hours and places are kept to, and the model fills in the rest.",
    "home": "A building on the map. `town check` lists them.",
    "work": "They can enter it when it is closed.",
    "knows": "The places that they know at first.",
    "look": "",
    "attributes": "For exports and for aiming events. The model never sees these.",
    "ties": "What others are to them. One may have a closeness from 0 to 1, and a feeling from -1 to 1.",
    "memories": "What only they know. One with a place and a future time is a gathering.",
    "goals": "What they work at over days.",
    "follows": "Whose posts they see on the feed at the start.",
}
HEAD = """\
# yaml-language-server: $schema={schema}
# Check this with `town check`, and run it with `town run`. docs/scenarios.md explains every key.
name: {name}
start: {day} 07:00
until: {day} 19:00
seed: {seed}  # Another seed gives another story.
map: {map}  # Open it in Tiled to change it.

# Take the # off these lines to make things happen.
# events:
#   - at: {day} 09:00
#     whisper: {{to: {someone}, text: You have won a holiday.}}
#   - at: {day} 10:00
#     broadcast: {{from: The radio, text: A storm is on its way., to: {{share: 30%}}}}
#   - at: {day} 11:00
#     notice: {{place: {somewhere}, text: There is a jumble sale here today at 3 pm.}}

residents:"""


def refuse_existing(folder: Path) -> None:
    for path in (folder / name for name in (SCENARIO, MAP, SCHEMA, *IMAGES)):
        if path.exists():
            raise BadInput(f"{path} already exists. Give another folder.")


def write_town(folder: Path, town: list[District], seed: int) -> None:
    """The files appear only once all of them are whole."""
    text = "\n".join(_lines(town, seed)) + "\n"
    if len(text.encode()) > LARGEST_FILE:
        raise BadInput(f"The scenario would be over {LARGEST_FILE // 10**6} MB. Give fewer people.")
    built = _briefs(town)
    with drafts_in(folder) as drafts:
        write_map(*lay_out(built, seed), drafts / MAP)
        (drafts / SCHEMA).write_text(json_schema(), encoding="utf-8")
        (drafts / SCENARIO).write_text(text, encoding="utf-8")


def save_places(scenario: str, out: Path) -> None:
    """Saves the map that a scenario's `places` make, with its images beside it."""
    story = load(scenario).scenario
    if not story.places:
        raise BadInput(f"This scenario has no 'places'. Its map is {story.map}.")
    if out.suffix.casefold() != ".tmj":
        raise BadInput(f"--out: {out} should end in .tmj.")
    if out.exists():
        raise BadInput(f"{out} already exists. Give another --out.")
    with TemporaryDirectory() as folder, draft_of(out) as draft:
        write_places(scenario, made := Path(folder, out.name))
        for image in (Path(folder, name) for name in IMAGES):
            beside = out.with_name(image.name)
            if beside.exists() and beside.read_bytes() != image.read_bytes():
                raise BadInput(
                    f"The map needs its own {image.name}, and {beside} is another. Use another folder."
                )
            shutil.copyfile(image, beside)
        shutil.copyfile(made, draft)


def _briefs(town: list[District]) -> list[list[Brief]]:
    """A workplace stands in the district of its first worker."""
    places: dict[str, PlaceSpec] = {}
    sites: dict[str, int] = {}
    for number, district in enumerate(town):
        for amenity in district.amenities:
            places[amenity.name.casefold()] = PlaceSpec(name=amenity.name, hours=amenity.hours)
            sites[amenity.name.casefold()] = number
    for number, district in enumerate(town):
        for person in district.residents:
            if work := person.get("work"):
                places.setdefault(work.casefold(), PlaceSpec(name=work))
            for name in filter(None, (work, person["home"])):
                sites.setdefault(name.casefold(), number)
    cast = [
        ResidentSpec(name=each["name"], home=each["home"]) for district in town for each in district.residents
    ]
    built: list[list[Brief]] = [[] for _ in town]
    for brief in briefs(list(places.values()), cast):
        built[sites[brief.name.casefold()]].append(brief)
    return built


def _lines(town: list[District], seed: int) -> Iterator[str]:
    first, comments = town[0], dict(KEYS)
    examples = {"someone": _scalar(first.residents[0]["name"], True), "somewhere": first.amenities[0].name}
    yield HEAD.format(schema=SCHEMA, name=first.name, day=DAY, seed=seed, map=MAP, **examples)
    for number, district in enumerate(town, 1):
        known = f"&district{number} [{', '.join(each.name for each in district.amenities)}]"
        for person in district.residents:
            own = {
                key: _value(value) for key, value in person.items() if key != "ties" and (value or value == 0)
            }
            if ties := person.get("ties"):
                own["ties"] = "".join(
                    f"{NEXT_TIE}{_key(name, NEXT_TIE)}:{_value(tie)}" for name, tie in ties.items()
                )
            if person.get("follows") == []:  # with no key, they would follow everyone
                own["follows"] = " []"
            if len(town) > 1:  # or everyone would know every place in the town
                own["knows"], known = f" {known}", f"*district{number}"
            for key in (key for key in KEYS if key in own):
                if comment := comments.pop(key, ""):
                    yield f"    # {comment}"
                yield f"  {'-' if key == 'name' else ' '} {key}:{own[key]}"


def _value(value: str | int | Fields | list[str] | list[Fields]) -> str:
    if isinstance(value, list):
        return "".join(f"\n      -{_value(each)}" for each in value)
    if isinstance(value, dict):
        pairs = (
            f"{_key(key)}: {each if isinstance(each, float) else _scalar(each, True)}"
            for key, each in value.items()
        )
        return f" {{{', '.join(pairs)}}}"
    return f" {value if isinstance(value, int) else _scalar(value)}"


def _key(text: str, before_colon: str = "") -> str:
    """A long one is marked with "?", and outside braces its colon then begins a line."""
    key = _scalar(text, True)
    return key if len(key) < LONGEST_KEY else f"? {key}{before_colon}"


def _scalar(text: str, inline: bool = False) -> str:
    """Quoted unless every YAML reader would take it for that text."""
    plain = re.fullmatch(r"(?:\d+ )?[^\W\d](?:[\w .'-]|:\d" + ("" if inline else "|,") + r")*(?<! )", text)
    special = text.casefold() in ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
    if plain and not special:
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)
