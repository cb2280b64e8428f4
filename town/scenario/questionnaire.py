"""What a questionnaire file may say. docs/analysis.md is the reference."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from town.bundled import bundled
from town.errors import BadInput
from town.scenario.document import Document, Given, is_file
from town.scenario.fields import Extended, Location, Name, Problem, Strict, short_for


def _listed(given: object) -> object:
    if isinstance(given, str):
        raise ValueError("write the options as a list, like [1, 2, 3] or [yes, no].")
    return given


def _different(options: tuple[str, ...]) -> tuple[str, ...]:
    if options and not 1 < len(options) == len({option.casefold() for option in options}):
        raise ValueError("a question needs at least two options, all different.")
    return options


Options = Annotated[
    tuple[Name, ...], BeforeValidator(_listed), Field(max_length=20), AfterValidator(_different)
]


class Item(Extended):
    later_keys = ("reverse", "total")
    ask: Name
    id: Name | None = None
    choices: Options = ()
    scale: Options = ()  # labels, from the lowest
    reverse: bool = False  # its value counts from the other end
    total: Name | None = None  # the sum that its value goes into

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.choices and self.scale:
            raise ValueError("a question has 'choices' or a 'scale', and not both.")
        return self

    def value_of(self, answer: str) -> int:
        place = self.scale.index(answer)
        return len(self.scale) - place if self.reverse else place + 1


Questions = Annotated[list[Annotated[Item, short_for(Item, "ask")]], Field(min_length=1, max_length=1000)]


class Questionnaire(Strict):
    scale: Options = ()  # for each question that has no options of its own
    questions: Questions


def read_questionnaire(name: str, folder: Path = Path()) -> list[Item]:
    """By its path from `folder`, or the name of a bundled one."""
    ours = bundled("questionnaires/*.yaml")
    path = folder / name if is_file(folder / name) else ours.get(name.casefold())
    if path is None:
        raise BadInput(f"There is no file {name}. The bundled questionnaires are: {', '.join(ours)}.")
    document = Document(path, "questionnaire", "questions")
    given = document.checked(Questionnaire)
    return numbered(given.questions, document, ("questions",), given.scale)


def numbered(
    questions: Sequence[Item], document: Given, where: Location, scale: Sequence[str] = ()
) -> list[Item]:
    """They are found at `where` in `document`."""
    items, problems = completed(questions, scale)
    if problems:
        raise document.refusal([((*where, *own), cause) for own, cause in problems])
    return items


def completed(questions: Sequence[Item], scale: Sequence[str]) -> tuple[list[Item], list[Problem]]:
    """Each with an id of its own, and with `scale` if it has no options."""
    items = [
        item.model_copy(
            update={"id": item.id or str(n), "scale": item.scale or (() if item.choices else (*scale,))}
        )
        for n, item in enumerate(questions, 1)
    ]
    ids, problems = [item.id for item in items], list[Problem]()
    for i, item in enumerate(items):
        if ids.index(item.id) < i:
            problems.append(((i, "id"), f"two questions have the id '{item.id}'."))
        if (item.reverse or item.total) and not item.scale:
            problems.append(((i,), "only a question with a 'scale' can have 'reverse' or 'total'."))
        if item.total and item.total in ids:
            problems.append(((i, "total"), "a question has this as its id."))
    return items, problems


def totals(items: Sequence[Item], values: Mapping[str | None, int | None]) -> dict[str, int | None]:
    """From one resident's values, by id. A total that lacks an answer is None."""
    parts = defaultdict(list)
    for item in (each for each in items if each.total):
        parts[str(item.total)].append(values[item.id])
    return {name: None if None in each else sum(filter(None, each)) for name, each in parts.items()}
