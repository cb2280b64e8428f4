"""Turns a table of who knows whom into memories."""

import re

from town.errors import BadInput, reported_at
from town.generation.cells import NUMBER, squashed
from town.generation.districts import Fields
from town.generation.sheet import CastSheet
from town.scenario.names import Names, short_forms

ENDS = (("from", "to"), ("source", "target"), ("ego", "alter"))
RELATIONS = ("relation", "relationship", "relationtype", "relationshiptype", "tie", "tietype", "type", "kind")
WEIGHTS = ("weight", "strength", "tiestrength", "value")
KNOWN_TIE_COLUMNS = (*(end for pair in ENDS for end in pair), *RELATIONS[:2], WEIGHTS[0])
DIRECTIONS = {"directed", "undirected"}  # what Gephi has under 'type'
TRUTHS = {"true": "1", "yes": "1", "false": "0", "no": "0"}
MUTUAL = re.compile(r"\b(friend|neighbou?r|colleague|partner|spouse|sibling|cousin|acquaintance|\w+mate)$")


def add_ties(ties: CastSheet, people: list[Fields]) -> list[str]:
    """Gives both ends of each a memory. Returns notes on how the columns were used."""
    ends = next((pair for pair in ENDS if set(pair) <= set(ties.columns)), None)
    if ends is None:
        raise BadInput(
            f"{ties.path}: ties need the columns 'from' and 'to', and may have 'relation' and 'weight'."
        )
    others = [column for column in ties.columns if column not in ends and ties.values(column)]
    relation, weight, unused = _roles(ties, others)
    by_name = {person["name"]: person for person in people}
    short = [(form, name) for name, each in by_name.items() for form in _short_forms(each)]
    names, made = Names("resident", by_name, short), []
    for line, row in ties.rows:
        with reported_at(f"{ties.path}:{line}"):
            for end in (end for end in ends if not row[end]):
                raise ValueError(f"this row has nobody under '{end}'.")
            one, other = (by_name[names.find(row[end])] for end in ends)
            kind = row[relation] if relation else ""
            if kind.casefold() != "none" and (not weight or _is_tie(row[weight], kind)):
                made.append(_tie(one, other, kind or "acquaintance"))
    notes = [" ".join((f"Ties made: {len(made):,}.", *made[:1]))]
    if weight:
        notes.append(
            f"Rows with a {weight} of 0, which make no tie: {len(ties.rows) - len(made):,}. "
            f"Any other {weight} makes the same memory."
        )
    return notes + [f"{ties.path}: not used: {', '.join(unused)}."] * bool(unused)


def _roles(ties: CastSheet, columns: list[str]) -> tuple[str | None, str | None, list[str]]:
    """The column of relations, that of weights, and the rest."""
    values = {column: {_number(value) for value in ties.values(column)} for column in columns}
    numeric = [column for column in columns if all(map(NUMBER.fullmatch, values[column]))]
    worded = [column for column in columns if column not in numeric and not values[column] <= DIRECTIONS]
    relation = next((c for name in RELATIONS for c in worded if squashed(c) == name), None)
    weight = next((c for name in WEIGHTS for c in columns if squashed(c) == name), None)
    for column in (column for column in numeric if squashed(column) in RELATIONS):
        if weight or not values[column] <= {"0", "1"}:
            raise BadInput(f"{ties.path}: the column '{column}' holds codes. Write words, such as friend.")
        weight = column
    unused = [column for column in columns if column not in (relation, weight)]
    for column in unused:
        if not relation and column in worded:
            role, meaning = "relation", "how people are related"
        elif not weight and column in numeric and column != "id" and min(map(float, values[column])) <= 0:
            role, meaning = "weight", "whether there is a tie"
        else:
            continue
        raise BadInput(
            f"{ties.path}: the column '{column}' may say {meaning}. "
            f"If it does, call it '{role}', and otherwise take it out."
        )
    return relation, weight, unused


def _number(value: str) -> str:
    return TRUTHS.get(value.casefold(), value.casefold())


def _is_tie(weight: str, relation: str) -> bool:
    """A weight of 0 makes no tie. Raises ValueError."""
    if not weight and relation:
        return True
    if not NUMBER.fullmatch(number := _number(weight)):
        raise ValueError(f"the weight is '{weight}', and must be a number, which is 0 for no tie.")
    if float(number) < 0 and not relation:
        raise ValueError(f"the weight is {weight}. Say what that means under 'relation', such as rival.")
    return float(number) != 0


def _tie(one: Fields, other: Fields, relation: str) -> str:
    """Gives both people a memory of the tie. Returns a sentence that shows the user the first."""
    if one is other:
        raise ValueError(f"this ties {one['name']} to themselves.")
    relation = relation.rstrip(".")
    relation = relation.lower() if relation.istitle() or relation.isupper() else relation
    forth = f"{other['name']} is my {relation}."
    back = (
        f"{one['name']} is my {relation}." if MUTUAL.search(relation) else f"I am {one['name']}'s {relation}."
    )
    for person, text in ((one, forth), (other, back)):
        person["memories"] += [] if text in person["memories"] else [text]
    return f'{one["name"]} remembers "{forth}"'


def _short_forms(person: Fields) -> set[str]:
    """A spreadsheet may have dropped the leading zeros of an id."""
    own = person.get("id")
    written = person["attributes"].get("name as given")
    return short_forms(person["name"], own) | set(filter(None, (own and own.lstrip("0"), written)))
