"""How a resident may look: the choices that `look:` offers, and a look for those who are given none."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from town.errors import nearest

HAIRSTYLES = ("short", "bob", "curly", "ponytail", "bun", "long", "spiky", "bald")
EXTRAS = ("dress", "apron", "beard", "glasses", "cap", "hat", "headscarf")  # in the order they are put on
SKINS = {"pale": "#fbe0c8", "fair": "#f4c9a3", "tan": "#dba577", "brown": "#b07a4e", "dark": "#7d5236"}
HAIRS = {
    **{"black": "#37303d", "brown": "#6d4830", "auburn": "#9c4a2c", "red": "#d46a30"},
    **{"blond": "#ebc563", "grey": "#a9a9b4", "white": "#eeeae6"},
}
CLOTHS = {
    **{"red": "#d9483f", "blue": "#3f80cf", "yellow": "#f2c63f", "purple": "#8d5bc2", "teal": "#27a69a"},
    **{"orange": "#ee8a31", "pink": "#ee82b4", "green": "#4a9e45", "navy": "#384a7c", "white": "#f3efe6"},
    **{"brown": "#8a5c3b", "grey": "#7f8592", "black": "#3a3744"},
}
GREY_AT = 60  # years


@dataclass(frozen=True)
class Appearance:
    """Colours are #rrggbb."""

    skin: str
    hair: str
    hairstyle: str
    top: str
    trousers: str
    wears: tuple[str, ...] = ()


def choice(text: str, valid: Sequence[str], otherwise: str = "") -> str:
    word = text.strip().casefold().replace("gray", "grey").replace("blonde", "blond")
    if word not in valid:
        raise ValueError(f"'{text}' is not one of {', '.join(valid)}{otherwise}. {nearest(word, valid)}")
    return word


def colour(text: str, named: dict[str, str]) -> str:
    if found := re.fullmatch(r"#?([0-9a-f]{6})", text.strip().casefold()):
        return f"#{found[1]}"
    return named[choice(text, list(named), ", or a colour like '#3f80cf'")]


def usual_appearance(name: str, number: int, age: int | None) -> Appearance:
    """`number` is the place in the cast. Tops and hairstyles go round at different rates, so that no two of
    the first 70 have both the same."""
    dice = random.Random(name)
    hairs = (
        ("grey", "white") if (age or 0) >= GREY_AT else ("black", "black", "brown", "auburn", "red", "blond")
    )
    return Appearance(
        dice.choice(list(SKINS.values())),
        HAIRS[dice.choice(hairs)],
        HAIRSTYLES[number % 7],
        list(CLOTHS.values())[number % 10],
        CLOTHS[dice.choice(("navy", "brown", "grey", "black"))],
        ("glasses",) if dice.random() < 0.2 else (),
    )


@cache
def visitor_appearance(name: str) -> Appearance:
    """Known by a cap and top in a bright colour that no resident's words can name."""
    dice = random.Random(name)
    top = dice.choice(("#ff4fa3", "#00d0ff", "#a6e22e", "#ff6a00"))
    return replace(usual_appearance(name, dice.randrange(7), None), top=top, wears=("cap",))
