"""Brings a scenario's residents to life: a mind with its places and memories, and a body on a tile."""

from collections.abc import Iterator

from agents.cognition.habits import Habits
from agents.cognition.perception import take_in
from agents.core.clock import seconds
from agents.core.places import Place, building_of
from agents.errands.agenda import Agenda
from agents.mind.mind import Mind
from memory.scoring import Weights
from memory.stream import Stream
from town.engine.body import Body
from town.engine.stage import Stage
from town.inference.embeddings import Embeddings
from town.runfile.journal import StoryJournal
from town.scenario.plugins import Plugins
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.directory import TownDirectory
from town.world.state import World


def populate(stage: Stage, setting: Setting, embed: Embeddings, plugins: Plugins) -> None:
    world = stage.world
    if stage.trade:
        stage.trade.begin()
    for resident, body in embody(stage, setting, embed, plugins):
        start = world.atlas.rooms_of(resident.at)[0].address if resident.at else body.mind.persona.home
        tile = resident.tile or world.claim_spot(resident.name, start, None)
        assert tile, "the scenario was checked for places that cannot be reached"
        body.walker.appear(tile)
        body.log("arrive", body.place)
        for place in first_places(body.mind, resident, world):
            body.mind.learn(place)
        if stage.trade and body.mind.agenda:
            stage.trade.acquaint(body.mind, body.mind.agenda)
        seed_memories(body.mind, resident)
        stage.clock.env.process(body.live())


def embody(
    stage: Stage, setting: Setting, embed: Embeddings, plugins: Plugins
) -> Iterator[tuple[ResidentSpec, Body]]:
    """A body with an empty mind for each resident, not yet placed or living."""
    for rank, resident in enumerate(setting.scenario.residents):
        body = Body(stage, _mind(stage, setting, resident, embed, plugins), rank)
        stage.bodies[resident.name] = stage.people[resident.name] = body
        yield resident, body


def first_places(mind: Mind, resident: ResidentSpec, world: World) -> list[Place]:
    """What a resident knows of the town at the start."""
    names = [building_of(name) for name in (resident.home, resident.work) if name] + (resident.knows or [])
    rooms = [room for name in names for room in world.atlas.rooms_of(name)]
    rooms += world.public if resident.knows is None else []
    seen = [world.access.place(room, resident.name, seen=True) for room in rooms]
    return seen + mind.directory.places_in(f"{resident.about} {resident.routine}")


def _mind(
    stage: Stage, setting: Setting, resident: ResidentSpec, embed: Embeddings, plugins: Plugins
) -> Mind:
    world, name = stage.world, resident.name
    calls = setting.scenario.mind.calls if resident.mind.calls is None else resident.mind.calls
    return Mind(
        setting.prompt_book(resident),
        stage.dispatcher.segment.seed,
        Stream(Weights(**setting.scenario.recall.model_dump()), plugins.scorer(name)),
        embed,
        embed.calibration,
        TownDirectory(world, stage.gazetteer, name),
        StoryJournal(stage.story, name, lambda: stage.clock.now, lambda: world.place_of(name)),
        stage.clock.now,
        setting.scenario.reflect_after,
        Habits(setting.scenario.habits),
        plugins.parts(name),
        setting.faculties,
        Agenda(setting.rules) if setting.rules else None,
        plugins.methods(name, calls),
    )


def seed_memories(mind: Mind, resident: ResidentSpec) -> None:
    mind.embed([seed.text for seed in resident.memories] or [resident.name])  # in one batch
    ids: dict[str | None, int] = {}
    for seed in resident.memories:
        sources, created = [ids[source] for source in seed.sources], seconds(seed.time) if seed.time else None
        ids[seed.id] = take_in(
            mind, seed.text, seed.kind, sources, created=created, importance=seed.importance
        ).id
