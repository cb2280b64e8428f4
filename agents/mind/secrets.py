"""Which of a resident's memories are not for everyone's ears."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from agents.core.intentions import Thought
from agents.core.percepts import Claim, Mention, Percept, Remembered
from agents.core.persona import short_name
from agents.core.text import sentences
from agents.language.grammar import name_as_i, without_names
from agents.mind.claims import SECRET, Claims
from agents.mind.faculty import Faculty
from agents.mind.judging import forecast, odds, verdicts
from agents.prompts import forecasts, hypotheses

# The judge's log odds
DELICATE = -1.0  # that it is a secret, from which it may be one
WILLING = 4.5  # that someone wants people to know, above which they have given leave to pass their news on
UNWILLING = 0.8  # the forecaster's chance that they would not tell just anyone, above which it is a secret
SEALED = 0.85  # the probability that nobody at all is to know
NEAR_MATTER, SAME_MATTER = 0.15, 0.4  # cosine similarities of such leave to a secret
COVERED, MOST_COVERED = 0.55, 50  # the similarity at which a secret covers one of so many latest memories
RECENT = 3  # things known of someone, which their request for silence covers


@dataclass
class Secrets(Faculty):
    name = "secrets"
    own: dict[int, bool] = field(default_factory=dict)  # by memory, whether nobody at all is to know
    entrusted: dict[int, str] = field(default_factory=dict)  # by memory, who confided it
    kept_from: dict[int, list[str]] = field(default_factory=dict)  # by memory
    private: set[int] = field(default_factory=set)  # private appointments, and whatever follows from a secret

    def holds(self, memory: int | None) -> bool:
        return memory in self.own or memory in self.entrusted

    def hides(self, memory: int | None) -> bool:
        """Whether it must stay out of a prompt for words that others will hear."""
        return self.holds(memory) or memory in self.private

    def relies_on(self) -> Iterable[int | None]:
        return (*self.own, *self.entrusted)

    def keep_private(self, memory: int) -> None:
        self.private.add(memory)

    def entrust(self, memory: int, teller: str) -> None:
        if not self.holds(memory):
            self.entrusted[memory] = teller
            self.mind.journal.guarded(memory, "secret", teller)

    def note_kept(self, memory: int, other: str) -> None:
        if other not in (kept := self.kept_from.setdefault(memory, [])):
            kept.append(other)
            self.mind.journal.guarded(memory, "kept", other)

    def note_told(self, memory: int, other: str) -> None:
        if self.holds(memory):
            self.mind.journal.guarded(memory, "confided" if memory in self.own else "betrayed", other)

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Remembered) and any(map(self.hides, percept.memory.sources)):
            self.private.add(percept.memory.id)

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        if isinstance(matter, Mention) or matter.passed_on or matter.memory.kind == "reflection":
            return
        text = self.mind[Claims].note(matter).narrated
        if matter.teller:
            yield from self._heed(matter.memory.id, text, matter.teller)
        else:
            yield from self.weigh(matter.memory.id, text)

    def weigh(self, memory: int, text: str) -> Thought[None]:
        """Whether a memory of their own, which `text` gives in the third person, is a secret."""
        if self.holds(memory):
            return
        secret = yield from odds(self.mind, text, hypotheses.IS_A_SECRET)
        if secret > SECRET or (secret > DELICATE and (yield from self._is_not_for_everyone(text))):
            (sealed,) = yield from verdicts(self.mind, text, hypotheses.FOR_NOBODY)
            for each in (memory, *self._covered_by(memory, text)):
                self.own[each] = sealed.entails > SEALED
                self.mind.journal.guarded(each, "secret", None)

    def _is_not_for_everyone(self, text: str) -> Thought[bool]:
        fact = sentences(name_as_i(text, self.mind.persona.name, self.mind.persona.first))[0]
        found = yield from forecast(self.mind, text, forecasts.TELLS, other=forecasts.ANYONE, fact=fact)
        return found.contradicts > UNWILLING

    def _covered_by(self, memory: int, text: str) -> list[int]:
        """One memory may hold a fact, and another the need to keep it quiet."""
        claims = self.mind[Claims]
        own = [n for n, each in claims.known.items() if n != memory and not (each.teller or self.hides(n))]
        own = [n for n in own[-MOST_COVERED:] if claims.known[n].memory.kind in ("seed", "whisper")]
        texts = [without_names(claims.note(claims.known[n]).own) for n in own]
        said = without_names(name_as_i(text, self.mind.persona.name, self.mind.persona.first))
        fits = self.mind.similarity.to_each(said, texts) if texts else []
        return [n for n, fit in zip(own, fits, strict=True) if fit >= COVERED]

    def _heed(self, memory: int, text: str, teller: str) -> Thought[None]:
        """Someone may ask for silence about what is known of them, or say that there is no more need."""
        wish = yield from odds(self.mind, text, hypotheses.TELLER_ALLOWS, other=short_name(teller))
        known = [each.memory for each in self.mind[Claims].about(teller) if each.memory][-RECENT:]
        if wish < -WILLING and (yield from odds(self.mind, text, hypotheses.IS_A_SECRET)) > SECRET / 2:
            for each in dict.fromkeys((*known, memory)):
                self.entrust(each, teller)
        elif wish > WILLING:
            for each in [*self.own, *self.entrusted]:
                if (yield from self._is_theirs_to_release(each, text, teller)):
                    self.own.pop(each, None)
                    self.entrusted.pop(each, None)
                    self.mind.journal.guarded(each, "released", teller)

    def _is_theirs_to_release(self, memory: int, leave: str, teller: str) -> Thought[bool]:
        """It is plainly what they speak of, or it is near that and came from them."""
        mind, claim = self.mind, self.mind[Claims].known.get(memory)
        secret = mind[Claims].note(claim).narrated if claim else mind.stream[memory].text
        (fit,) = mind.similarity.to_each(without_names(leave.partition(": ")[2]), [without_names(secret)])
        if fit < NEAR_MATTER or self.entrusted.get(memory, teller) != teller:
            return False
        if memory in self.entrusted or (fit >= SAME_MATTER and not mind[Claims].names(secret, teller)):
            return True
        return (yield from odds(mind, secret, hypotheses.CAME_FROM, other=short_name(teller))) > 0
