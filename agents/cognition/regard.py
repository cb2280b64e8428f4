"""Reads from what a resident knows of someone how the two are related, and what the resident feels."""

from dataclasses import dataclass, replace
from math import copysign

from agents.cognition.names import meet_those_in
from agents.cognition.perception import TOLD
from agents.core.intentions import Thought
from agents.core.kinship import COUPLES, FORMER, KINDS, kind_called
from agents.core.percepts import Act, Claim, Deed, Line, Manner, Mention, Percept
from agents.core.persona import first_name, short_name
from agents.core.places import familiar
from agents.core.requests import Verdict
from agents.core.text import clip, words
from agents.language.grammar import i_as_name, proper_names
from agents.mind import Claims, Faculty, Mind, Temperament, Ties
from agents.mind.judging import forecast, verdicts
from agents.mind.ties import WARY
from agents.prompts import forecasts, hypotheses

SUGGESTS = 0.27  # cosine similarity to the gist of a kind, at which the judge is asked about that kind
AROUND = 6  # words on each side of a name, in which to look for a kind
ENOUGH = 300  # characters of a persona
KINDS_ASKED = 2  # the nearest, each with its inverse
STATED = 0.8  # the probability at which a kind is taken to be stated
FELT = 0.5  # the forecaster's balance at which there is a feeling
STRONGLY = 0.7  # and at which it may be spoken
PLAINLY = 0.85  # the probability at which a text states that someone behaved badly
# The judge's log odds
A_DEED = 5.0  # from which someone has done them good or ill
AT_FAULT = 2.5  # from which they have wronged the other
GENDERED = 6.0  # from which they are a sister, say. With less, the judge has copied the other's word.

# The share of the way that a feeling moves
FIRST_HAND, INSULT, REPORTED, HEARSAY, COMPLIMENT = 0.8, 0.7, 0.7, 0.3, 0.2
BORNE = 0.25  # an insult to someone kindly
OF_AN_ACT: dict[Act | Manner, float] = {
    **{"thank": 0.15, "apologise": 0.3, "agree": 0.15, "accept": 0.1, "give": 0.2, "warm": 0.03},
    **{"accuse": -0.2, "refuse": -0.15, "cool": -0.03, "hostile": -0.2},
}


@dataclass
class Regard(Faculty):
    name = "regard"

    def perceive(self, percept: Percept) -> None:
        """What a resident's line does, and its tone, are plain to the one who is spoken to."""
        if not (isinstance(percept, Line) and percept.to == self.mind.persona.name):
            return
        if weight := OF_AN_ACT.get(percept.act, 0) + OF_AN_ACT.get(percept.manner, 0):
            patience = 1 - self.mind[Ties][percept.speaker].closeness / 2
            self.mind[Ties].feel(percept.speaker, copysign(1, weight), abs(weight) * patience)

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        if isinstance(matter, Claim):
            if not matter.passed_on and (matter.teller or matter.memory.kind == "whisper"):
                yield from meet_those_in(self.mind, matter.text, 2)
            return
        claim = matter.claim
        if claim is None or claim.teller is None:
            if claim is None or claim.memory.kind in TOLD:
                yield from self._relate(matter)
            if claim is None or claim.memory.kind != "plan":  # a promise of their own says nothing new
                yield from self._feel(matter)
        elif claim.teller != matter.other:
            yield from self._hear_of(matter, claim)
        elif not claim.passed_on:
            yield from self._take_in(matter)

    def _relate(self, mention: Mention) -> Thought[None]:
        mind, other = self.mind, self._as_named(mention)
        said = mention.narrated.replace(f"{mind.persona.first}'s", "my").replace(mention.other, other).split()
        at = next((n for n, word in enumerate(said) if word.startswith(other.split()[0])), 0)
        nameless = (
            " ".join(w for w in said[max(0, at - AROUND) : at + AROUND + 1] if not w.istitle()) or other
        )
        fits = zip(
            mind.similarity.to_each(nameless, [each.gist for each in KINDS.values()]), KINDS, strict=True
        )
        near = [kind for fit, kind in sorted(fits, reverse=True)[:KINDS_ASKED] if fit >= SUGGESTS]
        # A word for a kind is only a lead, since it may be said of someone else. The judge decides.
        named = {kind_called(word): word for word in words(nameless) if kind_called(word)}
        near += named
        near += [FORMER] * any(each in COUPLES for each in near)
        likelihoods = {}
        for kind in dict.fromkeys(each for one in near for each in (one, KINDS[one].inverse) if each):
            called = dict.fromkeys((kind, named.get(kind, kind)))
            asked = (hypotheses.IS_THEIR.replace("{kind}", each) for each in called)
            likelihoods[kind] = max(each.entails for each in (yield from self._judge(mention, *asked)))
        stated = [kind for kind, likelihood in likelihoods.items() if likelihood > STATED]
        kind = max(
            stated, key=lambda each: (each == FORMER, KINDS[each].closeness, likelihoods[each]), default=""
        )
        if kind or mention.claim is None or mention.claim.memory.kind == "seed":
            mind[Ties].relate(mention.other, kind, mention.narrated, _memory(mention))

    def _feel(self, mention: Mention, weight: float = FIRST_HAND) -> Thought[None]:
        """A feeling that comes of a deed also calls for a word."""
        felt = yield from self._felt(mention)
        if (
            felt < 0
            and mention.claim
            and (yield from self._judge(mention, hypotheses.WRONGED_THEM))[0].odds > AT_FAULT
        ):
            self.mind.notice(Deed(mention, "apologise"))  # the bad blood is of their own making
            return
        self._move(mention, felt, weight)
        if abs(felt) < STRONGLY or mention.claim is None or mention.claim.memory.kind == "reflection":
            return
        asked = (hypotheses.GOOD_TURN,) if felt > 0 else (hypotheses.WRONGED, hypotheses.TREATED_BADLY)
        if max(each.odds for each in (yield from self._judge(mention, *asked))) > A_DEED:
            self.mind.notice(Deed(mention, "thank" if felt > 0 else "accuse"))

    def _felt(self, mention: Mention) -> Thought[float]:
        return fondness(self.mind, mention.narrated, self._as_named(mention))

    def _take_in(self, mention: Mention) -> Thought[None]:
        """What someone says to their face. Kind words do not mend a rift, and an insult makes one."""
        felt = yield from self._felt(mention)
        if felt < 0:
            patient = yield from self.mind[Temperament].shows(hypotheses.KINDLY)
            self._move(mention, felt, BORNE if patient else INSULT)
        elif self.mind[Ties][mention.other].feeling > WARY:
            self._move(mention, felt, COMPLIMENT)

    def _hear_of(self, mention: Mention, claim: Claim) -> Thought[None]:
        """What was done to the resident counts for more than what was done to others."""
        mind = self.mind
        if not believes(mind, claim.teller):
            return
        reported = i_as_name(mind[Claims].note(claim).own, mind.persona.first)
        if mind.persona.first in proper_names(reported.removeprefix(f"{mind.persona.first},")):
            yield from self._feel(replace(mention, narrated=reported), REPORTED)
        else:
            (badly,) = yield from self._judge(mention, hypotheses.BEHAVED_BADLY)
            self._move(mention, -(badly.entails > PLAINLY), HEARSAY)

    def _judge(self, mention: Mention, *asked: str) -> Thought[list[Verdict]]:
        return verdicts(self.mind, mention.narrated, *asked, other=self._as_named(mention))

    def _as_named(self, mention: Mention) -> str:
        """The judge will not take "Ana" for "Ana Ruiz"."""
        name = familiar(mention.other, self.mind.directory)
        return name if name in mention.narrated else short_name(mention.other)

    def _move(self, mention: Mention, towards: float, weight: float) -> None:
        if towards:
            self.mind[Ties].feel(mention.other, towards, weight, mention.narrated, _memory(mention))


def fondness(mind: Mind, text: str, other: str) -> Thought[float]:
    """What a text makes them feel for someone, from -1 to 1. A faint feeling is none."""
    found = yield from forecast(mind, text, forecasts.IS_FOND, other=other)
    return found.balance if abs(found.balance) > FELT else 0


def believes(mind: Mind, teller: str | None) -> bool:
    return teller is None or mind[Ties][teller].feeling > 2 * WARY


def what_they_are(mind: Mind, other: str) -> Thought[str]:
    """What the resident is to `other`, where the tie implies it, in the finest word that is borne out."""
    tie = mind[Ties][other]
    if not (tie.kind and (inverse := KINDS[tie.kind].inverse)):
        return ""
    known = f"{clip(mind.persona.about, ENOUGH)} {tie.words}".strip()  # it may say "he" or "she"
    for word in KINDS[inverse].finer:
        (found,) = yield from verdicts(mind, known, hypotheses.IS_TO_THEM, other=first_name(other), kind=word)
        if found.odds > GENDERED:
            return word
    return inverse


def is_theirs_too(mind: Mind, child: str, spouse: str) -> Thought[bool]:
    known = " ".join(dict.fromkeys(mind[Ties][each].words for each in (spouse, child)))
    names = {"child": first_name(child), "other": first_name(spouse)}
    return (yield from verdicts(mind, known, hypotheses.IS_CHILD_OF, **names))[0].entails > STATED


def _memory(mention: Mention) -> int | None:
    return mention.claim.memory.id if mention.claim else None
