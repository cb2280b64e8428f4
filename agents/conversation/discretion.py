"""Whether a resident tells this person this secret."""

from collections.abc import Sequence

from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.text import sentences
from agents.mind import Claims, Cue, Mind, News, Secrets, Temperament, Ties
from agents.mind.grounds import grounds_for
from agents.mind.judging import DECISIVE, Leaning, decide, forecast, odds
from agents.mind.ties import WARY
from agents.prompts import forecasts, hypotheses

TRUSTED = 0.55  # goodwill
# The forecaster's balance from which they tell someone whom they trust and it does not name, and anyone else
TO_A_FRIEND, TO_ANYONE = -0.3, 0.4
OPEN = -0.4  # and from which they answer with something that they had not thought of as a secret
DELICATE = 0.0  # the judge's log odds that there is a secret in it
MEANT = 3.5  # and that it is for this person
INDISCRETION = 0.5  # the chance that a gossip gives way


def may_tell(mind: Mind, memory: int, company: Sequence[str], asked: str = "") -> Thought[bool]:
    """A secret is told to one person at a time, and a private appointment only by inviting.

    `asked` is what the listener has said to draw it out. Anything is then weighed, secret or not.
    """
    other, text = company[0], mind[News].narrated(mind.stream[memory])
    if not mind[Secrets].holds(memory):
        if mind[Secrets].hides(memory) or not asked:
            return not mind[Secrets].hides(memory)
        balance, known = yield from _willingness(mind, memory, other, asked)
        return balance > OPEN or (yield from odds(mind, known, hypotheses.IS_A_SECRET)) < DELICATE
    cue = Cue("confide", other, notes=[text], subject=other)
    tells = len(company) == 1 and (
        yield from decide(mind, cue, first_name(other), _leaning(mind, memory, other, asked))
    )
    if not tells:
        mind[Secrets].note_kept(memory, other)
    return tells


def _leaning(mind: Mind, memory: int, other: str, asked: str) -> Thought[Leaning]:
    secrets, tie, text = mind[Secrets], mind[Ties][other], mind[News].narrated(mind.stream[memory])
    if secrets.own.get(memory) or tie.goodwill < 0:
        return Leaning(-DECISIVE)
    named = mind[Claims].names(text, other)
    if owner := secrets.entrusted.get(memory):
        return Leaning(-DECISIVE) if named or other == owner else (yield from _betrayal(mind, owner, other))
    balance, known = yield from _willingness(mind, memory, other, asked)
    tells = balance > TO_A_FRIEND
    if named or tie.goodwill < TRUSTED:  # a secret that is out stays out, so the judge must agree
        meant = hypotheses.FOR_THEM
        tells = balance > TO_ANYONE and (yield from odds(mind, known, meant, other=first_name(other))) > MEANT
    return Leaning(DECISIVE if tells else -DECISIVE, (text, *filter(None, [tie.cause or tie.words])))


def _betrayal(mind: Mind, owner: str, other: str) -> Thought[Leaning]:
    if mind[Ties][owner].feeling < WARY:
        return Leaning(DECISIVE, (mind[Ties][owner].cause or f"There is bad blood with {owner}.",))
    gossips = mind[Ties].knows(other) and (yield from mind[Temperament].shows(hypotheses.GOSSIP))
    if gossips and mind.dice("betray").random() < INDISCRETION:
        return Leaning(DECISIVE, (hypotheses.GOSSIP.format(name=mind.persona.first),))
    return Leaning(-DECISIVE)


def _willingness(mind: Mind, memory: int, other: str, asked: str) -> Thought[tuple[float, str]]:
    """The forecaster's balance, and all that it was told."""
    own, text = mind[News].own_words(mind.stream[memory]), mind[News].narrated(mind.stream[memory])
    known = f"{text} {grounds_for(mind, 'confide', own, other, [memory]).then(asked)}"
    found = yield from forecast(mind, known, forecasts.TELLS, other=first_name(other), fact=sentences(own)[0])
    return found.balance, known
