"""Templates: text with blanks such as {name}.

A blank is only ever replaced by its value, so a stranger's template cannot run code or loop.
"""

import re
from collections.abc import Mapping

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


def blanks_in(template: str) -> list[str]:
    """Raises ValueError for a brace that belongs to no blank."""
    found = list(_BRACES.finditer(template))
    if any(len(match[0]) == 1 for match in found):
        raise ValueError("a brace is not matched. A blank looks like {name}, and {{ gives a brace.")
    return list(dict.fromkeys(_name(match) for match in found if match[1] is not None))


def filled(template: str, values: Mapping[str, object]) -> str:
    return _BRACES.sub(lambda match: match[0][0] if match[1] is None else str(values[_name(match)]), template)


def _name(blank: re.Match[str]) -> str:
    return " ".join(blank[1].casefold().split())
