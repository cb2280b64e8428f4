"""Sentences and words, in any script."""

import re
from collections.abc import Iterable
from math import floor, log10

_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff"  # Thai, Lao, Chinese and Japanese: a character counts as a word
_WORD = re.compile(rf"[{_UNSPACED}](?<=\w)|[^\W{_UNSPACED}]+")
_WIDE_MARKS, _MARKS = "。！？", ".!?؟।۔։።"  # that end a sentence; no space follows a wide one


def tidy(text: str) -> str:
    """One line of printable text, with plain quotes and no control tokens of a chat template."""
    text = text.translate({0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"'})
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]|<\|\S{0,100}?\|>", " ", text).split())


def without_markdown(text: str) -> str:
    """What a model wrote, tidied. The asterisks of "5* hotel" and "2*3" stay, since they mark nothing up."""
    text = re.sub(r"(?<![\w*])\*++(?=\S)(.+?)(?<=[^\s*])\*++(?!\w)", r"\1", tidy(text))
    return tidy(re.sub(r"^\*++|(?<![\w*])\*++(?! )|(?<![\w* ])\*++|\*{2,}+(?!\w)", "", text))


def clip(text: str, characters: int) -> str:
    """At most so many characters, cut at a sentence's end where there is one."""
    if len(text) <= characters:
        return text
    head = text[: characters + 1]
    return head[: head.rfind(". ") + 1] or head.rsplit(" ", 1)[0][:characters]


def sentences(text: str) -> list[str]:
    gap = rf"(?<=[{_MARKS}])(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bProf\.)(?<!\bRev\.)(?<!\bSt\.)\s+(?![a-z\d])"
    return [s for s in re.split(rf"{gap}|(?<=[{_WIDE_MARKS}])(?![{_WIDE_MARKS}」』）\"])\s*", text) if s]


def prose(parts: Iterable[str]) -> str:
    """Sentences, one after another."""
    return re.sub(f"(?<=[{_WIDE_MARKS}]) ", "", " ".join(parts))


def series(texts: Iterable[str], word: str = "and") -> str:
    *head, last = [*texts] or ["nothing"]
    return f"{', '.join(head)} {word} {last}" if head else last


def percentage(fraction: float) -> str:
    """It has decimals only where it is under 1%."""
    return f"{fraction:.{-floor(log10(fraction)) - 1 if 0 < fraction < 0.01 else 0}%}"


def is_finished(text: str) -> bool:
    """Thai and Lao have no full stop."""
    return bool(re.search(f"[{_MARKS}{_WIDE_MARKS}\u0e00-\u0eff][」』）»]?$", text))


def is_question(text: str) -> bool:
    return text.endswith(("?", "？", "؟"))


def as_sentence(text: str) -> str:
    text = text.strip()
    return text[:1].upper() + text[1:] + ("" if is_finished(text) or text.endswith('"') else ".")


def tokens(text: str) -> list[str]:
    """Its words, in their own case."""
    return _WORD.findall(text)


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each word begins and ends. Digits are a word of their own."""
    return [each.span() for each in re.finditer(rf"\d+|[^\W\d{_UNSPACED}]+", text)]


def is_unspaced(text: str) -> bool:
    return bool(re.search(f"[{_UNSPACED}]", text))


def words(text: str) -> list[str]:
    return tokens(text.casefold())


def first_words(text: str, count: int) -> str:
    """In a script with no spaces, a few characters."""
    spaced = " ".join(text.split()[:count])
    return spaced[: 2 * count] if is_unspaced(spaced) else spaced
