"""The few things known that a decision rests on. The judge reads a short text far better than a long one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from agents.mind.claims import SEARCHED, Claims, Note, told
from agents.mind.context import Cue
from agents.mind.mind import Mind
from agents.mind.secrets import Secrets
from agents.mind.ties import Ties

OF_THE_PERSONA, MEMORIES = 3, 4  # at most
OF_THE_OTHER = 0.25  # added to the cosine similarity of one to the matter, if it concerns the other person


@dataclass(frozen=True)
class Grounds:
    notes: tuple[Note, ...]  # the most relevant first
    other: str  # the person whom it concerns, if any
    standing: tuple[str, ...]  # how the two are related

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.standing, *(each.narrated for each in self.notes))))

    def then(self, news: str) -> str:
        """As a premise, which ends with what has just happened."""
        known = told(self.notes)
        return " ".join(filter(None, (*(each for each in self.standing if each not in known), known, news)))

    def without_secrets(self, mind: Mind) -> "Grounds":
        """For words that others will hear."""
        notes = tuple(each for each in self.notes if not mind[Secrets].hides(each.memory))
        standing = mind[Ties].relation(Cue("answer", self.other, talk=())) if self.other else ()
        return replace(self, notes=notes, standing=tuple(standing))


def grounds_for(
    mind: Mind, purpose: str, matter: str, other: str | None = None, besides: Collection[int | None] = ()
) -> Grounds:
    """An insight among them brings its evidence, and so does any piece of that evidence."""
    claims, left_out = mind[Claims], {each for each in besides if each}
    found = claims.bearing_on(purpose, matter, SEARCHED + len(mind.book.statements), -1, left_out)
    concerned = claims.about(other)[-MEMORIES:] if other else []
    fits = dict.fromkeys((each for each in concerned if each.memory not in left_out), 0.0)
    fits |= {each: each.fit for each in found}
    ranked = [
        replace(each, fit=max(fit, 0) + OF_THE_OTHER * (each in concerned)) for each, fit in fits.items()
    ]
    ranked.sort(key=lambda each: -each.fit)
    kept = [each for each in ranked if each.memory][:MEMORIES]
    kept += [each for each in ranked if not each.memory][:OF_THE_PERSONA]
    notes = dict.fromkeys((*sorted(kept, key=lambda each: -each.fit), *claims.tied_to(kept)))
    standing = mind[Ties].relation(Cue(purpose, other)) if other else ()
    return Grounds(tuple(notes), other or "", tuple(standing))
