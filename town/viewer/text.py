"""Text as pictures, in any script that a bundled font has, wrapped and cached."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from town.bundled import ASSETS
from town.viewer.theme import BODY, TEXT

REGULAR, BOLD = (ASSETS / "fonts" / f"NotoSans-{weight}.ttf" for weight in ("Regular", "Bold"))
FALLBACKS = sorted(set((ASSETS / "fonts").glob("*.tt[fc]")) - {REGULAR, BOLD}, key=lambda path: path.name)
# HarfBuzz must be told the script, or it does not join letters.
SCRIPTS = {
    **{"Arabic": "Arab", "Hebrew": "Hebr", "Devanagari": "Deva", "Bengali": "Beng", "Tamil": "Taml"},
    **{"Telugu": "Telu", "Gujarati": "Gujr", "Gurmukhi": "Guru", "Kannada": "Knda", "Malayalam": "Mlym"},
    "Thai": "Thai",
}
RIGHT_TO_LEFT = ("Arab", "Hebr")
DESCENT = 3  # pixels that Arabic reaches below a Latin line
LONGEST_LINE = 300  # characters; no line on a screen holds more

# A line may break after a space, and between any two Chinese or Japanese characters.
_WORD = re.compile(r"[\u2e80-\u9fff][、。，！？」]?\s*|[^\s\u2e80-\u9fff]+\s*")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def line_height(size: int) -> int:
    return round(size * 1.38)


@lru_cache(3000)
def written(
    text: str, size: int = BODY, colour: str = TEXT, *, bold: bool = False, width: int = 4000, lines: int = 1
) -> pygame.Surface:
    """Wrapped to `width`, and cut short with an ellipsis after `lines`."""
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text[: lines * LONGEST_LINE]).split())
    backwards = _reads_backwards(text)
    rows = [_row(row, size, colour, bold, backwards) for row in _wrapped(text, size, bold, width, lines)]
    height = line_height(size)
    surface = pygame.Surface(
        (max(row.width for row in rows), height * len(rows) + DESCENT * backwards), pygame.SRCALPHA
    )
    for i, row in enumerate(rows):
        surface.blit(row, (surface.width - row.width if backwards else 0, i * height))
    return surface


def fitting_end(text: str, size: int, width: int) -> str:
    """As much of the end of `text` as fits on one line."""
    return next(text[i:] for i in range(len(text) + 1) if width_of(text[i:], size) <= max(width, 0))


@lru_cache(20000)
def width_of(text: str, size: int, bold: bool = False) -> int:
    return sum(_font(file, size).size(run)[0] for file, run in _runs(text, bold))


def _wrapped(text: str, size: int, bold: bool, width: int, most: int) -> list[str]:
    rows = [""]
    for word in _WORD.findall(text):
        for piece in [word] if width_of(word.rstrip(), size, bold) <= width else word:
            if not rows[-1] or width_of((rows[-1] + piece).rstrip(), size, bold) <= width:
                rows[-1] += piece
            elif len(rows) < most:
                rows.append(piece)
            else:
                last = rows.pop() + piece
                while last and width_of(f"{last}…", size, bold) > width:
                    last = last[:-1]
                return [*(row.rstrip() for row in rows), f"{last.rstrip()}…"]
    return [row.rstrip() for row in rows]


def _row(text: str, size: int, colour: str, bold: bool, backwards: bool) -> pygame.Surface:
    surface, x = pygame.Surface((width_of(text, size, bold), line_height(size) + DESCENT), pygame.SRCALPHA), 0
    runs = list(_runs(text, bold))
    for file, run in runs[::-1] if backwards else runs:
        font = _font(file, size)
        if font.size(run)[0]:
            shown = _inset(run, _is_backwards(file)) if backwards != _is_backwards(file) else run
            surface.blit(
                font.render(shown, True, colour), (x, _font(REGULAR, size).get_ascent() - font.get_ascent())
            )
            x += font.size(run)[0]
    return surface


def _inset(run: str, backwards: bool) -> str:
    """A run that goes against its line. The spaces and brackets around it still go the line's way."""
    before, words, after = (
        re.split(r"(\w(?:.*\w)?)", run, maxsplit=1) if re.search(r"\w", run) else (run, "", "")
    )
    turned = after[::-1] + "\0" + before[::-1]
    return (turned if backwards else turned.translate(_MIRRORED)).replace("\0", words)


def _runs(text: str, bold: bool) -> Iterator[tuple[Path, str]]:
    """Stretches that share a font. Spaces and marks stay with the script before them."""
    file, files = REGULAR, []
    for character in text:
        stays = unicodedata.category(character)[0] in "ZMC" and _has(file, character)
        files.append(file := file if stays else _file_for(character))
    for file, group in groupby(zip(files, text, strict=True), key=lambda pair: pair[0]):
        yield BOLD if bold and file == REGULAR else file, "".join(character for _, character in group)


@cache
def _file_for(character: str) -> Path:
    own = [file for file in FALLBACKS if file.stem.upper().startswith(f"NOTOSANS{_script_name(character)}")]
    return next((file for file in (*own, REGULAR, *FALLBACKS) if _has(file, character)), REGULAR)


def _script_name(character: str) -> str:
    return unicodedata.name(character, "?").split()[0]


@cache
def _has(file: Path, character: str) -> bool:
    return _glyphs(file).get_metrics(character) != [None]


@cache
def _glyphs(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, BODY)


@cache
def _font(file: Path, size: int) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(file, size)
    if script := _script(file):
        font.set_script(script)
    if _is_backwards(file):
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _script(file: Path) -> str | None:
    return SCRIPTS.get(file.stem.removeprefix("NotoSans").removesuffix("-Regular"))


def _is_backwards(file: Path) -> bool:
    return _script(file) in RIGHT_TO_LEFT


def _reads_backwards(text: str) -> bool:
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
