"""Has the model put a meaning into words, and holds the words to the act and the speaker."""

import re
from collections.abc import Callable, Sequence

from agents.core.clock import part_of_day
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.core.questions import SPEECH, Write
from agents.core.talk import Meaning
from agents.core.text import first_words, is_question, prose, sentences, words
from agents.language.parsing import joined, whole_sentences
from agents.mind import Context, Mind, Ties
from agents.planning.acting import Acting
from agents.prompts import daily as prompts

LINE_TOKENS, PASS_ON_TOKENS = 30, 48
RETRY_WORDS = 4  # of the fact, given as the opening when the first wording lost it
SUBSTANCE = 9  # words; a shorter line is a pleasantry
ECHO = 0.5  # of a line; when more has been said before, it is a repetition
CONSENTS = ("accept", "agree", "give", "pledge", "promise")

# After a goodbye a small model invents an errand, after a question it answers itself, and a deal it undoes.
_LAST_MARKS = {"ask": "?"} | dict.fromkeys(("leave", "give", "pledge", "promise", "refuse"), ".")
_ADDRESSES_ME = re.compile(r"(^|, |(Hi|Hey|Hello) )ME[,.!?:]")
_INTRODUCES_ME = re.compile(r"\bI(?:'m| am) ME\b(?!')")
_REFUSAL = re.compile(r"\b(can't|cannot|won't|unable|sorry|afraid|but)\b", re.I)


def utter(
    mind: Mind,
    meaning: Meaning,
    lines: Sequence[Line],
    known: Context,
    about: str | None,
    check: Callable[[str], bool],
) -> Thought[str | None]:
    """None if two attempts fail. `about` is whom a fact is about, and `check` must pass the words."""
    book, other, busy_with = mind.book, first_name(meaning.to), mind[Ties].busy_with(meaning.to)
    subject = "that" if follows_up(lines) else busy_with or "the day"
    values = {"direction": book.phrase(prompts.DIRECTIONS[meaning.act], other=other, subject=subject)}
    values |= {"fact": meaning.fact} if meaning.fact else {"context": known.text, "heard": known.heard}
    template, tokens = (prompts.PASS_ON, PASS_ON_TOKENS) if meaning.fact else (prompts.LINE, LINE_TOKENS)
    openings = _openings(mind, meaning, lines, about)
    first, retry = (book.fill(template, opening=each, **values) for each in openings)

    def parse(written: str, attempt: int) -> str | None:
        text = _usable(mind.persona.first, meaning, lines, joined(openings[attempt], written))
        return text if text and check(text) else None

    stop = ("\n", '"', *_LAST_MARKS.get(meaning.act, ""))
    text: str | None = yield Write("say", first, retry, parse, book.room_for(tokens), SPEECH, stop)
    return text


def plainly(mind: Mind, meaning: Meaning) -> str:
    return mind.book.phrase(prompts.PLAIN[meaning.act], other=first_name(meaning.to), fact=meaning.fact)


def follows_up(lines: Sequence[Line]) -> bool:
    """Whether the last line gave something to ask about."""
    return any(line.act in ("tell", "reply") and len(words(line.text)) >= SUBSTANCE for line in lines[-1:])


def _openings(mind: Mind, meaning: Meaning, lines: Sequence[Line], about: str | None) -> list[str]:
    """The first words of the first attempt, and of the retry."""
    choices = prompts.OPENINGS[meaning.act]
    if meaning.act == "ask" and follows_up(lines):
        choices = prompts.FOLLOW_UP_OPENINGS
    elif meaning.act == "leave" and mind[Acting].heading_for():
        choices = prompts.DEPARTURE_OPENINGS
    phrases = mind.book.phrases(choices, other=first_name(meaning.to), period=part_of_day(mind.now))
    openings = mind.dice("opening").sample(phrases, 2)
    if about:
        openings[0] = f"{openings[0]} {about}".strip()
    if meaning.fact:
        openings[1] = first_words(meaning.fact, RETRY_WORDS)
    return openings


def _usable(me: str, meaning: Meaning, lines: Sequence[Line], written: str) -> str | None:
    """The line to speak, or None if the words are not that act by this speaker."""
    text = whole_sentences(written, 3 if meaning.act == "invite" else 2)
    if text is None or (not meaning.fact and _echoes(text, lines)):
        return None
    if me != first_name(meaning.to) and _ADDRESSES_ME.search(text.replace(me, "ME")):
        return None  # the model has slipped into the other's part
    # Neighbours do not introduce themselves at every meeting.
    text = prose(s for s in sentences(text) if not _INTRODUCES_ME.search(s.replace(me, "ME")))
    if meaning.fact:
        return text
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
