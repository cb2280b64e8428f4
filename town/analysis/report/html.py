"""Writes a page that needs no other file, and in which text stays text."""

import base64
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from town.drafts import draft_of


def write_page(template: Path, facts: Mapping[str, Any], out: Path, **filters: Callable[..., object]) -> None:
    """A template may include head.html, which has the style."""
    environment = Environment(
        loader=FileSystemLoader([template.parent, Path(__file__).parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= filters
    with draft_of(out) as draft:
        environment.get_template(template.name).stream(facts).dump(str(draft), "utf-8")


def inline(kind: str, image: bytes) -> str:
    """As an image, an SVG can run no script whatever text it holds."""
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"
