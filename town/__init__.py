"""Generative Town. These names are the whole of its Python interface: docs/python.md describes them."""

from agents.errands.task import Task
from agents.mind.plugins import Block, Insight, Planner, Rater, Reflector, Resident
from memory.records import Memory
from memory.scoring import Candidates, Scorer
from town.analysis.run import Run, open_run
from town.api.running import resume, run
from town.api.standalone_mind import StandaloneMind as Mind
from town.errors import BadInput, Stopped

__all__ = [
    "BadInput",
    "Block",
    "Candidates",
    "Insight",
    "Memory",
    "Mind",
    "Planner",
    "Rater",
    "Reflector",
    "Resident",
    "Run",
    "Scorer",
    "Stopped",
    "Task",
    "open_run",
    "resume",
    "run",
]
