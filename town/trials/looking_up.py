"""The trial `toolformer`: questions with exact answers, of which half are answered by the notes in hand."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from agents.core.clock import spoken_hour
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Write
from agents.core.requests import Prompt
from agents.methods import look_ups
from agents.methods.own_task import OwnTask
from agents.methods.toolformer import NO_TOOL, TOOLS, answering, deciding, look_up, tool_for
from town.generation.names import invented_names
from town.learning.toolformer import Passage, lesson_in
from town.learning.training import steps_for
from town.trials.errands import few_coins
from town.trials.lab import Lab, Troupe
from town.trials.learning import School, Scores
from town.trials.ledger import Arm

TOWNS, PASSAGES = 20, 20  # that are trained on, and so many in each
PASSES = 5  # over the examples
QUESTIONS = 8  # in an episode
ANSWER_TOKENS = 6
# For each tool, wordings of a question. The last is kept for the episodes.
ASKING = {
    "calendar": (
        "What time does {} close?",
        "When does {} shut?",
        "How late is {} open?",
        "Until when can I shop at {}?",
    ),
    "way": (
        *("How long is the walk to {}?", "How far away is {}?", "How long would I need to get to {}?"),
        "How many minutes does it take to reach {}?",
    ),
    "ledger": (
        *(
            "What is the lowest price of the {}?",
            "How much is the cheapest {}?",
            "How few coins will buy the {}?",
        ),
        "What is the least that the {} can cost?",
    ),
    "memory": (
        "Where does {} live?",
        "Which city is home to {}?",
        "Where has {} settled?",
        "In which city would I find {}?",
    ),
}
CITIES = (
    "Oslo",
    "Lima",
    "Cairo",
    "Dublin",
    "Perth",
    "Madrid",
    "Boston",
    "Vienna",
    "Tokyo",
    "Prague",
    "Lagos",
    "Rome",
)


@dataclass(frozen=True)
class _Fact:
    tool: str
    subject: str
    note: str
    answer: str


@dataclass
class _Quiz:
    """Takes the place of an errand. With no tools to pick `among`, it gathers passages and asks nothing."""

    seed: int
    homes: dict[str, str]  # of those whom the resident remembers
    among: tuple[str, ...] = ()
    passages: list[Passage] = field(default_factory=list)
    right: int = 0
    look_ups: int = 0
    calls = 2 * QUESTIONS

    def pursue(self, task: OwnTask) -> Thought[None]:
        for notes, question, answer in self._questions(task):
            if not self.among:
                self.passages.append(_passage(task, notes, question, answer))
                continue
            tool = (
                (yield from tool_for(task, notes, question, self.among)) if self.among[1:] else self.among[0]
            )
            said = yield _answer(answering(task, notes, question, tool, look_up(task, tool, question)))
            # A number, or else a name, must be the first one that is said.
            kind = r"\d+" if answer[0].isdigit() else r"[A-Z]\w+"
            self.right += re.findall(kind, said or "")[:1] == re.findall(kind, answer)
            self.look_ups += tool != NO_TOOL

    def _questions(self, task: OwnTask) -> Iterator[tuple[str, str, str]]:
        dice, facts = random.Random(self.seed), [*self._facts(task)]
        for number in range(QUESTIONS if self.among else PASSAGES):
            fact = dice.choice([each for each in facts if each.tool == TOOLS[number % len(TOOLS)]])
            shown = dice.sample([each for each in facts if each != fact], 2)
            if number // len(TOOLS) % 2:
                shown[dice.randrange(2)] = fact
            *practised, unseen = ASKING[fact.tool]
            wording = unseen if self.among else dice.choice(practised)
            yield " ".join(each.note for each in shown), wording.format(fact.subject), fact.answer

    def _facts(self, task: OwnTask) -> Iterator[_Fact]:
        now, known = task.now, task.now.outlook
        for place in (known.places[store.place] for store in known.stores.values()):
            assert place.hours
            minutes = look_ups.minutes_to(task, place.address)
            yield _Fact(
                "calendar", place.building, look_ups.hours_of(task, place), spoken_hour(place.hours.closes)
            )
            yield _Fact("way", place.building, look_ups.way_to(task, place), f"{minutes} minutes")
        for item in now.missing:
            least = look_ups.lowest_price(task, item)
            yield _Fact("ledger", item, f"The {item} costs {least} coins at the least.", f"{least} coins")
        for name, city in self.homes.items():
            yield _Fact("memory", name, _remembered(name, city), city)


def _remembered(name: str, city: str) -> str:
    return f"{name} lives in {city}."


def _answer(prompt: Prompt) -> Write:
    return Write("answer", prompt, prompt, lambda text, _: text, ANSWER_TOKENS, AT_ONCE, ("\n", "."))


def _passage(task: OwnTask, notes: str, question: str, answer: str) -> Passage:
    asked = deciding(task, notes, question)
    tools = dict(zip(asked.options, (NO_TOOL, *TOOLS), strict=True))
    with_result, without = (
        {
            step: _answer(
                answering(task, notes, question, tool, look_up(task, tool, question) * shown)
            ).request(0)
            for step, tool in tools.items()
        }
        for shown in (True, False)
    )
    return Passage(asked.request(0), with_result, without, f" {answer}")


def _quizzed(lab: Lab, seed: str, among: tuple[str, ...] = ()) -> _Quiz:
    dice = random.Random(seed)
    shopping, friends = few_coins(dice), [name.split()[0] for name in invented_names(dice, 2)]
    places = [
        {"name": shop, "hours": f"7:00 to {dice.randint(13, 21)}:00"} for shop in shopping.scenario["places"]
    ]
    stores = [
        store | {"prices": {item: price * dice.randint(1, 3) + 1 for item, price in store["prices"].items()}}
        for store in shopping.scenario["stores"]
    ]
    quiz = _Quiz(dice.randrange(10**6), dict(zip(friends, dice.sample(CITIES, 2), strict=True)), among)
    resident = shopping.resident | {"memories": [_remembered(*each) for each in quiz.homes.items()]}
    town = shopping.scenario | {"places": places, "stores": stores, "memory": True}
    with replace(shopping, scenario=town, resident=resident).ran(Troupe(lab, dice, 1), quiz):
        return quiz


def toolformer_trial(school: School, seeds: Sequence[int]) -> Scores:
    """The trained model decides for itself, must always look something up, or may never."""
    passages = [each for town in range(TOWNS) for each in _quizzed(school.lab, f"practice {town}").passages]
    with school.learner() as learner:
        lesson = lesson_in(learner, school.model, passages)
        school.watcher.tell(f"Passages: {dict(lesson.counts)}")
        model = school.taught(learner, "method", lesson.examples, steps_for(lesson.examples, PASSES))
    with school.using(model) as lab:
        for seed in seeds:
            ways = (NO_TOOL, *TOOLS), TOOLS, (NO_TOOL,)
            yield seed, tuple(_arm(_quizzed(lab, f"toolformer {seed}", each)) for each in ways)


def _arm(quiz: _Quiz) -> Arm:
    """Each answer is a call, and so is each look-up. In the paper, deciding is part of answering."""
    calls = QUESTIONS + quiz.look_ups
    return Arm(quiz.right / calls, calls, {"exact": quiz.right / QUESTIONS, "look-ups": quiz.look_ups})
