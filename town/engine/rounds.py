"""Puts one matter to several residents at once: a hidden decision, or a survey."""

import json
import random
from collections import UserList
from dataclasses import dataclass, field
from typing import Any

from agents.core.clock import iso
from agents.core.intentions import Thought
from agents.core.offers import Choice
from agents.interview.live_knowledge import knowledge_of
from agents.interview.putting import answer_to
from agents.mind import Mind
from agents.planning.choosing import choose
from town.engine.actions import Actions
from town.engine.body import Body
from town.engine.clock import OUTSIDE, Process
from town.engine.failures import blamed_on
from town.engine.occurrences import Occurrence
from town.engine.stage import Stage
from town.engine.values import Values
from town.scenario.events import Decision, Event, Survey
from town.scenario.questionnaire import totals
from town.scenario.scope import Holder

Answers = list[
    tuple[str, int | None, bool, list[int]]
]  # each with its value, whether they know, and its memories


@dataclass
class Round:
    """Nothing of it shows, or takes effect, until everyone has answered."""

    event: str  # as JSON
    names: list[str]
    choices: dict[str, Choice | None] = field(default_factory=dict)
    answers: dict[str, Answers] = field(default_factory=dict)


@dataclass(frozen=True)
class _Chosen:
    """One resident's choice, as an expression has it."""

    members: dict[str, object]

    def member(self, name: str) -> object:
        who = self.members["who"]
        return self.members[name] if name in self.members or not isinstance(who, Holder) else who.member(name)

    def __getattr__(self, name: str) -> Any:
        return self.members[name] if name in self.members else getattr(self.members["who"], name)

    def __repr__(self) -> str:
        return f"{self.members['who']} chose to {self.members['text']}"


class Rounds:
    def __init__(self, stage: Stage, bodies: dict[str, Body], values: Values, actions: Actions) -> None:
        self._stage, self._bodies, self._values, self._actions = stage, bodies, values, actions
        self.open: list[Round] = []

    def begin(self, event: Event, names: list[str]) -> None:
        self.go_on(Round(event.model_dump_json(include={"at", event.kind}), names))

    def go_on(self, held: Round) -> None:
        self.open.append(held)
        self._stage.clock.env.process(self._hold(held, Event.model_validate_json(held.event)))

    def _hold(self, held: Round, event: Event) -> Process[None]:
        clock = self._stage.clock
        yield clock.after(1 if event.decide else 0, OUTSIDE)  # so that all that this second brings is weighed
        waiting = (self._bodies[name] for name in held.names if name not in (*held.choices, *held.answers))
        yield clock.env.all_of([clock.env.process(self._ask(body, held, event)) for body in waiting])
        self.open = [each for each in self.open if each is not held]
        if event.decide:
            self._reveal(held, event.decide)
        if event.survey:
            self._record(held, event.survey)

    def _ask(self, body: Body, held: Round, event: Event) -> Process[None]:
        if decision := event.decide:
            body.catch_up()
            offers = self._actions.offers(body.name, decision.among, anywhere=True)
            question = decision.asks or (offers[0].asks if len(offers) == 1 else "")
            thought = choose(body.mind, offers, question, may_pass=False)
            held.choices[body.name] = (yield from body.thinker.think(thought)) if offers else None
        if event.survey:
            served = self._stage.dispatcher.segment.routes.spec_for(body.name, "survey").served
            held.answers[body.name] = yield from body.thinker.think(_answers(body.mind, event.survey, served))

    def _reveal(self, held: Round, decision: Decision) -> None:
        """Effects come in a drawn order, so that nobody is always first at what is scarce."""
        stage, actions = self._stage, self._actions
        made = [(name, choice) for name in held.names if (choice := held.choices[name])]
        order = random.Random(f"{stage.dispatcher.segment.seed}|{stage.clock.now}|order").sample(
            made, len(made)
        )
        done = {name: actions.take_effect(name, choice) for name, choice in order}
        chosen = UserList(
            _Chosen(
                {
                    "who": Holder(self._values, name),
                    "action": choice.name,
                    "text": choice.text,
                    **actions.given(choice),
                }
            )
            for name, choice in made
        )
        stage.happen(Occurrence("decided", subjects=tuple(decision.among), given={"choices": chosen}))
        for name, choice in made:
            actions.conclude(name, choice, done[name], hidden=True)

    def _record(self, held: Round, survey: Survey) -> None:
        stage = self._stage
        for name in held.names:
            given: dict[str | None, tuple[str, int | None]] = {}
            for item, (text, value, knows, memories) in zip(
                survey.questions, held.answers[name], strict=True
            ):
                row = (item.id, item.ask, text, value, int(knows), json.dumps(memories))
                stage.story.add("answers", iso(stage.clock.now), name, survey.name, *row)
                given[item.id] = (text if knows and not item.scale else "", value)
            for total, value in totals(
                survey.questions, {key: each for key, (_, each) in given.items()}
            ).items():
                stage.story.add(
                    "answers",
                    iso(stage.clock.now),
                    name,
                    survey.name,
                    total,
                    "",
                    "",
                    value,
                    int(value is not None),
                    "[]",
                )
                given[total] = ("", value)
            for target, source in survey.into.items():
                if answer := given[source][1] or given[source][0]:
                    with blamed_on(stage, f"survey '{survey.name}'"):
                        self._values.set(target, name, answer, f"survey '{survey.name}'")


def _answers(mind: Mind, survey: Survey, served: bool) -> Thought[Answers]:
    knowledge, found = knowledge_of(mind, served=served), Answers()
    for item in survey.questions:
        answer = yield from answer_to(knowledge, item.ask, item.choices, item.scale)
        value = item.value_of(answer.text) if answer.knows and item.scale else None
        found.append(
            (answer.text, value, answer.knows, [each.memory for each in answer.cites if each.memory])
        )
    return found
