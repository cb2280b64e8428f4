"""What a run is likely to cost, from its scenario alone.

The rates are those of the default models on the bundled and imported towns. docs/measurements.md compares
estimates with runs.
"""

from collections.abc import Mapping
from math import ceil, sqrt

from agents.cognition.importance import BATCH
from agents.conversation.sociability import REST
from agents.core.clock import DAY, HOUR, midnight
from agents.core.detail import BRIEF, FULL
from agents.core.routine import Day, Routine
from town.inference.load import Load
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting

CALLS_PER_PLAN = 11
CALLS_PER_WAKING_HOUR = 2.2  # steps, ratings and reflection
CALLS_PER_CONVERSATION = 11  # for each participant
SOCIABILITY = 0.55  # the share of the conversations that there is time for which take place
# In and out, per call. Those of `full` allow for a long persona and ten memories, and are no measurement.
TOKENS = {BRIEF.name: (140, 12), FULL.name: (405, 18)}


def estimate(setting: Setting, routines: Mapping[str, Routine], until: int, detail: str) -> Load:
    """Anyone who is not in `routines` is taken to keep usual hours."""
    residents = setting.scenario.residents
    days = {name: each.on(midnight(setting.start)) for name, each in routines.items()}
    usual = Routine().on(0)
    calls = round(
        sum(
            _calls(resident, days.get(resident.name, usual), setting.start, until, len(residents) > 1)
            for resident in residents
        )
    )
    tokens_in, tokens_out = TOKENS[detail]
    return Load(calls, calls * tokens_in, calls * tokens_out)


def _calls(resident: ResidentSpec, day: Day, start: int, until: int, company: bool) -> float:
    wake, awake = day.wake % DAY, day.bed - day.wake
    unrated = sum(memory.importance is None for memory in resident.memories) + len(resident.ties)
    calls = float(ceil(unrated / BATCH))
    for waking in range(midnight(start) - DAY + wake, until + DAY, DAY):
        if waking + awake <= start or waking + awake - DAY > until:  # a day is planned at the bedtime before
            continue
        lived = max(0, min(waking + awake, until) - max(waking, start))
        # The rest after the nth conversation of a day is n times REST.
        conversations = SOCIABILITY * (0.5 + sqrt(0.25 + 2 * lived / REST)) if company and lived else 0
        calls += CALLS_PER_PLAN * min(1, (waking + awake - start) / awake)
        calls += CALLS_PER_WAKING_HOUR * lived / HOUR + CALLS_PER_CONVERSATION * conversations
    return calls
