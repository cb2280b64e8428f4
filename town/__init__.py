"""Generative Town. These names are the whole of its Python interface: docs/python.md describes them.

Each is imported when it is first used, so that `town --help` does not wait for the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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
    "Simulation",
    "Stopped",
    "Task",
    "open_run",
    "resume",
    "run",
]

if TYPE_CHECKING:
    from agents.errands.task import Task
    from agents.mind.plugins import Block, Insight, Planner, Rater, Reflector, Resident
    from memory.records import Memory
    from memory.scoring import Candidates, Scorer
    from town.analysis.run import Run, open_run
    from town.api.running import resume, run
    from town.api.standalone_mind import StandaloneMind as Mind
    from town.api.stepped_town import SteppedTown as Simulation
    from town.errors import BadInput, Stopped
else:
    _NAMES = {
        "agents.errands.task": ["Task"],
        "agents.mind.plugins": ["Block", "Insight", "Planner", "Rater", "Reflector", "Resident"],
        "memory.records": ["Memory"],
        "memory.scoring": ["Candidates", "Scorer"],
        "town.analysis.run": ["Run", "open_run"],
        "town.api.running": ["resume", "run"],
        "town.api.standalone_mind": ["Mind"],
        "town.api.stepped_town": ["Simulation"],
        "town.errors": ["BadInput", "Stopped"],
    }
    _CLASSES = {"Mind": "StandaloneMind", "Simulation": "SteppedTown"}

    def __getattr__(name: str) -> object:
        for module, names in _NAMES.items():
            if name in names:
                return getattr(import_module(module), _CLASSES.get(name, name))
        raise AttributeError(f"module 'town' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
