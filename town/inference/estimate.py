"""What a run is likely to cost, from its scenario alone.

The rates are those of the default models on the bundled and imported towns. docs/measurements.md compares
estimates with runs.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil, sqrt

from agents.cognition.importance import BATCH
from agents.conversation.sociability import REST
from agents.core.clock import DAY, HOUR, midnight
from agents.core.detail import BRIEF, FULL
from agents.core.questions import LULL, WEIGHTY
from agents.core.routine import Day, Routine
from agents.models.routing import ModelSpec, Routes
from agents.planning.initiative import BETWEEN_ATTEMPTS
from town.inference.limits import Limits, Served
from town.inference.load import Load, Prices, TokenCount
from town.runfile.segments import Segment
from town.scenario.own_models import own_models
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting

CALLS_PER_PLAN = 11
CALLS_PER_WAKING_HOUR = 2.2  # steps, ratings and reflection
CALLS_PER_CONVERSATION = 8  # for each participant
CALLS_PER_LOOK, CALLS_PER_CHOICE, MESSAGE_CALLS_AN_HOUR = (
    6,
    2,
    2,
)  # at the feed, at an action. No measurements.
SOCIABILITY = 0.55  # the share of the conversations that there is time for which take place
WEIGHTY_SHARE = 1 / 14  # of a resident's calls
# In and out, per call. Those of `full` allow for a long persona and ten memories, and are no measurement.
TOKENS = {BRIEF.name: (160, 12), FULL.name: (405, 18)}


def routes_and_prices(setting: Setting, limits: Limits) -> tuple[Routes, Prices | None]:
    """For a run whose main model has not been chosen. That is taken to be on a server if it has prices."""
    own = own_models(setting.scenario.residents)
    segment = Segment(0, 0, "the main model", limits.price_in is not None, own_models=own)
    return segment.routes, limits.caps(Served.of(segment, ("", False))).prices


def estimate(
    setting: Setting, routines: Mapping[str, Routine], until: int, detail: str, routes: Routes
) -> Load:
    """Anyone who is not in `routines` is taken to keep usual hours."""
    residents = setting.scenario.residents
    days = {name: each.on(midnight(setting.start)) for name, each in routines.items()}
    usual, hourly = Routine().on(0), _calls_an_hour(setting, detail)
    company = len(residents) > 1 and setting.scenario.chat
    calls = defaultdict[ModelSpec, float](float)
    for each in residents:
        own = _calls(each, days.get(each.name, usual), setting.start, until, company, hourly)
        calls[routes.spec_for(each.name, WEIGHTY[0])] += own * WEIGHTY_SHARE
        calls[routes.spec_for(each.name)] += own * (1 - WEIGHTY_SHARE)
    return load_of(calls, *TOKENS[detail])


def load_of(calls: Mapping[ModelSpec, float], tokens_in: int, tokens_out: int) -> Load:
    """Of so many calls to each model. The tokens are for one call."""

    def use(count: float) -> TokenCount:
        return TokenCount(round(count), round(count) * tokens_in, round(count) * tokens_out)

    served = defaultdict[str, float](float)
    for spec in (spec for spec in calls if spec.served):
        served[spec.name] += calls[spec]
    whole = use(sum(calls.values()))
    return Load(whole.calls, whole.tokens_in, whole.tokens_out, {name: use(n) for name, n in served.items()})


def _calls_an_hour(setting: Setting, detail: str) -> float:
    """Awake, and apart from talk."""
    given = setting.mind_settings
    feed = CALLS_PER_LOOK * HOUR / given.feed.every if given.feed else 0
    actions = sum(CALLS_PER_CHOICE * HOUR / max(pause, LULL) for pause in given.actions.values())
    attempts = CALLS_PER_CHOICE * HOUR / BETWEEN_ATTEMPTS * (given.attempts and detail == FULL.name)
    return CALLS_PER_WAKING_HOUR + feed + actions + attempts + MESSAGE_CALLS_AN_HOUR * given.messages


def _calls(resident: ResidentSpec, day: Day, start: int, until: int, company: bool, hourly: float) -> float:
    wake, awake = day.wake % DAY, day.bed - day.wake
    unrated = sum(memory.importance is None for memory in resident.memories) + len(resident.ties)

    def on_day(waking: int) -> float:
        if waking + awake <= start or waking + awake - DAY > until:  # a day is planned at the bedtime before
            return 0
        lived = max(0, min(waking + awake, until) - max(waking, start))
        # The rest after the nth conversation of a day is n times REST.
        conversations = SOCIABILITY * (0.5 + sqrt(0.25 + 2 * lived / REST)) if company and lived else 0
        plan = CALLS_PER_PLAN * min(1, (waking + awake - start) / awake)
        return plan + hourly * lived / HOUR + CALLS_PER_CONVERSATION * conversations

    days = range(midnight(start) - DAY + wake, until + DAY, DAY)
    whole = days[3:-3]  # which are all alike
    ends = sum(map(on_day, (*days[:3], *days[3 + len(whole) :])))
    return ceil(unrated / BATCH) + ends + (len(whole) * on_day(whole[0]) if whole else 0)
