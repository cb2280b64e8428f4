"""Whether an appointment is private, and whose it is."""

from typing import NamedTuple

from agents.core.appointment import Appointment
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.questions import AT_ONCE, Check, Choose
from agents.core.requests import SURE, Inference
from agents.language.grammar import is_english
from agents.mind import Mind, News
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

OPEN, PERSONAL = "gathering", "personal appointment"
SECRET_ODDS = 0.5  # the judge's log odds, above which something is a secret
OPEN_ODDS = 6.0  # those for its being open, summed and less those for a secret, below which it is private
THEIRS = 0.3  # the probability of "I will be there" at which an appointment that names others is their own
TOGETHER = (
    0.1  # that of another's being there too. The judge gives those who are only mentioned next to none.
)


class Privacy(NamedTuple):
    """Its fields are those of `Appointment`."""

    private: bool
    company: tuple[str, ...] = ()
    binding: bool = False


def appraise(mind: Mind, appointment: Appointment) -> Thought[Privacy]:
    """What they have been asked to is open, unless it is a secret. Their own may also be personal."""
    memory, own = mind.stream[appointment.memory], not appointment.teller
    text = mind[News].texts.get(memory.id, memory.text) if own else memory.text
    if is_english(text):
        private, secret = yield from judged(text, own=own)
    else:
        prompt = mind.book.fill(prompts.OPENNESS, news=text)
        chosen = yield Choose(prompts.OPENNESS.name, prompt, (OPEN, PERSONAL), AT_ONCE, temperature=0)
        private = secret = chosen == PERSONAL
    return (yield from _whose(mind, text, secret)) if private and own else Privacy(private)


def judged(text: str, *, own: bool) -> Thought[tuple[bool, bool]]:
    """Whether it is private, and whether it is a secret as well."""
    (verdict,) = yield Check((Inference(text, hypotheses.SECRET),))
    secret = verdict.odds > SECRET_ODDS
    if not (own or secret):
        return False, False
    signs = yield Check(tuple(Inference(text, each) for each in hypotheses.OPEN))
    private = sum(sign.odds for sign in signs) - max(verdict.odds, 0) < OPEN_ODDS
    return private, private and secret


def _whose(mind: Mind, text: str, secret: bool) -> Thought[Privacy]:
    """It may be another resident's appointment that they only know of."""
    named = mind.others_in(text)
    asked = (hypotheses.GOING, *(hypotheses.GOING_WITH.format(other=first_name(name)) for name in named))
    going, *together = yield Check(tuple(Inference(text, each) for each in asked))
    company = [name for name, verdict in zip(named, together, strict=True) if verdict.entails > TOGETHER]
    binding = going.contradicts < SURE and (bool(company) or not named or going.entails > THEIRS)
    return Privacy(True, () if secret else tuple(company), binding)
