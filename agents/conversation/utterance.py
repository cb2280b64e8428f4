"""Puts a chosen act into words, and holds the words to the act."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents.cognition.opinions import view_of
from agents.conversation.fidelity import carries, comes_to_the_point, subject_of
from agents.conversation.topics import is_secret
from agents.core.clock import HOUR, MINUTE, part_of_day
from agents.core.dealings import Dealing
from agents.core.intentions import Thought
from agents.core.percepts import Act, Line
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.questions import SPEECH, Write
from agents.core.requests import Prompt
from agents.core.text import first_words, is_question, prose, sentences, words
from agents.language.grammar import i_as_name
from agents.language.parsing import joined, whole_sentences
from agents.mind.mind import Mind
from agents.prompts import daily as prompts

LINE_TOKENS, PASS_ON_TOKENS = 30, 48
RETRY_WORDS = 4  # of the fact, given as the opening when the first wording lost it
ABOUT_TO_BEGIN = 15 * MINUTE  # before a gathering, when talk is already of it
SUBSTANCE = 9  # words; a shorter line is a pleasantry
ECHO = 0.5  # of a line; when more has been said before, it is a repetition
CONSENTS = ("accept", "agree", "give", "pledge", "promise")

# After a goodbye a small model invents an errand, after a question it answers itself, and a deal it undoes.
_LAST_MARKS = {"ask": "?"} | dict.fromkeys(("leave", "give", "pledge", "promise", "refuse"), ".")
_ADDRESSES_ME = re.compile(r"(^|, |(Hi|Hey|Hello) )ME[,.!?:]")
_INTRODUCES_ME = re.compile(r"\bI(?:'m| am) ME\b(?!')")
_REFUSAL = re.compile(r"\b(can't|cannot|won't|unable|sorry|afraid|but)\b", re.I)


@dataclass(frozen=True)
class Meaning:
    """What a speaker has decided to say, before it has words."""

    act: Act
    to: str
    fact: str = ""
    memory: int | None = None
    dealing: Dealing | None = None
    hushed: bool = False
    words: str = ""  # where they are settled already, as when a document is read out


def word(mind: Mind, meaning: Meaning, lines: Sequence[Line]) -> Thought[Line]:
    text = meaning.words or (yield from wording(mind, meaning, lines))
    hushed = meaning.hushed or (meaning.memory is not None and is_secret(mind.stream[meaning.memory]))
    said, plain = text or plainly(mind, meaning), text is None
    return Line(
        mind.persona.name, meaning.to, meaning.act, said, meaning.memory, plain, hushed, meaning.dealing
    )


def plainly(mind: Mind, meaning: Meaning) -> str:
    return mind.book.phrase(prompts.PLAIN[meaning.act], other=first_name(meaning.to), fact=meaning.fact)


def wording(mind: Mind, meaning: Meaning, lines: Sequence[Line]) -> Thought[str | None]:
    openings = _openings(mind, meaning, lines)
    first, retry = _prompts(mind, meaning, lines, openings)

    def parse(text: str, attempt: int) -> str | None:
        return _usable(mind, meaning, lines, joined(openings[attempt], text))

    tokens = mind.book.room_for(PASS_ON_TOKENS if meaning.fact else LINE_TOKENS)
    stop = ("\n", '"', *_LAST_MARKS.get(meaning.act, ""))
    text: str | None = yield Write("say", first, retry, parse, tokens, SPEECH, stop)
    return text


def _openings(mind: Mind, meaning: Meaning, lines: Sequence[Line]) -> list[str]:
    """The first words of the first attempt, and of the retry."""
    choices = prompts.OPENINGS[meaning.act]
    if meaning.act == "ask" and _follows_up(lines):
        choices = prompts.FOLLOW_UP_OPENINGS
    elif meaning.act == "leave" and _heading_for(mind):
        choices = prompts.DEPARTURE_OPENINGS
    phrases = mind.book.phrases(choices, other=first_name(meaning.to), period=part_of_day(mind.now))
    openings = mind.dice("opening").sample(phrases, 2)
    if subject := subject_of(mind, meaning.fact):
        openings[0] = f"{openings[0]} {subject}".strip()
    if meaning.fact:
        openings[1] = first_words(meaning.fact, RETRY_WORDS)
    return openings


def _prompts(mind: Mind, meaning: Meaning, lines: Sequence[Line], openings: list[str]) -> list[Prompt]:
    book, other = mind.book, first_name(meaning.to)
    seen = mind.ties[meaning.to]
    busy_with = seen.seen_doing if mind.here and mind.within(HOUR, seen.noted) else ""
    subject = "that" if _follows_up(lines) else busy_with or "the day"
    direction = book.phrase(prompts.DIRECTIONS[meaning.act], other=other, subject=subject)
    if meaning.fact:
        return [
            book.fill(prompts.PASS_ON, fact=meaning.fact, opening=o, direction=direction) for o in openings
        ]
    context = [_situation(mind)]
    if meaning.act == "greet":
        context.insert(0, book.phrase(prompts.TIME_OF_DAY, period=part_of_day(mind.now)))
        context += [view_of(mind, meaning.to), busy_with and f"{other} is {busy_with}."]
    elif meaning.act == "ask" and not _follows_up(lines) and mind.knows_well(meaning.to):
        context.append(view_of(mind, meaning.to))
    shown = lines[-2:] if meaning.act == "reply" else lines[-1:]
    if meaning.act in ("accept", "decline"):
        shown = [line for line in lines if line.act == "invite"][-1:]
    heard = "\n".join(f'"{line.text}" said {first_name(line.speaker)}.' for line in shown)
    return [
        book.fill(
            prompts.LINE, context=" ".join(filter(None, context)), heard=heard, opening=o, direction=direction
        )
        for o in openings
    ]


def _follows_up(lines: Sequence[Line]) -> bool:
    """Whether the last line gave something to ask about."""
    return any(line.act in ("tell", "reply") and len(words(line.text)) >= SUBSTANCE for line in lines[-1:])


def _heading_for(mind: Mind) -> str | None:
    block = mind.plan.block_at(mind.now)
    if block is None or building_of(block.place) == building_of(mind.here or ""):
        return None
    return mind.name_of(block.place)


def _situation(mind: Mind) -> str:
    name = mind.persona.first
    if destination := _heading_for(mind):
        return f"{name} is on the way {'home' if destination == 'home' else f'to {destination}'}."
    if not (mind.part and mind.here):
        return ""
    doing = f"{name} is {mind.part.text} at {mind.name_of(mind.here)}."
    for appointment in mind.appointments:
        going = appointment.standing in ("accepted", "kept") and appointment.place == mind.here
        if (
            going
            and not appointment.binding
            and appointment.start - ABOUT_TO_BEGIN <= mind.now < appointment.end
        ):
            return mind.book.phrase(prompts.AT_GATHERING, what=i_as_name(appointment.what, name), doing=doing)
    return doing


def _usable(mind: Mind, meaning: Meaning, lines: Sequence[Line], written: str) -> str | None:
    """The line to speak, or None if the words are not that act by this speaker."""
    text = whole_sentences(written, 3 if meaning.act == "invite" else 2)
    if text is None or (not meaning.fact and _echoes(text, lines)):
        return None
    me = mind.persona.first
    if me != first_name(meaning.to) and _ADDRESSES_ME.search(text.replace(me, "ME")):
        return None  # the model has slipped into the other's part
    # Neighbours do not introduce themselves at every meeting.
    text = prose(s for s in sentences(text) if not _INTRODUCES_ME.search(s.replace(me, "ME")))
    if not text:
        return None
    if meaning.fact:
        direct = meaning.act != "tell" or comes_to_the_point(mind, text, meaning.fact, meaning.to)
        return text if direct and carries(mind, text, meaning.fact) else None
    if meaning.act == "ask":
        return next((sentence for sentence in sentences(text) if is_question(sentence)), None)
    return None if meaning.act in CONSENTS and _REFUSAL.search(text) else text


def _echoes(text: str, lines: Sequence[Line]) -> bool:
    """Whether most of `text` has been said already in this conversation, three words at a time."""

    def triples(said: str) -> set[tuple[str, ...]]:
        found = words(said)
        return {tuple(found[i : i + 3]) for i in range(len(found) - 2)}

    own = triples(text)
    return len(own & set().union(*(triples(line.text) for line in lines))) > ECHO * len(own)
