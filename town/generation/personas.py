"""Turns the rows of a survey into residents. docs/survey.md is the guide."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError

from agents.core.persona import first_name, in_spoken_order
from agents.core.text import as_sentence
from agents.prompts.templates import blanks_in, filled
from town.choices import LARGEST_NEW_CAST
from town.errors import BadInput, reported_at
from town.generation.cells import heading
from town.generation.columns import KNOWN_COLUMNS, name_pieces, refuse_ambiguous
from town.generation.districts import DISTRICT, District, Fields, Habit, Namer, districts
from town.generation.sheet import CastSheet, read_sheet
from town.generation.ties import KNOWN_TIE_COLUMNS, add_ties
from town.scenario.document import Document
from town.scenario.fields import ONE_OR_MORE, Strict, Text
from town.scenario.schema import STANDARD_ATTRIBUTES, PlaceSpec, ResidentSpec

OWN_BLANKS = ("name", "first")

Pieces = Annotated[list[Text], ONE_OR_MORE]


class CastTemplate(Strict):
    """Each key holds pieces with blanks for columns. A piece with an empty blank is left out."""

    id: Pieces = []
    name: Pieces = []
    age: Pieces = []
    traits: Pieces = []
    about: Pieces = []
    routine: Pieces = []
    home: Pieces = []
    household: Pieces = []
    work: Pieces = []
    memories: Pieces = []
    labels: dict[str, dict[str, Text]] = {}  # for a column of codes, the words for each

    @property
    def pieces(self) -> dict[str, list[str]]:
        return {key: texts for key, texts in self if key != "labels"}


@dataclass(frozen=True)
class Cast:
    districts: list[District]
    seen: list[str]  # the columns that reach the model
    unseen: list[str]
    notes: list[str]  # on how the tables were read


def cast_from_tables(
    path: Path,
    template_path: Path | None,
    shown: Sequence[str],
    ties: Path | None,
    encoding: str | None,
    header: str | None,
    seed: int,
) -> Cast:
    """A key that the template lacks takes the column of that name. `shown` columns are added to `about`."""
    document = template_path and Document(template_path, "template", "keys such as name, about and memories")
    template, given = (
        (document.checked(CastTemplate), set(document.value)) if document else (CastTemplate(), set())
    )
    wanted = _columns_wanted(template, document) if document else []
    known = [*KNOWN_COLUMNS, *shown, *(name for _, name in wanted)]
    sheet = read_sheet(path, known, encoding, header, most=LARGEST_NEW_CAST)
    for key, name in wanted:
        if document and (cause := sheet.lacks(name)):
            raise document.refusal([((key,), cause)])
    unasked = [key for key in template.pieces if key in sheet.columns and key not in (*given, "name")]
    for key in unasked:
        template.pieces[key].append(f"{{{key}}}")
    if "name" not in given:
        template.name = name_pieces(sheet)
    names = [" ".join(filled(text, row) for text in template.name) for _, row in sheet.rows]
    refuse_ambiguous(sheet, unasked, names)
    for cause in filter(None, map(sheet.lacks, shown)):
        raise BadInput(f"--show: {cause}")
    template.about += [f"{{first}}'s {c.replace('_', ' ')} is {{{c}}}" for c in map(heading, shown)]
    tied = read_sheet(ties, KNOWN_TIE_COLUMNS, encoding, ask=False) if ties else None
    return _cast_of(sheet, template, tied, seed)


def _columns_wanted(template: CastTemplate, document: Document) -> list[tuple[str, str]]:
    """The columns that the template uses, as pairs of a key and a column's name."""
    wanted = [("labels", name) for name in template.labels]
    for key, texts in template.pieces.items():
        try:
            blanks = [blank for text in texts for blank in blanks_in(text)]
        except ValueError as error:
            raise document.refusal([((key,), str(error))]) from None
        wanted += [(key, blank) for blank in blanks if key == "name" or blank not in OWN_BLANKS]
    return wanted


def _cast_of(sheet: CastSheet, template: CastTemplate, ties: CastSheet | None, seed: int) -> Cast:
    dice = random.Random(seed)
    namer, lines = Namer(dice), dict[tuple[str, str], int]()
    households: dict[object, list[Fields]] = {}
    for line, row in sheet.rows:
        with reported_at(f"{sheet.path}:{line}"):
            person = _person(row, template, namer)
        for key in ("name", "id"):
            if key in person and lines.setdefault((key, person[key].casefold()), line) != line:
                earlier = lines[key, person[key].casefold()]
                raise BadInput(f"{sheet.path}:{line}: line {earlier} has the {key} '{person[key]}' too.")
        household = person.pop("household", "")
        households.setdefault((person.get("home") or household).casefold() or line, []).append(person)
    town = housed(list(households.values()), dice)
    notes = sheet.notes + ["Names are invented."] * (not template.name)
    if ties:
        notes += ties.notes + add_ties(ties, [person for district in town for person in district.residents])
    shown = [texts for key, texts in template.pieces.items() if key not in ("id", "household")]
    used = (blank for texts in shown for text in texts for blank in blanks_in(text))
    seen = [column for column in dict.fromkeys(used) if column in sheet.columns]
    return Cast(town, seen, [column for column in sheet.columns if column not in seen], notes)


def _person(row: dict[str, str], template: CastTemplate, namer: Namer) -> Fields:
    values = {column: _labelled(column, value, template) for column, value in row.items()}

    def pieces(key: str) -> list[str]:
        texts = template.pieces[key]
        return [filled(text, values) for text in texts if all(values.get(blank) for blank in blanks_in(text))]

    written = " ".join(pieces("name"))
    if template.name and not written:
        raise ValueError("this row has no name. To invent all names, write name: alone in a --template.")
    name = in_spoken_order(written) or namer.name()
    values |= {"name": name, "first": first_name(name)}
    person: Fields = {key: " ".join(pieces(key)) for key in ("id", "home", "household", "work")}
    person["name"] = name
    person |= {key: ", ".join(pieces(key)) for key in ("traits", "routine")}
    # Most prompts hold only the first sentence, so all that the model is to see goes into one.
    about = "; ".join(piece.rstrip(".") for piece in pieces("about"))
    person |= {"about": about and as_sentence(about), "age": _age("".join(pieces("age")))}
    person["memories"] = [
        part.strip() for text in pieces("memories") for part in text.split("|") if part.strip()
    ]
    own = {key for key, texts in template.pieces.items() if texts == [f"{{{key}}}"] and key != "household"}
    own -= {"name"} if name != written else set()
    person["attributes"] = {
        f"{column} as given" if column in STANDARD_ATTRIBUTES else column: value
        for column, value in row.items()
        if column not in own
    }
    person = {key: value for key, value in person.items() if value not in ("", None)}
    _check(person)
    return person


def _labelled(column: str, value: str, template: CastTemplate) -> str:
    labels = {heading(name): words for name, words in template.labels.items()}.get(column)
    if labels is None or not value:
        return value
    if (code := re.sub(r"^(-?\d+)[.,]0+$", r"\1", value.casefold())) not in labels:
        raise ValueError(f"the template has no label for '{value}' under '{column}'.")
    return labels[code]


def _age(text: str) -> int | None:
    if text and not re.fullmatch(r"'?\d{1,3}([.,]\d+)?", text):
        raise ValueError(
            f"the age is '{text}', and must be a number of years. "
            "Empty any cell that holds a code for no answer. For age groups, give the column another name."
        )
    return int(float(text.lstrip("'").replace(",", "."))) if text else None


def _check(person: Fields) -> None:
    try:
        ResidentSpec.model_validate({key: value for key, value in person.items() if key != "household"})
        for key in {"home", "work"} & set(person):
            PlaceSpec(name=person[key])
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"'{str(first['input'])[:60]}': {first['msg'].removeprefix('Value error, ')}"
        ) from None


def housed(households: list[list[Fields]], dice: random.Random) -> list[District]:
    """In districts, in the order of the rows, each household with a home and each person with a routine."""
    total = sum(map(len, households))
    many = -(-total // DISTRICT)
    groups: list[list[list[Fields]]] = [[] for _ in range(many)]
    before = 0
    for household in households:
        groups[before * many // total].append(household)
        before += len(household)
    groups = list(filter(None, groups))
    town = districts([sum(map(len, group)) for group in groups], dice)
    for district, group in zip(town, groups, strict=True):
        for number, household in enumerate(group, 1):
            for person in household:
                person["home"] = household[0].get("home") or f"{number} {district.name} Row"
                day = (
                    [Habit("works at {place} from 9 am to 5 pm", person["work"])] if "work" in person else []
                )
                person.setdefault("routine", district.routine(dice, day))
            district.residents += household
    return town
