"""Trains the adapter that is the default language model, on the towns and twin cases in `lessons/`.

python -m assets.adapter FOLDER    # it works in FOLDER, and the same command goes on after a stop

Each round has its own half of the lessons. The model so far plays them, the teacher answers the same
questions, and the checks pick what is taught. A round's examples are kept in `lessons/`. To make them afresh,
delete that round's file and those of the later rounds. The teacher's licence is Apache-2.0.
"""

import json
import shutil
import sys
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter

from agents.models.local import ADAPTER, ADAPTER_WEIGHTS, BASE_MODEL, DEFAULT_MODEL, path_of
from agents.models.training import Example, Settings
from town.cli.output.progress import Bar
from town.cli.terminal import say, warn
from town.drafts import draft_of
from town.evaluation.reading import Selection, read_cases
from town.evaluation.running import Evaluation
from town.inference.options import ModelOptions
from town.learning.examples import lessons_from
from town.learning.learner import Learner, Watcher
from town.learning.record import RECORD
from town.learning.traces import Trace, read_traces
from town.learning.training import steps_for, train
from town.scenario.loading import load
from town.trials.learning import LESSONS

TEACHER = "HuggingFaceTB/SmolLM3-3B"
EPOCHS = (2, 1)  # of each round, over its examples and the earlier rounds'
_EXAMPLE = TypeAdapter(Example)


def played(model: str, share: slice, folder: Path, watcher: Watcher) -> list[Trace]:
    towns = {path.stem: load(path) for path in sorted(LESSONS.glob("towns/*.yaml"))[share]}
    playing = Evaluation(ModelOptions(model), folder, progress=watcher.progress)
    return read_traces(sorted(playing.play(read_cases(Selection(LESSONS / "cases"))[share], towns)))


def for_teacher(trace: Trace) -> bool:
    """The engine's thresholds were set by the model's own choices and ratings, so those stay as they are.

    So do its activities, since the teacher has nearly everyone relax.
    """
    return trace.is_text and trace.purpose != "activity"


def save(examples: list[Example], file: Path) -> None:
    plain = (replace(each, request=replace(each.request, seed=0, resident="")) for each in examples)
    with draft_of(file) as draft:
        draft.write_bytes(b"".join(_EXAMPLE.dump_json(each, exclude_defaults=True) + b"\n" for each in plain))


def main(folder: Path) -> None:
    model, examples, rounds = BASE_MODEL, list[Example](), []
    with (
        Bar() as bar,
        Learner.open(folder / "work", ModelOptions(), Watcher(warn, bar.show), TEACHER) as learner,
    ):
        for number, epochs in enumerate(EPOCHS, 1):
            if not (file := LESSONS / f"examples-{number}.jsonl").exists():
                share = slice(number - 1, None, len(EPOCHS))
                traces = played(model, share, folder / f"runs-{number}", learner.watcher)
                (lesson,) = lessons_from(learner, model, traces, for_teacher=for_teacher)
                say(f"Answers: {dict(lesson.counts)}")
                save(lesson.examples, file)
            examples += map(_EXAMPLE.validate_json, file.read_bytes().splitlines())
            out = folder / f"round-{number}"
            trained = train(learner, model, examples, steps_for(examples, epochs), out)
            rounds.append({"examples": len(examples), "steps": trained.steps, "tokens": trained.tokens})
            model = str(out)
    (bundled := path_of(DEFAULT_MODEL)).mkdir(exist_ok=True)
    for name in (ADAPTER, ADAPTER_WEIGHTS):
        shutil.copyfile(Path(model, name), bundled / name)
    record = {"base": BASE_MODEL, "teacher": TEACHER, "settings": asdict(Settings()), "rounds": rounds}
    say(text := json.dumps(record | {"adapter": trained.digest}, indent=2))
    (bundled / RECORD).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
