"""What a questionnaire file may say. docs/analysis.md is the reference."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from town.bundled import SCENARIOS
from town.errors import BadInput
from town.scenario.document import Document
from town.scenario.schema import Name, Strict

Options = Annotated[tuple[Name, ...], Field(max_length=20)]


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
        if options and not 1 < len(options) == len(set(options)):
            raise ValueError("a question needs at least two options, all different.")
        return self


class Questionnaire(Strict):
    questions: Annotated[
        list[Annotated[Item, BeforeValidator(lambda v: {"ask": v} if isinstance(v, str) else v)]],
        Field(min_length=1, max_length=1000),
    ]


def read_questionnaire(name: str) -> list[Item]:
    """By its path, or the name of a bundled one."""
    bundled = {file.stem: file for file in sorted((SCENARIOS / "questionnaires").glob("*.yaml"))}
    path = Path(name) if Path(name).is_file() else bundled.get(name.casefold())
    if path is None:
        raise BadInput(f"There is no file {name}. The bundled questionnaires are: {', '.join(bundled)}.")
    items = Document(path, "questionnaire", "questions").checked(Questionnaire).questions
    return [item.model_copy(update={"id": item.id or str(number)}) for number, item in enumerate(items, 1)]
