"""Puts a chosen act into words, and holds the words to the act."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents import prompts
from agents.clock import HOUR, part_of_day
from agents.fidelity import carries
from agents.intentions import Thought
from agents.mind import Mind
from agents.models.interface import Prompt
from agents.percepts import Act, Line
from agents.persona import first_name
from agents.phrases import joined, whole_sentences
from agents.questions import SPEECH, Write
from agents.views import view_of
from agents.voice import sentences, words

LINE_TOKENS, PASS_ON_TOKENS = 30, 48
RETRY_WORDS = 4  # of the fact, given as the opening when the first wording lost it

_REFUSAL = re.compile(r"\b(can't|cannot|won't|unable|sorry|afraid|but)\b", re.I)


@dataclass(frozen=True)
class Meaning:
    """What a speaker has decided to say, before it has words."""

    act: Act
    to: str
    fact: str = ""
    memory: int | None = None


def word(mind: Mind, meaning: Meaning, lines: Sequence[Line]) -> Thought[Line]:
    other = first_name(meaning.to)
    drawn = mind.dice("opening").sample(prompts.OPENINGS[meaning.act], 2)
    openings = [opening.format(other=other, period=part_of_day(mind.now)) for opening in drawn]
    if meaning.fact:
        openings[1] = " ".join(meaning.fact.split()[:RETRY_WORDS])
    first, retry = _prompts(mind, meaning, lines, openings)

    def parse(text: str, attempt: int) -> str | None:
        return _usable(mind, meaning, lines, joined(openings[attempt], text))

    tokens = PASS_ON_TOKENS if meaning.fact else LINE_TOKENS
    text = yield Write("say", first, retry, parse, tokens, SPEECH, ("\n", '"'))
    plain = prompts.PLAIN[meaning.act].format(other=other, fact=meaning.fact)
    return Line(mind.persona.name, meaning.to, meaning.act, text or plain, meaning.memory, plain=text is None)


def _prompts(mind: Mind, meaning: Meaning, lines: Sequence[Line], openings: list[str]) -> list[Prompt]:
    name, other = mind.persona.first, first_name(meaning.to)
    seen = mind.ties[meaning.to]
    busy_with = seen.seen_doing if mind.here and mind.within(HOUR, seen.noted) else ""
    subject = "that" if lines and lines[-1].act in ("tell", "reply") else busy_with or "the day"
    direction = prompts.DIRECTIONS[meaning.act].format(other=other, subject=subject)
    values = {"who": mind.persona.sketch, "name": name, "direction": direction}
    if meaning.fact:
        return [prompts.PASS_ON.fill(fact=meaning.fact, opening=opening, **values) for opening in openings]
    where = f"at {mind.name_of(mind.here)}" if mind.here else "in the street"
    context = [f"{name} is {mind.part.text} {where}." if mind.part and mind.here else f"{name} is {where}."]
    if meaning.act == "greet":
        context += [view_of(mind, meaning.to), busy_with and f"{other} is {busy_with}."]
    shown = lines[-2:] if meaning.act == "reply" else lines[-1:]
    if meaning.act in ("accept", "decline"):
        shown = [line for line in lines if line.act == "invite"][-1:]
    heard = "\n".join(f'"{line.text}" said {first_name(line.speaker)}.' for line in shown)
    return [
        prompts.LINE.fill(context=" ".join(filter(None, context)), heard=heard, opening=o, **values)
        for o in openings
    ]


def _usable(mind: Mind, meaning: Meaning, lines: Sequence[Line], written: str) -> str | None:
    """The line to speak, or None if the words are not that act by this speaker."""
    text = whole_sentences(written, 3 if meaning.act == "invite" else 2)
    said = {tuple(words(sentence)) for line in lines for sentence in sentences(line.text)}
    if text is None or any(len(words(s)) > 2 and tuple(words(s)) in said for s in sentences(text)):
        return None
    me = re.escape(mind.persona.first)
    if mind.persona.first != first_name(meaning.to) and re.search(
        rf"(^|, |(Hi|Hey|Hello) ){me}[,.!?:]", text
    ):
        return None  # the model has slipped into the other's part
    if meaning.fact:
        return text if carries(mind, text, meaning.fact) else None
    if meaning.act == "ask":
        return next((sentence for sentence in sentences(text) if sentence.endswith("?")), None)
    return None if meaning.act == "accept" and _REFUSAL.search(text) else text
