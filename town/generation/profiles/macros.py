"""Replaces the macros of a character card, such as {{char}} and {{user}}."""

import re

USER = "a visitor"
DEEPEST = 10  # macros within macros

_MACRO = re.compile(r"\{\{([^{}]*)\}\}|<(char|bot|user|start)>", re.I)
_USER = re.compile(r"\{\{\s*user\s*\}\}|<user>", re.I)


def mentions_user(text: str) -> bool:
    return bool(_USER.search(text))


def without_macros(text: str, character: str, notes: list[str]) -> str:
    """What is changed, other than the character's own name, is added to `notes`."""

    def value(macro: re.Match[str]) -> str:
        kind, _, argument = (macro[1] or macro[2] or "").partition(":")
        match kind.strip().casefold():
            case "char" | "bot":
                return character
            case "user":
                notes.append(f"Wrote '{USER}' for the user macro, since a town has no user.")
                return USER
            case "random" | "pick":
                notes.append("Took the first choice of each random macro.")
                return re.split(r"::|(?<!\\),", argument.lstrip(":"))[0].replace("\\,", ",").strip()
            case _:
                notes.append("Left out comments, and macros that have no value in a town.")
                return ""

    for _ in range(DEEPEST):
        text = _MACRO.sub(value, text)
    if _MACRO.search(text) or "{{" in text or "}}" in text:
        notes.append("Took the brackets off macros that are not closed, or are nested too deeply.")
        return re.sub(r"[{}<>]", " ", text)
    return text
