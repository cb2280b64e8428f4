"""MLAgentBench (Huang et al., 2024): each step has a reflection, a fact check, the plan's status, a thought
and an action. All go into a notebook, of which the last three steps are in mind.
"""

import re

from agents.cognition.writing import SENTENCE_TOKENS, opened
from agents.core.intentions import Thought
from agents.core.questions import REACTION, Choose
from agents.core.requests import SURE
from agents.core.text import prose, series
from agents.institutions.experiment import Change, Experimenting, Recipe
from agents.language.parsing import first_sentence
from agents.mind.judging import inferred
from agents.prompts import benches as prompts
from agents.prompts.templates import Phrases, Template

STEPS_IN_MIND = 3


class MlAgentBench:
    def experiment(self, bench: Experimenting) -> Thought[Recipe | None]:
        number = len(bench.results) - 1
        if not bench.dealings("claim", batch=number):
            yield from _reflect(bench, number)
        if not (bench.tries_left and bench.best["remark"] and (left := bench.open_changes())):
            return None
        status = {"score": bench.best["score"], "tries": bench.tries_left}
        plan = bench.phrase(prompts.PLAN, changes=series(map(bench.worded, left), "or"), **status)
        values = {"recipe": bench.matter, "remark": bench.best["remark"], "notebook": _notebook(bench)}
        values |= {"notes": bench.in_mind(f"{bench.matter}. {values['remark']}"), "plan": plan}
        change = yield from _pick(bench, [*left], values)
        values["change"] = bench.worded(change)
        thought = yield from _sentence(bench, prompts.EXPECTATION, prompts.EXPECTATION_OPENINGS, values)
        bench.resolve("plan", plan)
        if thought:
            bench.resolve("thought", thought)
        return left[change]


def _reflect(bench: Experimenting, number: int) -> Thought[None]:
    """A claim that the batch does not bear out is struck out, and never comes to mind again."""
    mind, seen = bench.mind, bench.observed(number)
    values = {"recipe": bench.matter, "observed": seen}
    claim = yield from _sentence(bench, prompts.CLAIM, prompts.CLAIM_OPENINGS, values)
    holds, known = False, f"{seen} {bench.phrase(prompts.SCALE)}"
    if claim and set(re.findall(r"\d+", claim)) <= set(re.findall(r"\d+", known)):
        (verdict,) = yield from inferred(mind, known, claim)
        holds = verdict.entails > SURE
    memory = mind.remember(seen, "observation")
    if claim:
        checked = bench.phrase(prompts.CONFIRMED if holds else prompts.STRUCK_OUT, claim=claim)
        bench.resolve("claim", checked, batch=number, claim=claim, holds=holds)
        if holds and claim not in seen:
            mind.remember(claim, "reflection", [memory.id])


def _notebook(bench: Experimenting) -> str:
    return "\n".join(
        prose([bench.observed(n), *(each["claim"] for each in bench.dealings("claim", batch=n, holds=True))])
        for n in range(len(bench.results))[-STEPS_IN_MIND:]
    )


def _pick(bench: Experimenting, left: list[Change], values: dict[str, str]) -> Thought[Change]:
    """First the setting and then the way, since a small model would settle "more" before "of what"."""
    mind, settings = bench.mind, tuple(dict.fromkeys(each.setting for each in left))
    setting = settings[0]
    if settings[1:]:
        prompt = mind.book.fill(prompts.CAUSE, options=mind.either(*settings), **values)
        setting = (yield Choose(prompts.CAUSE.name, prompt, settings, REACTION, temperature=0)) or setting
    ways = {bench.worded(each): each for each in left if each.setting == setting}
    way = next(iter(ways))
    if len(ways) > 1:
        prompt = mind.book.fill(prompts.CHANGE, options=mind.either(*ways), setting=setting, **values)
        way = (yield Choose(prompts.CHANGE.name, prompt, tuple(ways), REACTION, temperature=0)) or way
    return ways[way]


def _sentence(
    bench: Experimenting, template: Template, openings: Phrases, values: dict[str, str]
) -> Thought[str | None]:
    book = bench.mind.book
    starts = book.phrases(openings, **values)
    return opened(
        book, template, starts, first_sentence, tokens=SENTENCE_TOKENS, takes=REACTION, values=values
    )
