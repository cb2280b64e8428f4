"""What `town check` tells of a valid scenario: its people and places, how it is read, and what looks odd."""

from collections.abc import Iterator

from agents.core.clock import A_MONDAY, iso, seconds, spoken_hour, stamp
from agents.core.places import building_of
from agents.core.routine import Routine
from agents.language.opening_hours import written_hours
from town.scenario.functions import function_names, installed_functions
from town.scenario.places.kinds import known_kind
from town.scenario.readings import Readings
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.atlas import Room


def facts(setting: Setting, readings: Readings) -> dict[str, object]:
    scenario = setting.scenario
    places = [
        {
            "place": room.address,
            "access": access_to(setting, room),
            "capacity": room.capacity,
            "things": [thing.name for thing in room.things],
        }
        for room in setting.atlas.rooms
    ]
    return {
        "valid": True,
        "name": scenario.name,
        "start": iso(setting.start),
        "until": iso(setting.until),
        "seed": scenario.seed,
        "residents": [resident_facts(resident, readings) for resident in scenario.residents],
        "places": places,
        "goods": goods_of(setting),
        "events": len(scenario.events),
        "values": {name: spec.of for name, spec in scenario.state.items()},
        "rules": rule_names(setting),
        "actions": [each.name for each in scenario.actions],
        "messages": scenario.messages,
        "feed": scenario.feed.model_dump(exclude={"enabled"}) if scenario.feed else None,
        "readings": [each.plain() for each in readings.found],
        "occurrences_until": iso(readings.listed_until),
    }


def goods_of(setting: Setting) -> list[str]:
    return sorted(setting.economy.wares.plurals) if setting.economy else []


def rule_names(setting: Setting) -> list[str]:
    return [each.name or f"rule {number}" for number, each in enumerate(setting.scenario.rules, 1)]


def resident_facts(resident: ResidentSpec, readings: Readings) -> dict[str, object]:
    """`wakes` and `sleeps` are for a Monday, and None where the model is to pick them."""
    week = readings.routines.get(resident.name, Routine())
    day = week.on(A_MONDAY)
    wakes, sleeps = (
        spoken_hour(t) if week.gives(k) else None for k, t in (("wake", day.wake), ("bed", day.bed))
    )
    return {
        "name": resident.name,
        "home": resident.home,
        "work": resident.work,
        "memories": len(resident.memories),
        "wakes": wakes,
        "sleeps": sleeps,
    }


def access_to(setting: Setting, room: Room) -> str:
    if setting.access.is_private(room):
        return "private"
    if room.hours and room.hours.week:
        return written_hours(room.hours)
    return (
        f"{spoken_hour(room.hours.opens)} to {spoken_hour(room.hours.closes)}"
        if room.hours
        else "always open"
    )


def oddities(setting: Setting) -> Iterator[str]:
    """What is allowed, and is probably not meant."""
    for number, event in enumerate(setting.scenario.events, 1):
        which = f"Event {number}, the {event.kind} at {stamp(seconds(event.at))},"
        if seconds(event.at) > setting.until:
            yield f"{which} comes after the run's end."
        if event.audience and not event.audience.among(setting.covariates, lambda *_: True, ""):
            yield f"{which} is aimed at nobody."
        if (order := event.errand) and (goal_place := order.at or (order.into or "").rpartition(":")[0]):
            sent = (each for each in setting.scenario.residents if each.name in order.to.people)
            for each in (each for each in sent if setting.place(goal_place, each.name).barred):
                yield f"{which} sends {each.name} to {building_of(goal_place)}, which is private."
    for meeting in setting.scenario.meetings:
        if seconds(meeting.at) >= setting.until:
            yield f"The meeting '{meeting.name}' comes after the run's end."
        if not setting.mind_settings.planning:
            yield f"With planning off, nobody sets out for the meeting '{meeting.name}'."
    for counter in (each for each in setting.scenario.counters if each.owner not in setting.cast):
        yield f"{counter.owner} is no resident, so only a visitor of that name can approve at {counter.name}."
    for bench in (*setting.scenario.experiments, *setting.scenario.machines):
        if setting.place(bench.at.rpartition(":")[0], bench.by).barred:
            yield f"{bench.by} cannot get at {bench.name}, since {building_of(bench.at)} is private."
        if bench.start and seconds(bench.start) >= setting.until:
            yield f"The work on {bench.name} comes after the run's end."
    for machine in (each for each in setting.scenario.machines if each.steps < each.fewest_steps):
        yield f"To repair {machine.name} takes at least {machine.fewest_steps} steps. Raise 'steps'."
    yield from _missing_functions(setting)
    lived_in = {building_of(resident.home).casefold() for resident in setting.scenario.residents}
    for place in setting.scenario.places:
        if not (known_kind(place.kind or place.name) or place.objects or place.name.casefold() in lived_in):
            yield f"The name '{place.name}' does not say what it is, so it is a plain room. Give it a 'kind'."


def _missing_functions(setting: Setting) -> Iterator[str]:
    for name in function_names(setting.scenario):
        if name not in installed_functions():
            yield (
                f"No installed package has a rule called '{name}', so 'town run' will refuse this scenario. "
                f'Install one, or give it from Python: parts={{"rules": {{"{name}": function}}}}.'
            )
