"""Turns what a scenario says of one resident's life into what their mind is set with."""

from dataclasses import replace

from agents.core.appointment import USUAL_LENGTH, Appointment
from agents.core.clock import DAY, weekday
from agents.core.inner_life import USUAL_NEEDS, Need
from agents.core.places import Place, building_of
from agents.core.routine import Usual
from agents.core.week import HOLIDAY, read_days
from agents.mind.settings import MindSettings
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.scenario.times import end_time_after, length_of, next_time, time_of_day
from town.scenario.weeks import AppointmentSpec, RoutinePart


def settings_of(setting: Setting, resident: ResidentSpec, time: int | None = None) -> MindSettings:
    """`time` is for someone whose job may have changed by then."""
    return replace(
        setting.mind_settings,
        routine="; ".join(each.text for each in resident.routine_parts if each.text),
        usual=tuple(
            each for part in resident.routine_parts for each in usual_of(setting, resident, part, time)
        ),
        needs=_needs(setting, resident),
        sociability=resident.sociability,
    )


def place_of(setting: Setting, resident: ResidentSpec, name: str, time: int | None = None) -> Place:
    """`name` may be "home", for its main room, or "work"."""
    own = {"home": building_of(resident.home), "work": resident.work}
    place = setting.place(own.get(name) or name, resident.name, time)
    return setting.place(resident.home, resident.name) if name == "home" and place.barred else place


def usual_of(setting: Setting, resident: ResidentSpec, part: RoutinePart, time: int | None) -> list[Usual]:
    """There is none for a part in plain words."""
    days = read_days(part.days) if part.days else ()
    start, end = (None if each is None else time_of_day(each) for each in (part.start, part.end))
    if part.end and start is not None:
        end = end_time_after(part.end, start) % DAY
    if part.is_sleep:  # its days are those on which it begins
        begins = DAY - 1 if start is None else start
        woken = _shifted(days, 1) if end is not None and begins > end else days
        slept = _shifted(days, -1) if begins < DAY // 2 else days
        hours = (("bed", slept, start), ("wake", woken, end))
        return [Usual(kind, part.words, on, hour) for kind, on, hour in hours if hour is not None]
    if part.text:
        return []
    place = place_of(setting, resident, part.place, time) if part.place else None
    at_home = bool(place and place.building == building_of(resident.home) and ":" not in (part.place or ""))
    works = place and resident.work and place.building == building_of(resident.work)
    return [
        Usual("work" if works else "do", part.activity, days, start, end, None if at_home else place, at_home)
    ]


def _shifted(days: tuple[int, ...], by: int) -> tuple[int, ...]:
    return tuple(sorted(day if day == HOLIDAY else (day + by) % 7 for day in days))


def appointment_of(setting: Setting, resident: ResidentSpec, given: AppointmentSpec) -> Appointment:
    """The first time that it is held."""
    start, days = next_time(given.start, setting.start - 1), read_days(given.days) if given.days else ()
    length = end_time_after(given.end, start) - start if given.end else USUAL_LENGTH
    while days and weekday(start) not in days:
        start += DAY
    end, place = start + length, place_of(setting, resident, given.place)
    what = given.doing if setting.prompt_book(resident).foreign else f"I am {given.doing}"
    own = Appointment(place.address, start, end, what, doing=given.doing, weekly=days)
    return replace(own, private=not given.open, binding=not given.open)


def _needs(setting: Setting, resident: ResidentSpec) -> tuple[Need, ...]:
    needs, off = {each.name: each for each in USUAL_NEEDS}, dict[str, bool]()
    for name, given in (*setting.scenario.needs.items(), *resident.needs.items()):
        need, off[name] = needs.get(name, Need(name, feeling=f"in need of {name}")), not given.enabled
        needs[name] = Need(
            name,
            length_of(given.lasts) if given.lasts else need.lasts,
            given.feeling or need.feeling,
            given.met_by or need.met_by,
            place_of(setting, resident, given.at) if given.at else need.place,
            need.level if given.level is None else given.level,
        )
    return tuple(need for name, need in needs.items() if not off.get(name))
