"""How far the default model favours the option that a prompt names first.

python -m benchmarks.option_order

The bundled scenarios are run on the scripted model, only to gather prompts. The real model gets some of each
purpose twice, the second time with the options named in reverse. A prompt that names none has no order.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import benchmarks.performance  # noqa: F401  It puts the stand-ins on the path.

# isort: split
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.core.requests import Prompt, Request
from agents.models.local import LocalModel
from agents.prompts import daily as prompts
from benchmarks.performance.local import recorded_request
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs import creation
from town.runs.live_run import LiveRun
from town.scenario.loading import load

SCENARIOS = ("morning", "market-day", "election", "festival")
EACH, DRAWS = 8, 200  # prompts of a purpose, and draws from each, which share one reading of it


def gathered() -> Iterator[tuple[str, Request]]:
    for name in SCENARIOS:
        setting = load(name)
        with TemporaryDirectory() as folder:
            path = Path(folder, "a.run")
            creation.create(
                path, setting, Segment(setting.start, 1, "scripted"), "words", False, setting.until
            )
            with RunFile.open(path, write=True) as run:
                with LiveRun(run, ScriptedModel(), WordEmbedder(), RunControl(), ScriptedJudge()) as live:
                    live.advance(setting.until)
                for purpose, recorded in run.db.execute("SELECT purpose, request FROM calls"):
                    yield purpose, recorded_request(recorded)
        for resident, other in zip(setting.scenario.residents, setting.scenario.residents[1:], strict=False):
            book, words = (
                setting.prompt_book(resident),
                other.memories[0].text if other.memories else "Hello.",
            )
            credence = book.fill(prompts.CREDENCE, other=other.name, words=words)
            yield "credence", Request("choose", credence, ("believes", "doubts"), temperature=0)
            knows = book.fill(prompts.KNOWS_OF, other=other.name, notes=other.about)
            yield "knows-of", Request("choose", knows, ("Yes", "No"), temperature=0)


def mirrored(request: Request) -> tuple[str, Request] | None:
    """The option that the prompt names first, and the request with the names in reverse."""
    text, mentions = request.prompt.text, {}
    for option in request.options:
        if found := [*re.finditer(rf"\b{re.escape(option.removesuffix('s'))}s?\b", text)]:
            mentions[option] = found[-1]
    if len(mentions) < max(2, len(request.options) - 1):
        return None
    order = sorted(mentions, key=lambda option: mentions[option].start())
    for place, other in zip(reversed(order), order, strict=True):
        text = text[: mentions[place].start()] + mentions[other][0] + text[mentions[place].end() :]
    return order[0], replace(request, prompt=replace(request.prompt, text=text))


def share(model: LocalModel, request: Request, option: str) -> float:
    """Of a choice, how often it is `option`. Of ratings, how near to it they are, from 0 to 1."""
    if request.kind == "rate":
        mean = (fmean(map(int, model.answer([request])[0].text.split(","))) - 1) / 9
        return mean if option == request.options[-1] else 1 - mean
    model.answer([request])
    replies = model.answer([replace(request, seed=seed) for seed in range(DRAWS)])
    return fmean(reply.text == option for reply in replies)


def main() -> None:
    by_purpose: defaultdict[str, dict[Prompt, Request]] = defaultdict(dict)
    for purpose, request in gathered():
        if request.kind != "write":
            by_purpose[purpose][request.prompt] = request
    with closing(LocalModel()) as model:
        for purpose, requests in sorted(by_purpose.items()):
            named = [(request, *mirror) for request in requests.values() if (mirror := mirrored(request))]
            if not named:
                print(f"{purpose}: names no options")
                continue
            cases = random.Random(1).sample(named, min(EACH, len(named)))
            pairs = [(share(model, one, first), share(model, other, first)) for one, first, other in cases]
            first, last = map(fmean, zip(*pairs, strict=True))
            print(
                f"{purpose}: {first:.2f} when first, {last:.2f} when last ({len(cases)} prompts)", flush=True
            )


if __name__ == "__main__":
    main()
