"""Invented towns, run on the scripted model."""

from pathlib import Path

from scripted import ScriptedModel, WordEmbedder

from agents.core.clock import DAY
from town.generation.population import invented
from town.generation.writing import write_town
from town.runfile.segments import Segment
from town.runs.creation import create
from town.scenario.loading import load

DIMENSIONS = 384  # of the default embedder
RUN = "town.run"


def new_run(folder: Path, residents: int, days: int) -> Path:
    write_town(folder, invented(residents, 1), 1)
    setting, path = load(folder), folder / RUN
    create(
        path,
        setting,
        Segment(setting.start, 1, ScriptedModel.name),
        WordEmbedder.name,
        False,
        setting.start + days * DAY,
    )
    return path
