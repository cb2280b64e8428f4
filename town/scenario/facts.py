"""What `town check` tells of a valid scenario, as plain values."""

from dataclasses import asdict

from agents.core.clock import iso, spoken_hour
from agents.language.routine import sleeping_hours
from town.scenario.readings import oddities, readings
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.atlas import Room


def facts(setting: Setting) -> dict[str, object]:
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
        "residents": [resident_facts(resident) for resident in scenario.residents],
        "places": places,
        "goods": goods_of(setting),
        "warnings": list(oddities(setting)),
        "events": len(scenario.events),
        "readings": [asdict(reading) for reading in readings(setting)],
    }


def goods_of(setting: Setting) -> list[str]:
    return sorted(setting.rules.wares.plurals) if setting.rules else []


def resident_facts(resident: ResidentSpec) -> dict[str, object]:
    wakes, sleeps = (hour if hour is None else spoken_hour(hour) for hour in sleeping_hours(resident.routine))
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
    return (
        f"{spoken_hour(room.hours.opens)} to {spoken_hour(room.hours.closes)}"
        if room.hours
        else "always open"
    )
