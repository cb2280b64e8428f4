"""Carries out the events by which someone moves in, moves away or changes their job."""

from agents.cognition.perception import take_in
from agents.core.percepts import NewLife
from agents.core.places import building_of
from agents.mind import Mind, Surroundings
from town.engine.stage import Stage
from town.scenario.events import Event
from town.scenario.lives import settings_of
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting


def set_life(mind: Mind, setting: Setting, resident: ResidentSpec, time: int) -> None:
    """As the events before `time` have left it."""
    resident = setting.resident_at(resident, time)
    mind.book, mind.settings = (
        setting.prompt_book(resident, mind.detail),
        settings_of(setting, resident, time),
    )


def change_life(stage: Stage, event: Event) -> str:
    """Gives what the resident remembers of it."""
    setting = stage.setting
    resident = next(each for each in setting.scenario.residents if each.name == event.whose_life)
    body, world = stage.bodies[resident.name], stage.world
    mind, old_work = body.mind, body.mind.persona.work
    if event.move_away:
        body.leave()
        for other in setting.scenario.residents:
            lives_there = building_of(other.home) == building_of(resident.home)
            if other is not resident and (lives_there or resident.name in other.ties):
                stage.bodies[other.name].whisper(mind.book.note("they-left", other=resident.name))
        return mind.remember(mind.book.note("left"), "observation").text
    if event.persona:  # nobody remembers being edited
        set_life(mind, setting, resident, mind.now + 1)
        mind.notice(NewLife())
        body.nudge()
        return mind.book.shown
    text = mind.book.note("arrived")
    if event.job:
        world.access = setting.access_at(mind.now + 1)
        set_life(mind, setting, resident, mind.now + 1)
        for place in filter(None, (old_work, work := mind.persona.work)):
            for room in world.atlas.rooms_of(building_of(place)):
                mind[Surroundings].learn(world.access.place(room, resident.name, seen=True))
        where = building_of(work or old_work or resident.home)
        text = mind.book.note("new-job" if work else "no-job", place=where)
    take_in(mind, text, "whisper")
    mind.notice(NewLife(arrived=not event.job))
    if event.move_in:
        body.arrive()
    body.nudge()
    return text
