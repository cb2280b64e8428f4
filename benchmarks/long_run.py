"""What a day costs at the end of `month` against its start, and what is still recalled of its first week.

python -m benchmarks.long_run [--without-forgetting] [--out FILE.run]

The language model, the judge and the reader are scripted, and the embedder is real. Each resident is
whispered or sent facts in the first week. A fact counts as recalled if, on day 25, it is among the first
`SHOWN` of their recall for a question in other words.
"""

import argparse
import time
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import benchmarks.performance  # noqa: F401  (puts the scripted model on the path)

# isort: split
from scripted import ScriptedJudge, ScriptedModel

import town
from agents.core.clock import DAY, HOUR, from_iso, stamp
from agents.core.requests import Request
from memory.embedder import LocalEmbedder
from town.inference.control import RunControl
from town.inference.local_marks import local_marks
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load, opened
from town.scenario.setting import Setting

DAYS, EARLY, ASKED, SHOWN = 31, 3, 25, 5
IMPORTANT = 8
EVERYDAY = (1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6)  # ratings, spread much as the default model's are
FACTS = {
    "My brother is getting divorced.": "What is going on in my brother's marriage?",
    "The landlord is doubling the rent in July.": "Will my housing cost more?",
    "The bridge on the north road has been condemned as unsafe.": "Is anything wrong with the bridge?",
    "I have inherited twelve thousand pounds from an aunt.": "Have I come into any money?",
    "The doctor says that I am allergic to penicillin.": "Which medicines must I avoid?",
    "A burglar broke into the vicarage and took the silver.": "Has there been any crime here?",
    "The council plans to shut the primary school.": "What will become of the school?",
    "My passport expires in August.": "Are my travel documents in order?",
    "The river water is polluted with mercury.": "Is it safe to fish or swim?",
    "My best friend from college is expecting twins.": "Is anyone having a baby?",
}


def rate(request: Request) -> str | None:
    def rating(item: str) -> int:
        return (
            IMPORTANT
            if any(fact[3:30] in item for fact in FACTS)
            else EVERYDAY[zlib.crc32(item.encode()) % 13]
        )

    return ", ".join(str(rating(item)) for item in request.items) if request.kind == "rate" else None


def scenario(forgetting: bool) -> Setting:
    given = opened("month")[0].value
    start = from_iso(given["start"])
    for n, fact in enumerate(FACTS):
        at, is_own = stamp(start + n * 15 * HOUR + 4 * HOUR), fact.startswith(("I ", "My ", "The doc"))
        message = {"whisper": {"to": "everyone", "text": fact}}
        given["events"].append(
            {"at": at} | (message if is_own else {"broadcast": {"from": "The radio", "text": fact}})
        )
    return load(given | {"until": stamp(start + DAYS * DAY), "forgetting": forgetting})


def live(setting: Setting, path: Path) -> dict[str, list[float]]:
    """For each day. Tokens are characters over four, since a scripted model counts none."""
    model, process, days = ScriptedModel(rate, batched=True), psutil.Process(), list[tuple[float, ...]]()
    with closing(LocalEmbedder()) as embedder, local_marks() as marks:
        judge = ScriptedJudge()
        routines = (each.routine for each in setting.scenario.residents)
        judge.marks = {text: marks.routine(text) for text in routines}
        create(path, setting, Segment(setting.start, 1, model.name), embedder.name, False, setting.until)
        with (
            RunFile.open(path, write=True) as run,
            LiveRun(run, model, embedder, RunControl(), judge) as running,
        ):
            for day in range(1, DAYS + 1):
                began = time.process_time()
                running.advance(setting.start + day * DAY)
                asked = sum(
                    len(text)
                    for each in model.requests
                    for text in (*vars(each.prompt).values(), *each.items)
                )
                days.append((asked / 4, time.process_time() - began, process.memory_info().rss))
                model.requests.clear()
                judge.asked.clear()
    return dict(zip(("Tokens", "Engine time", "RAM"), map(list, zip(*days, strict=True)), strict=True))


def recalled(setting: Setting, path: Path) -> Counter[bool]:
    found, then = Counter[bool](), stamp(setting.start + ASKED * DAY - 12 * HOUR)
    with town.open_run(path) as run:
        for name in (each for each in setting.cast if setting.is_present(each, setting.start + 1)):
            for fact, question in FACTS.items() if setting.is_present(name, setting.until) else ():
                best = run.memories(name, question, at=then, recall=True, limit=SHOWN)
                found[any(fact[3:-1] in each["text"] for each in best)] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Runs a month on scripted models and the real embedder.")
    parser.add_argument("--without-forgetting", action="store_true")
    parser.add_argument("--out", type=Path, help="keep the run")
    options = parser.parse_args()
    setting = scenario(not options.without_forgetting)
    with TemporaryDirectory() as folder:
        path = options.out or Path(folder, "month.run")
        for measure, days in live(setting, path).items():
            day, weeks = days[29] / days[EARLY - 1], sum(days[-8:-1]) / sum(days[:7])
            print(f"{measure}: day 30 is {day:.2f} of day 3, and its week {weeks:.2f} of the first")
        found = recalled(setting, path)
    print(f"Facts of week one that are recalled in week four: {found[True]} of {found.total()}")


if __name__ == "__main__":
    main()
