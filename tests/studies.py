"""Small studies of the hamlet, and their results."""

import csv
import json
from pathlib import Path

import hamlet

from town.inference.control import RunControl
from town.studies.job import do_job

RUMOUR = "The old mill has been sold to a circus."


def message(text, at="2026-05-04 09:00"):
    return {"events": [{"at": at, "broadcast": {"from": "The crier", "text": text}}]}


def write_study(conditions=None, cast=None, **more):
    """In the working directory."""
    hamlet.write_scenario(Path(), cast, start="2026-05-04 07:30", until="2026-05-04 10:00")
    study = {"name": "A study", "scenario": "scenario.yaml", "seeds": 2, "measures": ["lines"]}
    study["conditions"] = conditions or {"quiet": {}, "told": message(RUMOUR)}
    Path("study.yaml").write_text(json.dumps(study | more, indent=1), encoding="utf-8")
    return "study.yaml"


def table(name="results", folder="out"):
    with Path(folder, f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Inline:
    """Does jobs in the tests' own process, where the models are scripted."""

    def __init__(self, folder, slots, cores):
        self.slots, self.cores, self.reached, self._folder, self._jobs = slots, None, {}, folder, []

    def start(self, job):
        self._jobs.append(job)

    def finished(self):
        job = self._jobs.pop(0)
        return {job.planned.stem: do_job(job, self._folder, RunControl())}

    def interrupt(self):
        pass
