"""Has the model draft a line for a meaning, and keeps the drafts that are this speaker's and this act's."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from agents.core.clock import part_of_day
from agents.core.faults import Fault
from agents.core.intentions import Thought
from agents.core.kinship import COUPLES
from agents.core.percepts import Line, Manner
from agents.core.persona import first_name
from agents.core.questions import SPEECH, Review, Together, Write
from agents.core.requests import Prompt
from agents.core.talk import Meaning
from agents.core.text import first_words, is_question, prose, sentences, tokens, words
from agents.language.grammar import i_as_name, to_listener
from agents.language.parsing import joined, whole_sentences
from agents.mind import Claims, Cue, Mind, Secrets, Ties, context_for
from agents.prompts import talk as prompts
from agents.prompts.templates import Phrases

PASS_ON = 1.5  # times as many tokens as another line, for one that passes on a memory
IDLE_DRAFTS = 2  # at most, of a line that has nothing to get right
CONCLUSIONS = ("view", "advice")  # variants of a reply that are drawn from its notes
LEADING_WORDS = (4, 1)  # of what is to be said, given as the openings of later drafts
A_STATEMENT = 7  # words
ECHO = 0.5  # of a line; when more has been said before, it is a repetition

# After a goodbye a small model invents an errand, after a question it answers itself, and a deal it undoes.
_LAST_MARKS = {"ask": "?"} | dict.fromkeys(("leave", "give", "pledge", "promise", "refuse"), ".")
_INTRODUCES_ME = re.compile(r"\bI(?:'m| am) ME\b(?!')")


class Wording(NamedTuple):
    text: str
    point: str = ""  # as in `Line`


def draft_questions(
    mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line], review: Review
) -> list[Write]:
    """One for each draft that the line may have, each from other first words."""
    idle = not (meaning.fact or meaning.basis or meaning.variant in CONCLUSIONS)
    count = min(mind.detail.drafts, IDLE_DRAFTS) if idle else mind.detail.drafts
    openings = _openings(mind, meaning, manner, max(count, 2))
    written = _prompts(mind, meaning, manner, lines, openings)
    most = mind.book.room_for(round(mind.detail.line_tokens * (PASS_ON if meaning.fact else 1)))
    stop = ("\n", '"', *("" if mind.detail.free_hand else _LAST_MARKS.get(meaning.act, "")))

    def question(first: int) -> Write:
        def parse(text: str, attempt: int) -> str | Fault:
            return _usable(mind, meaning, lines, joined(openings[first + attempt], text))

        return Write("say", written[first], written[-1], parse, most, SPEECH, stop, review=review)

    return [question(openings.index(each)) for each in dict.fromkeys(openings[:count])]


def drafts(questions: Sequence[Write]) -> Thought[list[str]]:
    """They are written side by side. A single one is tried again if it fails."""
    texts = (yield Together(tuple(questions))) if questions[1:] else [(yield questions[0])]
    return [*dict.fromkeys(filter(None, texts))]


def plainly(mind: Mind, meaning: Meaning, manner: Manner) -> Wording:
    fact = to_their_face(meaning.fact or meaning.basis, meaning.to)
    phrases = _fitting(mind, prompts.PLAIN, meaning, manner)
    return Wording(mind.book.phrase(phrases, other=_form_of_address(mind, meaning, manner), fact=fact), fact)


def to_their_face(text: str, listener: str) -> str:
    return to_listener(text, listener, first_name(listener)) if first_name(listener) in text else text


def _form_of_address(mind: Mind, meaning: Meaning, manner: Manner) -> str:
    tie = mind[Ties][meaning.to]
    if meaning.fact or mind.book.foreign or mind[Secrets].hides(tie.stated):
        return first_name(meaning.to)
    if tie.kind in COUPLES and manner == "warm":
        return mind.dice("address").choice(mind.book.phrases(prompts.ENDEARMENTS))
    known = (prompts.ADDRESSES.get(each) for each in words(tie.words) if tie.kind == "parent")
    return next(map(mind.book.phrase, filter(None, known)), first_name(meaning.to))


def _prompts(
    mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line], openings: list[str]
) -> list[Prompt]:
    """A small model that has a memory to pass on is shown no others, and none of the talk."""
    book, other = mind[Claims].public_book, first_name(meaning.to)
    focused = bool(meaning.fact) and not mind.detail.free_hand
    topic = "that" if meaning.variant in ("follow-up", "earlier") else mind[Ties].busy_with(meaning.to)
    topic = meaning.subject or topic
    direction = book.phrase(
        _fitting(mind, prompts.DIRECTIONS, meaning, manner), other=other, subject=topic or "the day"
    )
    if manner in prompts.MANNERS and not meaning.fact:
        direction = book.phrase(prompts.MANNERS[manner], direction=direction)
    basis = "" if meaning.variant == "direct" else meaning.basis  # their notes have it
    notes = (*meaning.notes, basis and i_as_name(basis, mind.persona.first))
    subject = meaning.fact or meaning.basis or (lines[-1].text if lines else meaning.to)
    in_mind = focused or ((meaning.basis or meaning.variant in CONCLUSIONS) and not mind.detail.free_hand)
    if meaning.act == "leave" and not mind.detail.free_hand and _of_others(mind, meaning.to, lines):
        focused, subject = True, meaning.to  # or it wishes the listener luck with someone else's plans
    known = context_for(
        mind, Cue(meaning.act, meaning.to, () if focused else lines, notes, "" if in_mind else subject)
    )
    values = {"direction": direction, "context": known.text, "heard": known.heard}
    values |= {"fact": to_their_face(meaning.fact, meaning.to)}
    return [
        book.fill(prompts.PASS_ON if meaning.fact else prompts.LINE, opening=each, **values)
        for each in openings
    ]


def _of_others(mind: Mind, listener: str, lines: Sequence[Line]) -> bool:
    """Whether the talk has lately been of a third person."""
    return any({*mind.others_in(line.text)} - {listener} for line in lines[-mind.detail.lines :])


def _openings(mind: Mind, meaning: Meaning, manner: Manner, count: int) -> list[str]:
    """After the first come the first words of what there is to say, which a small model goes on with."""
    choices = _fitting(mind, prompts.OPENINGS, meaning, manner)
    phrases = mind.book.phrases(
        choices, other=_form_of_address(mind, meaning, manner), period=part_of_day(mind.now)
    )
    phrases = [each[:1].upper() + each[1:] for each in phrases]
    openings = (mind.dice("opening").sample(phrases, len(phrases)) * count)[:count]
    is_worded = meaning.act == "reply" or meaning.variant == "direct"
    matter = to_their_face(meaning.fact or (meaning.basis if is_worded else ""), meaning.to)
    if mind.detail.free_hand:  # the retry must differ from the first attempt
        return [openings[0], first_words(matter, LEADING_WORDS[0]) or openings[1] or first_name(meaning.to)]
    if meaning.fact and (about := next((n for n in mind.others_in(matter) if matter.startswith(n)), None)):
        openings = [f"{each} {about}".strip() for each in openings]
    answer = f"{meaning.variant.title()}. " if meaning.variant in ("yes", "no") else ""
    for place, length in enumerate(LEADING_WORDS[: 1 + (meaning.act == "reply")] if matter else (), 1):
        openings[place] = answer + first_words(matter, length)
    return openings


def _fitting(mind: Mind, phrases: Mapping[str, Phrases], meaning: Meaning, manner: Manner) -> Phrases:
    """Those for its variant, or else its manner, or else its act. A scenario's own come before ours."""
    own, toned = f"{meaning.act}.{meaning.variant}", f"{meaning.act}.{manner}"
    uncivil = manner in ("cool", "hostile") and meaning.variant in prompts.CIVIL
    keys = (f"{own}.{manner}", *((toned, own) if uncivil else (own, toned)), meaning.act)
    found = [phrases[key] for key in keys if key in phrases]
    keeps_its_sense = meaning.basis or meaning.variant in ("favour", "leave", "secret", "yes", "no")
    return next(
        (each for each in found[: 1 if keeps_its_sense else None] if mind.book.rewords(each)), found[0]
    )


def _usable(mind: Mind, meaning: Meaning, lines: Sequence[Line], written: str) -> str | Fault:
    """The line to speak, unless the words are not that act by this speaker."""
    me, text = mind.persona.first, whole_sentences(written, mind.detail.sentences + (meaning.act == "invite"))
    if text is None:
        return Fault.UNFINISHED
    if not (meaning.fact or meaning.basis or meaning.variant in CONCLUSIONS) and _repeats(text, lines):
        return Fault.REPEATS
    # Neighbours do not introduce themselves at every meeting.
    kept = [s for s in sentences(text) if not _INTRODUCES_ME.search(s.replace(me, "ME"))]
    if me in tokens(prose(kept)) and me not in f"{meaning.to} {meaning.fact} {meaning.basis}":
        return Fault.WRONG_PERSON  # the model has slipped into another's part, or the narrator's
    if _addresses_another(mind, meaning.to, text) or (not meaning.fact and _speaks_of(meaning.to, text)):
        return Fault.WRONG_PERSON
    if meaning.of_others and not mind.detail.free_hand and "you" in words(sentences(text)[0]):
        return Fault.WRONG_PERSON  # told that Bo will stand for mayor, it asks why you are standing
    if meaning.act == "ask" and not text.startswith(first_words(meaning.basis, 2) or "?"):
        kept = kept[: next((n + 1 for n, sentence in enumerate(kept) if is_question(sentence)), 0)]
    return prose(kept) or Fault.WRONG_ACT


def _addresses_another(mind: Mind, listener: str, text: str) -> bool:
    """A small model also gives "Mum" back to whoever said it."""
    others = [
        name
        for each in (*mind.others_in(text), *mind[Claims].people)
        if first_name(each) not in listener
        for name in (first_name(each), each)
    ]
    if mind[Ties][listener].kind != "parent":
        others += [mind.book.phrase(each) for each in prompts.ADDRESSES.values()]
    return any(re.search(rf"(^|, ){re.escape(each)}[,.!?]", text) for each in others)


def _speaks_of(listener: str, text: str) -> bool:
    """As if they were not there, as in "How long have you been married to Dan?" said to Dan."""
    name = re.escape(first_name(listener))
    return bool(
        re.search(rf"\b(?:to|with|that|about|for|of|you and) {name}\b|\b{name}(?:'s| (?:is|was|has))\b", text)
    )


def _repeats(text: str, lines: Sequence[Line]) -> bool:
    """A small model takes another's sentence for its own, "I" and all."""
    long = (each for each in sentences(text) if len(words(each)) >= A_STATEMENT)
    theirs = {pair for line in lines[-1:] for pair in pairwise(words(line.text)) if pair[0] == "my"}
    return any(_echoes(each, lines) for each in (text, *long)) or not theirs.isdisjoint(pairwise(words(text)))


def _echoes(text: str, lines: Sequence[Line]) -> bool:
    """Whether most of `text` has been said already in this conversation, three words at a time."""

    def triples(said: str) -> set[tuple[str, ...]]:
        found = words(said)
        return {tuple(found[i : i + 3]) for i in range(len(found) - 2)}

    own = triples(text)
    return len(own & set().union(*(triples(line.text) for line in lines))) > ECHO * len(own)
