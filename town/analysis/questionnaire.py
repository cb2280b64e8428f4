"""What a questionnaire file may say. docs/analysis.md is the reference."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from town.bundled import bundled
from town.errors import BadInput
from town.scenario.document import Document, Given
from town.scenario.fields import Location, Name, Strict, short_for


def _listed(given: object) -> object:
    if isinstance(given, str):
        raise ValueError("write the options as a list, like [1, 2, 3] or [yes, no].")
    return given


Options = Annotated[tuple[Name, ...], BeforeValidator(_listed), Field(max_length=20)]


class Item(Strict):
    ask: Name
    id: Name | None = None
    choices: Options = ()
    scale: Options = ()  # labels, from the lowest

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        options = self.choices or self.scale
        if self.choices and self.scale:
            raise ValueError("a question has 'choices' or a 'scale', and not both.")
        if options and not 1 < len(options) == len({option.casefold() for option in options}):
            raise ValueError("a question needs at least two options, all different.")
        return self


Questions = Annotated[list[Annotated[Item, short_for(Item, "ask")]], Field(min_length=1, max_length=1000)]


class Questionnaire(Strict):
    questions: Questions


def read_questionnaire(name: str, folder: Path = Path()) -> list[Item]:
    """By its path from `folder`, or the name of a bundled one."""
    ours = bundled("questionnaires/*.yaml")
    path = folder / name if (folder / name).is_file() else ours.get(name.casefold())
    if path is None:
        raise BadInput(f"There is no file {name}. The bundled questionnaires are: {', '.join(ours)}.")
    document = Document(path, "questionnaire", "questions")
    return numbered(document.checked(Questionnaire).questions, document, ("questions",))


def numbered(questions: Sequence[Item], document: Given, where: Location) -> list[Item]:
    """Each with an id of its own. They are found at `where` in `document`."""
    items = [item.model_copy(update={"id": item.id or str(n)}) for n, item in enumerate(questions, 1)]
    ids = [item.id for item in items]
    if twice := [i for i, each in enumerate(ids) if ids.index(each) < i]:
        raise document.refusal([((*where, i, "id"), f"two questions have the id '{ids[i]}'.") for i in twice])
    return items
