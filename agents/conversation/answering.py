"""Answers what has been put to a resident: an invitation, a request, or a question."""

from dataclasses import dataclass, replace

from agents.conversation.comparing import is_fresh
from agents.conversation.discretion import may_tell
from agents.conversation.evidence import Question, answers_in, read_question
from agents.conversation.replies import best_note, best_reply
from agents.core.intentions import Thought
from agents.core.percepts import Act, Line
from agents.core.persona import first_name
from agents.core.requests import SURE, Verdict
from agents.core.talk import Exchange, Meaning
from agents.core.text import sentences, words
from agents.language.grammar import as_an_answer, asks_advice, asks_yes_or_no, question_in, requested
from agents.mind import Cue, Faculty, Mind, News, Note, Secrets, Temperament, Ties
from agents.mind.grounds import Grounds
from agents.mind.judging import DECISIVE, Leaning, decide, forecast, verdicts
from agents.mind.ties import AVOIDED, BITTER
from agents.planning.appointments import Appointments
from agents.planning.attending import GOODWILL
from agents.prompts import forecasts, hypotheses
from agents.prompts import talk as prompts

# Cosine similarities of something known to a question
ANSWERS = 0.42  # at which it answers small talk
TOUCHES = 0.25  # at which it is what is being asked about, and may have to be kept back
RESTATES = 0.8  # and of a reason to the yes or no in full, at which it says the same
FAVOUR = 0.65  # the probability at which a person's question is a request
CLEAR = 0.25  # the forecaster's balance from which they say yes, or no
INCLINED = 4.0  # the leaning towards a favour that the clearest forecast gives
OBLIGING = 0.5  # and that anyone has
GRUDGING = 4.5  # and what it loses in someone rude


@dataclass
class Answering(Faculty):
    name = "answering"

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        mind, last = self.mind, exchange.last
        if exchange.floor or not (last and exchange.company and (mind.settings.chat or exchange.unhurried)):
            return None
        appointment, exchange.invitation = exchange.invitation, None
        if appointment and appointment in mind[Appointments].known:
            if appointment.standing == "open":
                yield from mind[Appointments].decide(appointment)
            return Meaning("accept" if appointment.going else "decline", exchange.inviter)
        if last.act != "ask" or last.to != mind.persona.name or last.speaker not in exchange.company:
            return None
        before = exchange.lines[-2:-1]
        closed = asks_yes_or_no(question_in(last.text))
        if last.typed and closed and before and before[0].act in ("accept", "decline"):
            return Meaning(before[0].act, last.speaker)  # they are being asked again
        if last.typed or last.point:
            return (yield from _answer(mind, exchange, read_question(mind, exchange.lines)))
        for note in answers_in(mind, exchange.lines, ANSWERS)[:1]:
            stale = any(note.memory in mind[Ties][each].shared for each in exchange.company)
            if not stale and note.teller != last.speaker and (yield from _is_fresh(mind, note, exchange)):
                return (yield from _inform(mind, exchange, note, "answer"))
        return None


def _is_fresh(mind: Mind, note: Note, exchange: Exchange) -> Thought[bool]:
    return not note.memory or (yield from is_fresh(mind, mind.stream[note.memory], exchange.company))


def _answer(mind: Mind, exchange: Exchange, question: Question) -> Thought[Meaning | None]:
    """Nobody helps someone whom they cannot stand, or gives away a secret only because they are asked."""
    other, closed = question.line.speaker, asks_yes_or_no(question.words)
    may_be_a_request = asks_yes_or_no(question.words.replace(" or ", " ")) and requested(question.words)
    if (closed or may_be_a_request) and (yield from _asks_a_favour(mind, question)):
        return (yield from _grant(mind, exchange, question))
    if mind[Ties][other].feeling <= BITTER:
        return _refusal(other)
    for first in (each for each in question.answers[:1] if each.fit >= TOUCHES):
        telling = yield from _inform(mind, exchange, first, "answer", question)
        if telling.act == "refuse" or mind[Secrets].hides(first.memory):
            return telling
    grounds = question.grounds.without_secrets(mind)
    notes = [each for each in question.answers if not mind[Secrets].hides(each.memory)]
    if closed:
        found = yield from _says_yes(mind, question, grounds)
        if abs(found.balance) > CLEAR:
            return (yield from _yes_or_no(mind, exchange, question, grounds, notes, found.balance > 0))
    best = yield from best_reply(mind, exchange.lines, question, grounds, notes)
    if isinstance(best, Note):
        return (yield from _inform(mind, exchange, best, "answer", question))
    return Meaning("reply", other, words=best) if best else None


def _says_yes(mind: Mind, question: Question, grounds: Grounds) -> Thought[Verdict]:
    return forecast(mind, grounds.then(question.heard), forecasts.ANSWERS_YES, question=question.words)


def _yes_or_no(
    mind: Mind, exchange: Exchange, question: Question, grounds: Grounds, notes: list[Note], yes: bool
) -> Thought[Meaning]:
    """They give their reason, if something that they know makes one."""
    variant = "yes" if yes else "no"
    apt, note = yield from best_note(mind, question, grounds, notes, f"{variant.title()}. ")
    lead = _in_full(mind, question, "reply", variant, yes=yes)
    if note and apt >= 0:
        lead = lead if lead and mind.similarity.to_each(lead, [note.own])[0] < RESTATES else ""
        meaning = yield from _inform(mind, exchange, note, "answer" if lead else variant, question)
        return replace(meaning, lead=lead) if meaning.act == "reply" else meaning
    return Meaning("reply", question.line.speaker, words=lead, notes=grounds.reasons, variant=variant)


def _in_full(mind: Mind, question: Question, act: Act, variant: str, *, yes: bool) -> str:
    """The question turned into its answer. Left to itself, a small model says yes to something else."""
    own_openings = any(map(mind.book.rewords, (prompts.OPENINGS[act], prompts.OPENINGS[f"{act}.{variant}"])))
    if mind.detail.free_hand or mind.book.foreign or own_openings:
        return ""
    if not (answer := as_an_answer(question.words, yes=yes)):
        return ""
    word = mind.dice("answer").choice(mind.book.phrases(prompts.YES if yes else prompts.NO))
    return f"{word} {answer if answer.startswith('I ') else answer[0].lower() + answer[1:]}"


def _inform(
    mind: Mind, exchange: Exchange, note: Note, variant: str, question: Question | None = None
) -> Thought[Meaning]:
    other, asked = exchange.lines[-1].speaker, question.heard if question else ""
    theirs = note.teller == other or note.memory in mind[Ties][other].shared
    may = theirs or not note.memory or (yield from may_tell(mind, note.memory, exchange.company, asked))
    if not may or mind[Ties][other].feeling <= BITTER:
        return _refusal(other)
    own = mind[News].as_of_now(mind.stream[note.memory], note.own) if note.memory else note.own
    if not theirs:
        return Meaning("reply", other, memory=note.memory, basis=own, variant=variant)
    parts = sentences(own)  # they know the rest
    basis = parts[mind.similarity.closest(exchange.lines[-1].text, parts)[0]]
    return Meaning("reply", other, basis=basis, variant=variant)


def _refusal(other: str) -> Meaning:
    return Meaning("refuse", other, variant="secret")


def _asks_a_favour(mind: Mind, question: Question) -> Thought[bool]:
    line, other = question.line, first_name(question.line.speaker)
    if asks_advice(question.words):
        return False
    if requested(line.text) and not line.typed:  # a resident's, who came to ask it
        return True
    for hypothesis in (hypotheses.ASKS_A_FAVOUR, hypotheses.ASKS_FOR_HELP):
        (found,) = yield from verdicts(mind, _put(mind, line), hypothesis, other=other)
        if found.entails > (FAVOUR if line.typed else SURE):
            return True
    return False


def _grant(mind: Mind, exchange: Exchange, request: Question) -> Thought[Meaning]:
    other, tie = request.line.speaker, mind[Ties][request.line.speaker]
    cue = Cue("favour", other, exchange.lines, subject=request.line.text)
    agrees = yield from decide(mind, cue, first_name(other), _leaning(mind, request))
    reason = tie.cause if (tie.feeling > 0) == agrees and not mind[Secrets].hides(tie.caused) else ""
    asks_leave = "i" in words(request.words) and not requested(request.line.text)
    variant = "leave" if agrees and asks_leave else "favour"
    act: Act = "agree" if agrees else "refuse"
    civil = (yield from mind[Temperament].manner(other)) != "hostile"
    settled = _in_full(mind, request, act, variant, yes=agrees) if civil else ""
    return Meaning(act, other, words=settled, notes=(reason,), variant=variant)


def _leaning(mind: Mind, request: Question) -> Thought[Leaning]:
    tie = mind[Ties][request.line.speaker]
    if tie.feeling <= AVOIDED:
        return Leaning(-DECISIVE, (tie.cause or tie.words,))
    found = yield from _says_yes(mind, request, request.grounds)
    leaning = Leaning(OBLIGING).plus(INCLINED * found.balance, *request.grounds.reasons)
    leaning = leaning.plus(GOODWILL * tie.goodwill, tie.cause)
    if (yield from mind[Temperament].shows(hypotheses.RUDE)):
        leaning = leaning.plus(-GRUDGING, hypotheses.RUDE.format(name=mind.persona.first))
    return leaning


def _put(mind: Mind, question: Line) -> str:
    return f'{first_name(question.speaker)} asks {mind.persona.first}: "{question.text}"'
