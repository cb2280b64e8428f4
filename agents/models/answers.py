"""Reads a choice or ratings out of a chat model's reply.

Only formats are read: the JSON that was asked for, or the answer standing alone. An option that a sentence
merely mentions may be one that it denies, so such a reply has no answer, and neither has one that gives two.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from agents.core.requests import Request

FIELDS = {"choose": "choice", "rate": "ratings"}
PLACEHOLDER = "..."  # stands for the answer in the instruction, which a model may repeat
LONGEST_REPLY = 100_000  # characters; only the end of a longer one is searched for JSON
MOST_OPENINGS = 500  # of JSON values, the last in a reply. Each may be read as far as the end.
MOST_WRAPPERS = 8  # layers of quotes, emphasis and stops around an answer


class _Object(tuple[tuple[str, object], ...]):
    """A JSON object as its pairs, so that a field which is given twice is seen twice."""


_DECODER = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str, parse_float=str, strict=False)
_QUOTES = str.maketrans("“”‘’", "\"\"''")
_WRAPPED = re.compile(r"""(?s)```\w*\n(.*)```|(["'`*_])(.*)\2|\((.*)\)|\[(.*)\]|(.*)[.!。]|[-*] (.*)""")
_LOOSE_FIELD = re.compile(r"""(?is)\{\s*["']?choice["']?\s*:([^{}]*?),?\s*\}""")
_LABELLED = re.compile(r"(?is)[\s*]*(?:(?:my|the|final) )?(?:answer|choice)(?:\**:(?:\*\* )?| is\b:?)(.+)")
_SENTENCE_END = re.compile(r"\n|(?<=[.!])\s")
_RATING = r"(\d+)(?:\.0+)?(?: ?/ ?10| out of 10)?"


def answer_in(request: Request, text: str, cut_off: bool = False) -> str | None:
    """The option, or the ratings with commas between them. None unless the reply gives exactly one answer."""
    if request.kind == "choose" and not cut_off and text in request.options:
        return text
    if fields := [value for value, _ in _fields(request, text)]:
        return _agreed([_checked(request, value) for value in fields])
    if cut_off:  # its last words may be the beginning of a longer option or number
        text = text[: max((end.start() for end in _SENTENCE_END.finditer(text)), default=0)]
    if len(text) > LONGEST_REPLY:
        return None
    return _plain_choice(request, text) if request.kind == "choose" else _plain_ratings(request, text)


def answer_in_reasoning(request: Request, text: str) -> str | None:
    """Reasoning may try several answers, so one counts only if it is the only one, or comes last."""
    fields = list(_fields(request, text))
    final = [value for value, rest in fields if not rest.strip("` \n")]
    return _agreed([_checked(request, value) for value in final or [value for value, _ in fields]])


def _agreed(answers: Sequence[str | None]) -> str | None:
    return answers[0] if len(set(answers)) == 1 else None


def _json_values(text: str, opening: str) -> Iterator[tuple[object, str]]:
    """Each value that begins with `opening`, nested ones too, and the text that follows it."""
    text = text[-LONGEST_REPLY:]
    for start in [*re.finditer(opening, text)][-MOST_OPENINGS:]:
        with suppress(ValueError, RecursionError):
            value, end = _DECODER.raw_decode(text, start.start())
            yield value, text[end:]


def _fields(request: Request, text: str) -> Iterator[tuple[object, str]]:
    for pairs, rest in _json_values(text, r'\{\s*"'):
        assert isinstance(pairs, _Object)
        for name, value in pairs:
            echoed = value == PLACEHOLDER and value not in request.options
            is_answer = name.casefold() in (FIELDS[request.kind], "answer")
            if is_answer and not (echoed or isinstance(value, _Object)):
                yield value, rest


def _checked(request: Request, value: object) -> str | None:
    values = value if isinstance(value, list) else [value]
    texts = [str(each) if isinstance(each, str | bool) else "" for each in values]
    if request.kind == "choose":
        return _agreed([_option(text, request.options) for text in texts])
    found = [re.fullmatch(_RATING, text.strip()) for text in texts]
    ratings = [each[1] for each in found if each and re.fullmatch("[1-9]|10", each[1])]
    return ", ".join(ratings) if len(ratings) == len(texts) == len(request.items) else None


def _option(text: str, options: Sequence[str]) -> str | None:
    """The option that `text` is, once out of any wrapping. Letter case counts wherever it tells two apart."""
    if text in options:
        return text
    for layer in _unwrapped(text):
        for form in (str.strip, _tidied, _folded):
            if same := {option for option in options if form(option) == form(layer)}:
                return same.pop() if len(same) == 1 else None
    return None


def _unwrapped(text: str) -> Iterator[str]:
    for _ in range(MOST_WRAPPERS):
        yield (text := text.strip())
        with suppress(ValueError):
            if text.startswith('"'):
                yield json.loads(text)
        if not (wrapped := _WRAPPED.fullmatch(text.translate(_QUOTES))):
            return
        text = text[slice(*wrapped.span(wrapped.lastindex or 0))]


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_QUOTES).split())


def _folded(text: str) -> str:
    return _tidied(text).casefold().removesuffix(".")


def _plain_choice(request: Request, text: str) -> str | None:
    """An option that is the whole reply, or else a line or a sentence of one that names no other option."""
    if whole := _stated(request, text):
        return whole
    if loose := _LOOSE_FIELD.findall(text):  # JSON with the wrong quotes, or none
        return _agreed([_option(value, request.options) for value in loose])
    for pieces in (text.splitlines(), _SENTENCE_END.split(text)):
        stated = {piece: _stated(request, piece) for piece in pieces}
        if chosen := _agreed([option for option in stated.values() if option]):
            rest = "\n".join(piece for piece, option in stated.items() if not option)
            return None if _names_another(rest, chosen, request.options) else chosen
    return None


def _stated(request: Request, text: str) -> str | None:
    """An option alone, after the lead that it goes on from, or after a label such as "Answer:"."""
    if option := _option(text, request.options):
        return option
    subject, _, verb = request.prompt.lead.rpartition("\n")[2].strip().partition(" ")
    lead = rf"(?is)\s*(?:{re.escape(subject)}|he|she|they|I) {re.escape(verb)}(?: ?\.\.\.|:|(?!\w))(.+)"
    if verb and (repeated := re.fullmatch(lead, text)):
        return _option(repeated[1], request.options)
    labelled = _LABELLED.fullmatch(text)
    return _option(labelled[1], request.options) if labelled else None


def _names_another(text: str, chosen: str, options: Sequence[str]) -> bool:
    """Single letters are matched in their own case, since "a" is also a word."""
    patterns = (
        rf"(?{'i' * (len(each) > 1)}s)(?<![A-Za-z0-9]){re.escape(each)}(?![A-Za-z0-9])"
        for each in options
        if each != chosen
    )
    return any(re.search(pattern, text) for pattern in patterns)


def _plain_ratings(request: Request, text: str) -> str | None:
    """A list in brackets, a row of numbers, or a line for each item that ends in its number."""
    lists = [_checked(request, value) for value, _ in _json_values(text, r'\[\s*["\d]')]
    if lists:
        return _agreed(lists)
    text = re.sub(r"[*`]", "", text).strip()
    row = text.partition(":")[2] if text.count(":") == 1 else text
    if re.fullmatch(rf"\s*{_RATING}(?:[,;\s]+{_RATING})*\.?", row):
        return _checked(request, re.findall(_RATING, row))
    lines = re.findall(rf"(?m)^[ \t]*+(?:\d+[.)] |- )?(?:(.*)(?::| -|=) ?)?{_RATING}\.?[ \t]*$", text)
    labels, items = [_folded(label) for label, _ in lines], [_folded(item) for item in request.items]
    if labels != items and any(label in items for label in labels):  # not in the order that was asked
        named = {label: rating for label, (_, rating) in zip(labels, lines, strict=True)}
        return _checked(request, [named.get(item) for item in items]) if len(named) == len(lines) else None
    return _checked(request, [rating for _, rating in lines])
