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
    from town.errors import BadInput, Stopped
else:
    _MODULES = {
        "Task": "agents.errands.task",
        **dict.fromkeys(
            ("Block", "Insight", "Planner", "Rater", "Reflector", "Resident"), "agents.mind.plugins"
        ),
        "Memory": "memory.records",
        **dict.fromkeys(("Candidates", "Scorer"), "memory.scoring"),
        **dict.fromkeys(("Run", "open_run"), "town.analysis.run"),
        **dict.fromkeys(("resume", "run"), "town.api.running"),
        "Mind": "town.api.standalone_mind",
        **dict.fromkeys(("BadInput", "Stopped"), "town.errors"),
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'town' has no attribute '{name}'")
        return getattr(import_module(_MODULES[name]), "StandaloneMind" if name == "Mind" else name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
