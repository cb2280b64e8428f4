"""What a resident knows that bears on a question which has just been put to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.core.places import familiar
from agents.core.text import words
from agents.language.grammar import asks_advice, asks_yes_or_no, question_in
from agents.language.quoting import as_heard
from agents.mind import Claims, Mind, Note
from agents.mind.grounds import Grounds, grounds_for
from agents.prompts.daily import STRANGER

WEIGHED = 3  # things known
SAID_BEFORE = 4  # of the asker's lines in this conversation, which go with the question
# Cosine similarities
MAY_ANSWER = 0.1
IN_PASSING = 0.35  # that a note is given for naming someone who has just been spoken of
OF_THE_ASKER = 0.15  # added to what the asker has said, where they ask about themselves
SECOND_BEST = 0.15  # taken from the list of their age and traits, and from an intention that is over
OUT_OF_TURN = 0.05  # taken from what bears only on their line before
ONESELF = frozenset(("i", "me", "my"))


@dataclass(frozen=True)
class Question:
    """One that has a purpose, as against small talk."""

    line: Line
    words: str  # the sentence that asks
    heard: str  # all that the asker has been saying, in the third person
    grounds: Grounds
    answers: list[Note]  # what may answer it, the best first


def read_question(mind: Mind, lines: Sequence[Line]) -> Question:
    line, claims = lines[-1], mind[Claims]
    said = [each for each in lines if each.speaker == line.speaker and (each.typed or each is line)]
    texts = [each.text for each in said[-SAID_BEFORE - 1 :]]
    remembered = {as_heard(line.speaker, each, mind.book.foreign) for each in texts}
    besides = [n for n, each in claims.known.items() if each.memory.text in remembered]
    grounds = grounds_for(mind, "answer", " ".join(texts[-2:]), line.speaker, besides)
    own = (each for each in claims.about(line.speaker) if each.teller != line.speaker)
    if not (grounds.standing or any(own)):  # a visitor of whom they know nothing
        grounds = replace(grounds, standing=(mind.book.phrase(STRANGER, other=first_name(line.speaker)),))
    heard = f'{familiar(line.speaker, mind.directory)} told {mind.persona.first}: "{" ".join(texts)}"'
    return Question(
        line, question_in(line.text) or line.text, heard, grounds, answers_in(mind, lines, MAY_ANSWER)
    )


def answers_in(mind: Mind, lines: Sequence[Line], least: float) -> list[Note]:
    """For the last line, the best first. A question such as "Have you seen him?" leans on the line before."""
    claims, question = mind[Claims], lines[-1]
    before = [each.text for each in lines[:-1] if each.speaker == question.speaker][-1:]
    asked, heard = set(words(question.text)), as_heard(question.speaker, question.text, mind.book.foreign)
    # What the asker has said answers only a question about themselves, such as what they do.
    of_them = not ONESELF.isdisjoint(asked)
    besides = [
        n
        for n, each in claims.known.items()
        if each.memory.text == heard or (each.teller == question.speaker and not of_them)
    ]
    found = claims.bearing_on("answer", question.text, 2 * WEIGHED, 0, besides)
    if before and question.typed:
        wider = claims.bearing_on("answer", f"{before[0]} {question.text}", WEIGHED, 0, besides)
        found += [
            replace(each, fit=each.fit - OUT_OF_TURN) for each in wider if each.teller != question.speaker
        ]
        for other in (
            each for each in claims.people if each != question.speaker and claims.names(before[0], each)
        ):
            own = [each for each in claims.about(other) if each.teller != question.speaker][-WEIGHED:]
            found += [replace(each, fit=IN_PASSING) for each in own]
    recalls = (
        of_them
        and not asks_yes_or_no(question_in(question.text))
        and not asks_advice(question_in(question.text))
    )
    fits: dict[Note, float] = {}
    for note in found:
        bonus = (OF_THE_ASKER if recalls else -OF_THE_ASKER) if note.teller == question.speaker else 0
        is_a_list = not note.memory and not note.narrated.endswith(tuple(mind.book.written))
        bonus -= SECOND_BEST * (is_a_list or note.memory in claims.spent)
        fits[note] = max(fits.get(note, 0), note.fit + bonus if _adds_to(note, question) else 0)
    best = sorted(fits, key=lambda note: -fits[note])[:WEIGHED]
    return [replace(note, fit=fits[note]) for note in best if fits[note] >= least]


def _adds_to(note: Note, question: Line) -> bool:
    """ "I am retired." is very like "What did you do before you retired?", and is no answer to it."""
    own = {each for each in words(note.own) if len(each) > 3}
    return asks_yes_or_no(question_in(question.text)) or not own <= set(words(question.text))
