"""The trials `tripost` and `multiprompter`, which score the share of first attempts that are usable."""

import random
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from agents.models.training import Settings
from agents.prompts.talk import LINE
from town.choices import CASE_KINDS
from town.drafts import draft_of
from town.errors import BadInput
from town.evaluation.cases import Case
from town.evaluation.reading import Selection, read_cases
from town.evaluation.results import CaseResult
from town.learning import multiprompter, tripost
from town.learning.learner import Learner
from town.learning.scoring import first_attempts
from town.learning.traces import read_traces
from town.trials.learning import School, Scores
from town.trials.ledger import Arm

PRACTICE = 24  # twin cases, whose questions are learned from
STEPS = 75  # over the three rounds, which is about 100,000 tokens
QUESTIONS = 6  # in an episode of `multiprompter`


def tripost_trial(school: School, seeds: Sequence[int]) -> Scores:
    """An episode is one of the bundled twin cases, played on each model."""
    traces, models = school.practice(PRACTICE), dict[str, str]()
    with school.learner() as learner:
        learner.keeps_both = True
        for name, teaching in (("method", tripost.revised), ("control", tripost.right_alone)):
            folder = school.folder / name
            lesson, trained = tripost.in_rounds(
                learner, school.model, traces, folder, STEPS, Settings(), teaching
            )
            school.watcher.tell(
                f"Trained {folder} in {trained.tokens:,} tokens. Answers: {dict(lesson.counts)}"
            )
            models[name] = str(folder) if trained.steps else school.model
        arms = [_played(school, learner, *each, seeds) for each in (models | {"plain": school.model}).items()]
    yield from ((seed, tuple(each[seed] for each in arms)) for seed in seeds)


def _played(school: School, learner: Learner, name: str, model: str, seeds: Sequence[int]) -> dict[int, Arm]:
    """Once every case has been played, they are played again on another seed."""
    cases = cases_in_turn(max(seeds))
    arms: dict[int, Arm] = {}
    for lap, group in groupby(seeds, lambda seed: (seed - 1) // len(cases)):
        own = {seed: cases[(seed - 1) % len(cases)] for seed in group}
        learner.unload()
        results = school.evaluation(model, f"{name}-cases-{lap + 1}", lap or None).run([*own.values()])
        arms |= {seed: _arm(learner, result) for seed, result in zip(own, results, strict=True)}
    return arms


def cases_in_turn(count: int) -> list[Case]:
    """In the order in which `count` picks them, so that more episodes leave the first ones as they were."""
    cases = read_cases(Selection(half="tuning", count=count))
    return sorted(cases, key=lambda case: (case.name.rpartition("-")[2], CASE_KINDS.index(case.kind)))


def _arm(learner: Learner, result: CaseResult) -> Arm:
    traces = read_traces(dict.fromkeys(twin.run for twin in result.twins))
    usable = [each.usable for each in learner.review([(t, t.reply) for t in first_attempts(traces)])]
    return Arm(fmean(usable or [0]), len(traces), {"twins right": float(result.right)})


def multiprompter_trial(school: School, seeds: Sequence[int]) -> Scores:
    """They compose the prompt for a line of talk. An episode is a few of its questions, from other cases."""
    asked = multiprompter.asked_with(LINE, first_attempts(school.practice(PRACTICE)))
    runs = sorted({each.run.parent for each in asked})
    trained, held = ([each for each in asked if each.run.parent in runs[half::2]] for half in (0, 1))
    if max(seeds) * QUESTIONS > len(held):  # a question that came twice would narrow the interval falsely
        raise BadInput(
            f"This trial has held-out questions for {len(held) // QUESTIONS} episodes. Give no later seed."
        )
    with school.learner() as learner:
        endings = [
            multiprompter.compose(learner, school.model, trained, prompters, multiprompter.ROUNDS, 1)
            for prompters in (multiprompter.team(), multiprompter.one_prompter())
        ]
        with draft_of(file := school.folder / f"{LINE.name}.yaml") as draft:
            draft.write_text(multiprompter.overriding(LINE, endings[0]), encoding="utf-8")
        school.watcher.tell(f"The team's prompt is in {file}. One prompter added: {endings[1] or 'nothing'}")
        order = random.Random("multiprompter").sample(held, len(held))
        questions = [each for seed in seeds for each in order[QUESTIONS * (seed - 1) : QUESTIONS * seed]]
        usable = multiprompter.usable_with(learner, school.model, questions, [*endings, ""])
    for number, seed in enumerate(seeds):
        yield seed, tuple(Arm(fmean(own[QUESTIONS * number :][:QUESTIONS]), QUESTIONS) for own in usable)
