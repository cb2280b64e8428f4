"""MultiPrompter (Kim et al., 2023): prompters take turns to compose one prompt, and share its reward.

Each prompter adds a sentence to the end of one of the engine's prompts, or none. It has a policy over its
sentences, which is trained by REINFORCE. The reward is the share of answers that the engine's checks accept.
"""

import json
import math
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import fmean

from agents.prompts.talk import LINE, PASS_ON
from agents.prompts.templates import BRACES, Template
from town.learning.learner import Learner
from town.learning.traces import Trace

# What each prompter may add: on the content, the speaker, and the form.
SENTENCES = (
    (
        "",
        "Keep to the facts above.",
        "Add nothing new.",
        "Keep every name, time and place.",
        "Use the same words.",
    ),
    ("", "Speak in the first person.", "Do not repeat anyone.", "Stay in character.", "Be direct."),
    ("", "Be brief.", "Use at most twelve words.", "Write one plain sentence and stop.", "Use simple words."),
)
ROUNDS, CANDIDATES, QUESTIONS = 8, 4, 10  # in each round, so many prompts are tried on the same questions
ONE_IN = 3  # one situation in so many. One prompt has few, and the search uses few of those.
RATE = 8.0  # a reward that is 0.1 above its round's mean adds about 0.8 to the log odds of each choice


@dataclass
class Prompter:
    """Its policy has a term for each option, and one for each option after what was written before it."""

    options: Sequence[str]
    weights: defaultdict[tuple[str | None, str], float] = field(default_factory=lambda: defaultdict(float))

    def chances(self, before: str) -> list[float]:
        odds = [math.exp(self.weights[None, each] + self.weights[before, each]) for each in self.options]
        return [each / sum(odds) for each in odds]

    def reinforce(self, before: str, chosen: str, advantage: float) -> None:
        for option, chance in zip(self.options, self.chances(before), strict=True):
            for context in (None, before):
                self.weights[context, option] += RATE / 2 * advantage * ((option == chosen) - chance)


def team() -> list[Prompter]:
    return [Prompter(own) for own in SENTENCES]


def one_prompter() -> list[Prompter]:
    """The control, which picks among the same whole prompts."""
    return [Prompter([_joined(*each) for each in product(*SENTENCES)])]


def compose(
    learner: Learner, model: str, traces: Sequence[Trace], prompters: list[Prompter], rounds: int, seed: int
) -> str:
    """Trains the prompters, and gives what they are then likeliest to add."""
    learner.keeps_both = True
    for number in range(rounds):
        learner.watcher.tell(f"Round {number + 1} of {rounds}")
        dice = random.Random(f"{seed} {number}")
        asked = dice.sample(traces, min(QUESTIONS, len(traces)))
        plays = [_take_turns(prompters, dice) for _ in range(CANDIDATES)]
        rewards = [
            fmean(own) for own in usable_with(learner, model, asked, [_joined(*each) for each in plays])
        ]
        for play, reward in zip(plays, rewards, strict=True):
            for turn, prompter in enumerate(prompters):
                prompter.reinforce(_joined(*play[:turn]), play[turn], reward - fmean(rewards))
    return _joined(*_take_turns(prompters, None))


def usable_with(
    learner: Learner, model: str, traces: Sequence[Trace], endings: Sequence[str]
) -> list[list[bool]]:
    """For each ending of the prompt, whether the checks accept the answer to each trace's question."""
    pairs = [*product(endings, traces)]
    requests = [
        replace(trace.request, prompt=replace(prompt, text=_joined(prompt.text, ending)))
        for ending, trace in pairs
        for prompt in [trace.request.prompt]
    ]
    answers = learner.ask(model, requests, "Trying prompts")
    usable = iter(
        learner.review([(trace, answer) for (_, trace), answer in zip(pairs, answers, strict=True)])
    )
    return [[next(usable).usable for _ in traces] for _ in endings]


def asked_with(template: Template, traces: Sequence[Trace]) -> list[Trace]:
    """A run records a question's purpose and words, and the two prompts for a line share one purpose."""
    purpose = "say" if template in (LINE, PASS_ON) else template.name
    last_line = template.text.rpartition("\n")[2]
    form = re.compile(".*".join(map(re.escape, BRACES.split(last_line)[::2])))
    return [
        each
        for each in traces
        if each.purpose == purpose and form.fullmatch(each.request.prompt.text.rpartition("\n")[2])
    ]


def overriding(template: Template, ending: str) -> str:
    """A `prompts:` block for a scenario. JSON's strings are YAML's too."""
    return f"prompts:\n  {template.name}:\n    text: {json.dumps(_joined(template.text, ending))}\n"


def _take_turns(prompters: list[Prompter], dice: random.Random | None) -> list[str]:
    """With no dice, each takes its likeliest."""
    written: list[str] = []
    for each in prompters:
        chances = each.chances(_joined(*written))
        written.append(
            dice.choices(each.options, chances)[0] if dice else each.options[chances.index(max(chances))]
        )
    return written


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
