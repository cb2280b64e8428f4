"""Whether something that a resident knows of, with a place and a time, is open to others."""

from agents import hypotheses, prompts
from agents.intentions import Thought
from agents.mind import Mind
from agents.models.judge import SURE, Inference
from agents.persona import first_name
from agents.prospect import Prospect
from agents.questions import AT_ONCE, Check, Choose
from agents.voice import is_english

SECRET_ODDS = 1.5  # the judge's log odds, above which something is a secret
OPEN_ODDS = 11.0  # those for its being open, summed and less those for a secret, below which it is private
THEIRS = 0.3  # the probability of "I will be there" at which an appointment that names others is their own


def appraise(mind: Mind, prospect: Prospect) -> Thought[None]:
    """What they have been asked to is open, unless it is a secret. Their own may also be personal."""
    memory = mind.stream[prospect.memory]
    text = memory.text if prospect.teller else mind.news.get(memory.id, memory.text)
    if not is_english(text):
        prompt = mind.book.fill(prompts.OPENNESS, news=text)
        chosen = yield Choose(prompts.OPENNESS.name, prompt, ("public", "private"), AT_ONCE, temperature=0)
        private = secret = chosen == "private"
    else:
        private, secret = yield from judged(text, own=not prospect.teller)
    if not private:
        prospect.private = False
        return
    keep_private(mind, prospect)
    if not prospect.teller:
        yield from _whose(mind, prospect, text, secret)


def keep_private(mind: Mind, prospect: Prospect) -> None:
    prospect.private = True
    mind.journal.kept_private(prospect)


def judged(text: str, *, own: bool) -> Thought[tuple[bool, bool]]:
    """Whether it is private, and whether it is a secret as well."""
    (verdict,) = yield Check((Inference(text, hypotheses.SECRET),))
    secret = verdict.odds > SECRET_ODDS
    if not (own or secret):
        return False, False
    signs = yield Check(tuple(Inference(text, each) for each in hypotheses.OPEN))
    private = sum(sign.odds for sign in signs) - max(verdict.odds, 0) < OPEN_ODDS
    return private, private and secret


def _whose(mind: Mind, prospect: Prospect, text: str, secret: bool) -> Thought[None]:
    """It may be another resident's appointment that they only know of."""
    named = mind.others_in(text)
    asked = (hypotheses.GOING, *(hypotheses.GOING_WITH.format(other=first_name(name)) for name in named))
    going, *together = yield Check(tuple(Inference(text, each) for each in asked))
    company = [name for name, verdict in zip(named, together, strict=True) if verdict.entails > SURE]
    prospect.binding = going.contradicts < SURE and (bool(company) or not named or going.entails > THEIRS)
    prospect.company = () if secret else tuple(company)
