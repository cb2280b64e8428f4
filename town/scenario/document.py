"""Reads a YAML file into a schema. Every error gives the file, the line and the cause."""

import json
import logging
import os
import re
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import numpy as np
from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from town.bundled import SCENARIOS
from town.errors import BadInput, nearest
from town.files import read_text
from town.scenario.fields import Location, Named, Problem
from town.scenario.unquoted import misreadings, syntax_advice

MOST_VALUES = 2_000_000  # once aliases are expanded
DEEPEST = 20  # levels of nesting
PROBLEMS_SHOWN = 20


Model = TypeVar("Model", bound=BaseModel)


class Given:
    """What a schema is checked against: here, plain values from Python."""

    def __init__(self, value: object, what: str = "scenario") -> None:
        self._what = what
        try:
            written = json.dumps(value, default=_as_plain, ensure_ascii=False, indent=1)
        except (TypeError, ValueError, RecursionError) as error:
            raise BadInput(
                f"The {what} must be made of dicts, lists, text, numbers and times: {error}."
            ) from None
        self.source = written.encode(errors="replace").decode()
        # As from a file, where the schema says what is a number. To pandas, NaN is a missing value.
        self.value = json.loads(self.source, parse_int=str, parse_float=str, parse_constant=lambda _: None)

    def checked(self, schema: type[Model]) -> Model:
        found, problems = problems_of(schema, self.value)
        if found is None:
            raise self.refusal(problems)
        return found

    def refusal(self, problems: list[Problem]) -> BadInput:
        return BadInput(_listed([f"{self.place(where)}{cause}" for where, cause in problems]))

    def place(self, where: Location) -> str:
        return self._what + "".join(f"[{step!r}]" for step in where) + ": "


class Document(Given):
    """YAML read as text, lists and mappings only, with the line of each.

    The schema says what is a number or a time, so `no` and `7:30` stay as typed, and no tag runs code.
    """

    def __init__(self, path: Path, what: str, keys: str) -> None:
        """`what` it should be, and its main `keys`, are for messages."""
        found = misreadings(*self._read(path, read_text(path), what, keys))
        message = _listed([f"{self._at(each.line, each.where)}{each.cause}" for each in found])
        if any(each.certain for each in found):
            raise BadInput(message)
        if found:
            logging.getLogger(__name__).warning("%s", message)

    def _read(self, path: Path, written: str, what: str, keys: str) -> tuple[str, MappingNode]:
        self._path, self.source = path, written
        source = written.replace("\N{NO-BREAK SPACE}", " ")
        self._lines: dict[Location, int] = {}
        try:
            root = YAML(typ="base", pure=True).compose(source)
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            if "'\\t'" in str(error.problem):
                raise BadInput(f"{path}:{line}: YAML does not allow a tab here. Use spaces.") from None
            end = error.problem_mark.index if error.problem_mark else 0
            hint = syntax_advice(source, error.context_mark.index if error.context_mark else end, end)
            raise BadInput(f"{path}:{line}: this is not valid YAML: {error.problem}. {hint}") from None
        except (ValueError, OverflowError, AssertionError, KeyError):
            raise BadInput(f"{path}:{_unchecked_number(source)}") from None
        except (YAMLError, RecursionError):
            raise BadInput(f"{path}: this is not a YAML text file.") from None
        if not isinstance(root, MappingNode):
            raise BadInput(f"{path}:1: a {what} is a mapping with {keys}.")
        self._refuse_past_limits(root, 0, {})
        self.value = self._plain(root, ())
        return source, root

    def refusal(self, problems: list[Problem]) -> BadInput:
        return super().refusal(sorted(problems, key=lambda problem: self.line_of(problem[0])))

    def place(self, where: Location) -> str:
        return self._at(self.line_of(where), where)

    def _at(self, line: int, where: Location) -> str:
        key = next((f"{step}: " for step in reversed(where) if isinstance(step, str)), "")
        return f"{self._path}:{line}: {key}"

    def _refuse_past_limits(self, node: Node, depth: int, sizes: dict[tuple[int, int], int]) -> int:
        """Counts the values in `node`. An alias is looked into once, so a vast expansion shows at once."""
        if depth > DEEPEST:
            raise BadInput(
                f"{self._path}:{node.start_mark.line + 1}: this is nested over {DEEPEST} levels deep."
            )
        if isinstance(node, ScalarNode):
            return 1
        if (key := (id(node), depth)) not in sizes:
            children = [value for _, value in node.value] if isinstance(node, MappingNode) else node.value
            sizes[key] = 1 + sum(self._refuse_past_limits(child, depth + 1, sizes) for child in children)
        if sizes[key] > MOST_VALUES:
            raise BadInput(f"{self._path}: with its aliases expanded, this has over {MOST_VALUES:,} values.")
        return sizes[key]

    def line_of(self, where: Location) -> int:
        return self._lines.get(where) or (self.line_of(where[:-1]) if where else 1)

    def _plain(self, node: Node, where: Location) -> Any:
        self._lines.setdefault(where, node.start_mark.line + 1)
        if isinstance(node, ScalarNode):
            if node.style == '"':  # JSON writes an emoji as two escapes, which YAML leaves apart
                return node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            return None if node.value in ("", "~", "null") and not node.style else node.value
        if not isinstance(node, MappingNode):
            items = [item for item in node.value if item.value != "" or item.style]
            return [self._plain(item, (*where, i)) for i, item in enumerate(items)]
        merged, own = {}, {}
        for key_node, value_node in node.value:
            key = str(key_node.value).strip().casefold() if isinstance(key_node, ScalarNode) else "?"
            self._lines[(*where, key)] = key_node.start_mark.line + 1
            if key in own:
                raise self.refusal([((*where, key), "this is given twice.")])
            value = self._plain(value_node, (*where, key))
            if key == "<<" and isinstance(value, dict):
                merged = value
            else:
                own[key] = value
        return merged | own


class Recorded(Document):
    """A scenario as a run holds it. Whatever YAML made of it is what was run, so nothing is queried."""

    def __init__(self, source: str) -> None:
        self._read(Path("source"), source, "scenario", "its keys")


def problems_of(schema: type[Model], value: object) -> tuple[Model | None, list[Problem]]:
    try:
        return schema.model_validate(value), []
    except ValidationError as error:
        return None, list(_explained(error, schema))


def is_file(path: Path) -> bool:
    """`Path.is_file` raises an error for a name that is too long for any file."""
    return os.path.isfile(path)  # noqa: PTH113


def read_stock(name: str, schema: type[Model]) -> Model:
    """One of our own files of data, in scenarios/stock."""
    return Document(SCENARIOS / "stock" / name, "stock file", "its keys").checked(schema)


def _unchecked_number(source: str) -> str:
    """The line and the cause, for the two numbers on which ruamel fails with no error of its own."""
    if escape := re.search(r"\\U(?!000|0010)[0-9a-fA-F]{8}", source):
        line = source.count("\n", 0, escape.start()) + 1
        return f"{line}: this is not valid YAML: {escape[0]} is no character. Put the text in single quotes."
    line = source.partition("%YAML")[0].count("\n") + 1
    return f"{line}: this is not valid YAML: only versions 1.1 and 1.2 are read. Take out the %YAML line."


def _listed(problems: list[str]) -> str:
    more = len(problems) - PROBLEMS_SHOWN
    return "\n".join(problems[:PROBLEMS_SHOWN] + [f"... and {more} more."] * (more > 0))


def _as_plain(value: object) -> object:
    if isinstance(value, date | os.PathLike):
        return str(value)
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Named):
        return value.name
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} is none of these, and a part of a mind goes in `parts`")


def _explained(error: ValidationError, schema: type[BaseModel]) -> Iterator[Problem]:
    for detail in error.errors():
        where, kind = detail["loc"], detail["type"]
        in_sentences = {"memories", "questions"} & set(where[:-1])
        if kind == "extra_forbidden" and in_sentences and " " in str(where[-1]):
            yield where[:-1], "this text holds a colon, so put it in quotes."
        elif kind == "extra_forbidden":
            yield where, f"there is no such key. {nearest(str(where[-1]), _keys_at(schema, where[:-1]))}"
        elif kind == "string_type" and isinstance(detail["input"], dict):
            yield where, "this should be text. If it holds a colon, or starts with {, put it in quotes."
        elif kind == "string_type" and isinstance(detail["input"], list):
            yield where, "give one, and not a list."
        elif kind in ("int_parsing", "int_from_float"):
            yield where, "this should be a whole number, with no unit."
        elif kind == "missing":
            yield where, "this is required."
        elif kind == "value_error":
            yield where, detail["msg"].removeprefix("Value error, ")
        elif kind == "model_type":
            examples = ", ".join(_keys_at(schema, where)[:3])
            yield where, f"this should be a mapping, with keys such as {examples}."
        else:
            yield where, detail["msg"].replace("Input", "this", 1) + "."


def _keys_at(model: Any, where: Location) -> list[str]:
    keys = iter(where)
    for key in keys:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if key in fields:  # and is not an index
            model = _model_in(fields[key].annotation) or model
            if get_origin(fields[key].annotation) is dict:
                next(keys, None)  # a key of the user's own, which may be named like a field
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
