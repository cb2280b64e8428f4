"""Finds text without quotes that YAML reads otherwise than it was typed.

Only marks, spaces and capitals are looked at. Where they leave a doubt, the file is read as YAML has it,
with a warning.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from agents.core.text import is_finished
from town.scenario.fields import Location

# The keys, in every kind of file, that hold free text. A name, a number or a time is checked in other ways.
SENTENCE_LISTS = {"about", "memories", "questions", "points", "says", "phrases"}
OPTION_LISTS = {"options", "choices", "scale"}
SENTENCES = {"text", "ask", "question", "knows", "believes", "say", "otherwise", "announce", "state"}
DESCRIPTIONS = {"traits", "routine"}  # a comma between two of these is put back
WORDINGS = {"prompts", "labels", "intents"}  # everything under these, whose keys are the user's own
OWN_NAMES = {"name", "from"}  # which need not match anything else, so that a cut one would pass
_FREE_TEXT = SENTENCE_LISTS | OPTION_LISTS | SENTENCES | DESCRIPTIONS

QUOTE = "Put the whole text in quotes."
IF_A_COMMENT = " If it is a comment, put two spaces before # and one after."

_COMMENT = re.compile(r":?([ \t]+)#(.*)")
_NEXT_LINE_COMMENT = re.compile(r"[ \t]*\n( *)#(\w.*)")
_COLON = re.compile(r"\s*:")
_MARKED = re.compile(r"[&!]\S*")
_USUAL_TAG = re.compile(r"!!(str|int|float|bool|null|timestamp)")


@dataclass(frozen=True)
class Misreading:
    where: Location
    line: int
    cause: str
    certain: bool = True


def misreadings(source: str, root: Node) -> list[Misreading]:
    return list(_Reader(source).within(root, (), 0))


def syntax_advice(source: str, start: int, end: int) -> str:
    """For a syntax error that was found at the index `end`, in something that began at `start`."""
    if source.startswith("```", end):
        return "Take out the lines of ``` around it."
    if source[end : end + 1] in tuple("*&!@%`>|"):
        return f"Put text that starts with {source[end]} in quotes."
    if source[start : start + 1] in ("[", "{") and re.search(r"\S #", source[start:end].partition("\n")[0]):
        return "A # starts a comment, even within brackets, so put text that holds one in quotes."
    return "Check the indentation, and put text that holds a colon, or starts with a mark like {, in quotes."


class _Reader:
    def __init__(self, source: str) -> None:
        self._source, self._seen = source, set[int]()

    def within(self, node: Node, where: Location, indent: int) -> Iterator[Misreading]:
        """`indent` is the column of its key or dash."""
        if id(node) in self._seen:  # an alias
            return
        self._seen.add(id(node))
        if isinstance(node, ScalarNode):
            yield from self._leading_mark(node, where)
            if not node.style:
                yield from self._comment(node.value, node, where)
                yield from self._wrapped(node, where, indent)
        elif isinstance(node, SequenceNode):
            if node.flow_style:
                yield from self._commas_in_list(node.value, where)
            for i, item in enumerate(node.value):
                yield from _colon(item, (*where, i))
                yield from self.within(item, (*where, i), node.start_mark.column)
        elif isinstance(node, MappingNode):
            if node.flow_style:
                yield from self._commas_in_mapping(node, where)
            for key, value in node.value:
                inner = (*where, str(key.value).strip().casefold())
                if _is_plain(value) and not value.value:  # YAML places it at whatever comes next
                    yield from self._comment("", key, inner)
                else:
                    yield from self.within(value, inner, key.start_mark.column)

    def _leading_mark(self, node: ScalarNode, where: Location) -> Iterator[Misreading]:
        if node.style or not (mark := _MARKED.match(self._source, node.start_mark.index, _end(node))):
            return
        if mark[0][0] == "!" and not _USUAL_TAG.fullmatch(mark[0]):
            yield Misreading(where, _line(node), _dropped(f"'{mark[0]}'", "a tag"))
        elif mark[0][0] == "&" and _is_free_text(where) and f"*{node.anchor}" not in self._source:
            yield Misreading(where, _line(node), _dropped(f"'{mark[0]}'", "an anchor"))

    def _comment(self, text: str, after: Node, where: Location) -> Iterator[Misreading]:
        """One that follows `text`. An empty text is found by the key or dash that it comes `after`."""
        if not (found := _COMMENT.match(self._source, _end(after))):
            return
        set_apart, rest = found[1] != " ", found[2].rstrip()
        joined = rest[:1] not in ("", " ", "\t", "#")
        cause = _dropped(f"'#{rest[:40]}'", "a comment") + IF_A_COMMENT
        if not _is_free_text(where):
            numbered = rest[:1].isdigit() and not set_apart and (text[-1:].isalpha() or not text)
            if numbered or (not text and re.fullmatch(r"[0-9a-fA-F]{6}", rest)):  # Flat #2, or a colour
                yield Misreading(where, _line(after), cause)
            elif joined and not set_apart and where[-1] in OWN_NAMES:
                yield Misreading(where, _line(after), cause, certain=False)
        elif joined:
            certain = not set_apart or (rest[0].isdigit() and not _is_whole(text))
            yield Misreading(where, _line(after), cause, certain)
        elif text and not set_apart and not _is_whole(text):
            rest = rest.lstrip()
            certain = rest[:1].isdigit() or (rest[:1].islower() and _is_whole(rest))
            yield Misreading(where, _line(after), cause, certain)

    def _wrapped(self, node: ScalarNode, where: Location, indent: int) -> Iterator[Misreading]:
        if not (node.value and _is_free_text(where)):
            return
        if re.search(r"\n *- ", self._source[node.start_mark.index : _end(node)]):
            cause = "YAML joins the next item to this one, since it is indented further. Line them up."
            yield Misreading(where, _line(node), cause)
        below = _NEXT_LINE_COMMENT.match(self._source, _end(node))
        if below and len(below[1]) > indent:
            cause = _dropped(f"the line '#{below[2][:40]}'", "a comment")
            yield Misreading(where, _line(node), cause, not _is_whole(node.value))

    def _commas_in_mapping(self, node: MappingNode, where: Location) -> Iterator[Misreading]:
        for (key, value), (stray, nothing) in pairwise(node.value):
            bare = nothing.value == "" and not _COLON.match(self._source, _end(stray))
            if bare and _is_plain(value) and value.value:
                cause = f"within {{ }}, YAML ends this at the comma, and drops '{stray.value}'. {QUOTE}"
                yield Misreading((*where, str(key.value).strip().casefold()), _line(value), cause)

    def _commas_in_list(self, items: list[Node], where: Location) -> Iterator[Misreading]:
        key = where[-1] if where else ""
        sentences = key in SENTENCE_LISTS or where[-2:-1] in (("prompts",), ("intents",))
        if not (sentences or key in OPTION_LISTS):
            return
        gaps = [self._source[_end(one) : other.start_mark.index] for one, other in pairwise(items)]
        for i, (one, other) in enumerate(pairwise(items)):
            if not (_is_plain(one) and _is_plain(other)) or _is_whole(one.value) or "\n" in gaps[i]:
                continue
            cause = (
                f"within [ ], YAML splits this at the comma after '{one.value[-40:]}'. "
                "Put each item in quotes, or on a line of its own after a dash."
            )
            lowered = one.value[:1].isupper() and other.value[:1].islower()
            if gaps[i] == "," and re.search(r"\d,\d{3}(?!\d)", f"{one.value[-1:]},{other.value}"):
                if " " in "".join([*gaps, one.value, other.value]):  # 1,000 and not [100,200]
                    yield Misreading(where, _line(one), cause)
            elif sentences and (lowered or _is_whole(other.value)):
                yield Misreading(where, _line(one), cause)
            elif (sentences and " " in one.value + other.value) or (
                lowered and any(_is_plain(later) and later.value[:1].isupper() for later in items[i + 2 :])
            ):
                yield Misreading(where, _line(one), cause, certain=False)


def _colon(item: Node, where: Location) -> Iterator[Misreading]:
    own = {"memories": "text", "questions": "ask"}.get(str(where[-2])) if len(where) > 1 else None
    if own and isinstance(item, MappingNode) and not item.flow_style and len(item.value) == 1:
        key = str(item.value[0][0].value)
        if key.casefold() not in (own, "<<"):
            cause = f"this text holds a colon after '{key[-40:]}', so put it in quotes."
            yield Misreading(where, _line(item), cause)


def _dropped(text: str, taken_for: str) -> str:
    return f"YAML takes {text} for {taken_for}, and drops it. {QUOTE}"


def _line(node: Node) -> int:
    return int(node.end_mark.line) + 1 if isinstance(node, ScalarNode) else int(node.start_mark.line) + 1


def _end(node: Node) -> int:
    return int(node.end_mark.index)


def _is_plain(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style


def _is_free_text(where: Location) -> bool:
    keys = [step for step in where if isinstance(step, str)]
    if "attributes" in keys or ("knows" in keys and "measures" not in keys):  # a resident knows places
        return False
    cause = keys[-2:] in (["campaigns", "name"], ["meetings", "name"])
    return cause or bool(_FREE_TEXT.intersection(keys[-1:]) or WORDINGS.intersection(keys[:-1]))


def _is_whole(text: str) -> bool:
    return is_finished(text.rstrip("\"')”’"))
