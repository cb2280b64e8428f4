"""Picks the draft to speak: one that does what was meant, and goes against nothing that the speaker knows."""

from collections.abc import Sequence
from dataclasses import replace

from agents.conversation.fidelity import carried_by, narrated
from agents.conversation.utterance import Wording
from agents.core.faults import Fault
from agents.core.intentions import Thought
from agents.core.percepts import Line, Manner
from agents.core.persona import first_name
from agents.core.questions import AT_ONCE, Together, Write
from agents.core.requests import SURE
from agents.core.talk import Meaning
from agents.core.text import is_question, prose, sentences, words
from agents.language.grammar import i_as_name, without_names
from agents.mind import Claims, Mind
from agents.mind.judging import CONTRARY, inferred, odds, shows
from agents.prompts import hypotheses

# Cosine similarities
TO_THE_POINT = 0.3  # of a draft to what moved the speaker
SAME_SUBJECT = 0.5  # of a draft to something known, for the judge to compare them
ASSISTANT = 0.3  # of a draft to a model's refusal, for the judge to read it
EMPTY = 0.7  # of a question to one that asks nothing
ASKS_IT = 0.65  # of a question to the one that they meant to ask
RESTS_ON = 0.5  # of a sentence to something heard or known

A_GREETING, AN_ANSWER = 2, 3  # words
RUDE, SWEARING = 3.0, 5.5  # the judge's log odds
CONSENTS = ("accept", "agree", "give", "pledge", "promise")
OPEN_ENDED = ("", "asked", "follow-up", "earlier")  # variants of a line


def cue_for(meaning: Meaning, lines: Sequence[Line]) -> str:
    """What its drafts are compared with. There is nothing where the first words settle what a line says."""
    answers = lines and not meaning.fact and meaning.act in ("reply", "ask", "tease", "dispute")
    return meaning.basis or (lines[-1].text if answers and meaning.variant in OPEN_ENDED else "")


def first_of(
    mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line], questions: Sequence[Write]
) -> Thought[Wording | None]:
    """Another draft is written only while none has passed."""
    written = list[str]()
    for question in questions:
        asked = question if question is questions[0] else replace(question, takes=AT_ONCE)
        (draft,) = yield Together((asked,), optional=bool(written) or question is not questions[-1])
        if draft and draft not in written:
            written.append(draft)
            if chosen := (yield from best_of(mind, meaning, manner, lines, [draft])):
                return chosen
    return None


def best_of(
    mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line], drafts: list[str]
) -> Thought[Wording | None]:
    """The judge is slow, so the likeliest draft is tried first, and the first that passes is taken."""
    if not drafts:
        return None
    cue = cue_for(meaning, lines)
    drafts = [*dict.fromkeys(_grounded(mind, meaning, each, lines) for each in drafts)]
    mind.similarity.embed([*drafts, hypotheses.OF_AN_ASSISTANT, hypotheses.EMPTY_QUESTION])  # in one batch
    fits = dict(zip(drafts, mind.similarity.to_each(cue, drafts), strict=True)) if cue else {}
    if cue and not meaning.basis:  # of two answers, the one that is nearer to their own life invents less
        own = [each.own for each in mind[Claims].every()]
        fits = {each: fit + mind.similarity.closest(each, own)[1] for each, fit in fits.items()}
    for draft in sorted(drafts, key=lambda each: -fits.get(each, 0)):
        if isinstance(found := (yield from _vetted(mind, meaning, manner, draft)), Wording):
            return found
    return None


def review(
    mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line], draft: str
) -> Thought[str | Fault]:
    """What would be spoken of this draft, if it were the only one."""
    found = yield from _vetted(mind, meaning, manner, _grounded(mind, meaning, draft, lines))
    return found if isinstance(found, Fault) else found.text


def _vetted(mind: Mind, meaning: Meaning, manner: Manner, draft: str) -> Thought[Wording | Fault]:
    held = meaning.basis and not mind.detail.free_hand
    if held and mind.similarity.to_each(meaning.basis, [draft])[0] < TO_THE_POINT:
        return Fault.STRAYS
    if (yield from _is_the_models_own(mind, draft)):
        return Fault.OUT_OF_STORY
    if manner == "hostile" and (yield from _swears(mind, draft)):
        return Fault.SWEARS
    if meaning.fact:
        point = yield from carried_by(mind, meaning.to, meaning.fact, draft, meaning.act == "invite")
        if not point:
            return Fault.UNFAITHFUL
        whole = mind.detail.free_hand or meaning.act not in ("tell", "invite")
        return Wording(draft if whole else point.spoken, point.words)
    if fault := (yield from _fault_of_act(mind, meaning, manner, draft)):
        return fault
    if meaning.act != "reply":
        return Wording(draft, draft if meaning.basis else "")
    point = (yield from carried_by(mind, meaning.to, meaning.basis, draft, False)) if meaning.memory else None
    return Wording(draft, point.words if point else "")


def _grounded(mind: Mind, meaning: Meaning, draft: str, lines: Sequence[Line]) -> str:
    """Once a small model has answered, it goes on to invent. What follows stays if it rests on something."""
    if meaning.fact or meaning.basis or mind.detail.free_hand:
        return draft
    kept, *rest = sentences(draft) or [draft]
    for sentence in rest:
        if len(words(kept)) >= (
            A_GREETING if meaning.act == "greet" or meaning.variant == "no-news" else AN_ANSWER
        ) and not is_question(sentence):
            known = [*(each.text for each in lines[-1:]), *(each.own for each in mind[Claims].every())]
            if mind.similarity.closest(sentence, known)[1] < RESTS_ON:
                break
        kept = prose([kept, sentence])
    return kept


def _swears(mind: Mind, draft: str) -> Thought[bool]:
    """An angry opening can lead a small model into a slur. A model with a free hand picks its own words."""
    return not mind.detail.free_hand and (yield from odds(mind, draft, hypotheses.SWEARS)) > SWEARING


def _is_the_models_own(mind: Mind, draft: str) -> Thought[bool]:
    """Whether the model has stepped out of the story, as when it refuses to write."""
    if mind.similarity.to_each(draft, [hypotheses.OF_AN_ASSISTANT])[0] < ASSISTANT:
        return False
    return (yield from shows(mind, draft, hypotheses.NOT_A_PERSON))


def _fault_of_act(mind: Mind, meaning: Meaning, manner: Manner, draft: str) -> Thought[Fault | None]:
    me, other = mind.persona.first, first_name(meaning.to)
    said = f'{me} said to {other}: "{draft}"'
    if meaning.act in CONSENTS or meaning.act in ("refuse", "decline"):
        agreement = yield from odds(mind, said, hypotheses.AGREES)
        does_it = agreement >= 0 if meaning.act in CONSENTS else agreement <= 0
    elif meaning.variant == "direct":
        (fit,) = mind.similarity.to_each(without_names(draft), [without_names(meaning.basis)])
        does_it = fit >= (TO_THE_POINT if mind.detail.free_hand else ASKS_IT)
    elif meaning.act == "ask":
        does_it = mind.similarity.to_each(without_names(draft), [hypotheses.EMPTY_QUESTION])[0] < EMPTY
    elif meaning.act == "leave" or mind.detail.free_hand:
        does_it = True
    elif manner == "hostile" and not meaning.basis:
        does_it = (yield from odds(mind, said, hypotheses.IS_RUDE, other=other)) > RUDE
    else:
        return None if (yield from _is_founded(mind, meaning, draft)) else Fault.UNFOUNDED
    return None if does_it else Fault.WRONG_ACT


def _is_founded(mind: Mind, meaning: Meaning, draft: str) -> Thought[bool]:
    claim = narrated(mind, meaning.to, draft)
    if meaning.basis:
        known = " ".join((*meaning.notes, i_as_name(meaning.basis, mind.persona.first)))
        (verdict,) = yield from inferred(mind, known, claim)
        return verdict.entails > SURE if meaning.act == "reply" else verdict.contradicts < SURE
    for note in mind[Claims].nearest(draft, SAME_SUBJECT):
        if (yield from inferred(mind, note.narrated, claim))[0].contradicts > CONTRARY:
            return False
    return True
