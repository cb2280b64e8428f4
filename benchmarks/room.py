"""Whether a trial leaves its method room to help: python -m benchmarks.room EPISODES [TRIAL...]

The model is scripted. It makes without fault the one judgement that the method rests on, from the prompt
alone, and chooses at random otherwise. A method that gains nothing here has a fault, or its task has.
"""

import random
import re
import sys
from contextlib import closing
from statistics import fmean

import benchmarks.performance  # noqa: F401  (puts the scripted model on the path)

# isort: split
from scripted import ScriptedJudge, ScriptedModel

from agents.core.requests import Request
from memory.embedder import LocalEmbedder
from town.analysis.intervals import mean_of
from town.inference.asking import Asker
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.runfile.segments import Segment
from town.trials.catalogue import TRIALS
from town.trials.errands import HAUNTS, KEPT_IN
from town.trials.lab import Lab
from town.trials.learning import LearningTrial

USUAL = (
    *("react", "mindact", "deps", "self-refine", "tree-of-thoughts"),
    *("process-supervision", "prospector", "r-mcts", "autogen", "gdp-zero"),
)


def perfect(request: Request) -> str | None:
    text = f"{request.prompt.text}\n{request.prompt.lead}"
    if "slowly" in request.options:
        return ", ".join(str(_value(item)) for item in request.items)
    if "willing" in request.options:
        return ", ".join("9" if " nods." in item else "2" for item in request.items)
    if "nods" in request.options:
        (loved,) = re.findall(r"loves (\w+)", text)[:1] or ["nothing"]
        return "nods" if loved in request.prompt.text else "frowns"
    if "refuse" in request.options:
        return "agree" if " nods." in text else "refuse"
    if "keep the plan" in request.options:
        return "change the plan" if "fails to get" in text else "keep the plan"
    if request.prompt.lead.endswith(" turns to"):
        return _concerned(request)
    if "likeliest place" in request.prompt.lead:
        return next((each for each in request.options if each in request.prompt.lead), None)
    if request.kind == "choose":
        return _followed(request.options, text) or _container(request.options, text)
    if "better to first" in request.prompt.lead:
        closings = re.findall(r"(\w+ Stores) sells .* closes at (\w+)", text)
        order = sorted(closings, key=lambda shop: (int(shop[1].replace("noon", "12")) - 8) % 12)
        return f" go to {' and '.join(shop for shop, _ in order)}."
    haunts = [haunt for haunt, items in HAUNTS.items() if any(f"the {item}" in text for item in items)]
    return f" Town {haunts[0]}." if haunts and " thinks: " in text else None


def _value(account: str) -> int:
    if advised := re.search(r"I will look around at (\w+ Hall) first", account):
        return 9 if f"went to look around at {advised[1]}" in account else 2
    return max(10 - 2 * account.count("fails to get"), 1)


def _followed(options: tuple[str, ...], text: str) -> str | None:
    """The option whose place comes first in the last thought or lesson."""
    advice = "".join(re.findall(r'(?:thinks: "|diary: )(?!.*I will not)(.*)', text)[-1:])
    named = [each for each in options if each.rpartition(" at ")[2] in advice]
    return min(named, key=lambda each: advice.index(each.rpartition(" at ")[2]), default=None)


def _concerned(request: Request) -> str | None:
    """Whoever is noted to work on the day of the last line."""
    days = re.findall(r"\w+day", request.prompt.text.splitlines()[-2])
    working = (
        each for each in request.options for day in days if f"{each} works on {day}" in request.prompt.lead
    )
    return next(working, None)


def _container(options: tuple[str, ...], text: str) -> str | None:
    homes = [home for item, home in KEPT_IN.items() if f"get the {item}." in text]
    right = (each for each in options for home in homes if f"the {home} " in f"{each} ")
    return next(right, "none of these" if "none of these" in options else None)


def main(episodes: str, *names: str) -> None:
    segment = Segment(0, 1, ScriptedModel.name)
    with closing(LocalEmbedder()) as embedder:
        for name in names or USUAL:
            asker, trial = Asker(ScriptedModel(perfect), segment, RunControl()), TRIALS[name]
            assert not isinstance(trial, LearningTrial)
            lab = Lab(asker, embedder, segment, ModelOptions().held_to(segment), ScriptedJudge())
            played = [trial(lab, random.Random(f"{name} {seed}")) for seed in range(int(episodes))]
            gain = mean_of([method.score - control.score for method, control, *_ in played])
            scores = ", ".join(
                f"{fmean(arm.score for arm in arms):.2f}" for arms in zip(*played, strict=True)
            )
            low, high = gain.interval or (gain.value, gain.value)
            print(
                f"{name}: {scores}; over its control {gain.value:.2f} ({low:.2f} to {high:.2f})", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
