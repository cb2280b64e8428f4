"""Brings a scenario's residents to life: a mind with its places and memories, and a body on a tile."""

from collections.abc import Iterator

from agents.clock import seconds
from agents.mind import Mind
from agents.perception import take_in
from agents.persona import Persona
from agents.places import Place, building_of
from memory.scoring import Weights
from memory.stream import Stream
from town.engine.body import Body
from town.engine.embeddings import Embeddings
from town.engine.stage import Stage
from town.runfile.journal import StoryJournal
from town.scenario.schema import Resident, Scenario
from town.world.directory import TownDirectory
from town.world.state import World
from town.world.tileset import picture_of


def populate(stage: Stage, scenario: Scenario, embed: Embeddings) -> None:
    world = stage.world
    for resident, body in embody(stage, scenario, embed):
        start = world.atlas.rooms_of(resident.at)[0].address if resident.at else body.mind.persona.home
        tile = resident.tile or world.claim_spot(resident.name, start, None)
        assert tile, "the scenario was checked for places that cannot be reached"
        body.walker.appear(tile)
        body.log("arrive", body.place)
        for place in first_places(body.mind, resident, world):
            body.mind.learn(place)
        _seed_memories(body.mind, resident)
        stage.clock.env.process(body.live())


def embody(stage: Stage, scenario: Scenario, embed: Embeddings) -> Iterator[tuple[Resident, Body]]:
    """A body with an empty mind for each resident, not yet placed or living."""
    for rank, resident in enumerate(scenario.residents):
        directory = TownDirectory(stage.world, stage.gazetteer, resident.name)
        body = Body(stage, _mind(stage, scenario, resident, embed, directory), rank)
        stage.bodies[resident.name] = stage.people[resident.name] = body
        yield resident, body


def first_places(mind: Mind, resident: Resident, world: World) -> list[Place]:
    """What a resident knows of the town at the start."""
    names = [building_of(name) for name in (resident.home, resident.work) if name] + (resident.knows or [])
    rooms = [room for name in names for room in world.atlas.rooms_of(name)]
    rooms += world.public if resident.knows is None else []
    seen = [world.access.place(room, resident.name, seen=True) for room in rooms]
    return seen + mind.directory.places_in(f"{resident.about} {resident.routine}")


def _mind(
    stage: Stage, scenario: Scenario, resident: Resident, embed: Embeddings, directory: TownDirectory
) -> Mind:
    world, name = stage.world, resident.name
    own = [room for room in world.atlas.rooms_of(resident.home) if name in world.access.keyholders(room)]
    bedroom = max(own, key=lambda room: any(picture_of(t.name) == "bed" for t in room.things), default=None)
    home = (bedroom or world.atlas.rooms_of(resident.home)[0]).address
    work = world.atlas.rooms_of(resident.work)[0].address if resident.work else None
    return Mind(
        Persona(name, resident.age, resident.traits, resident.about, resident.routine, home, work),
        stage.desk.leg.seed,
        Stream(Weights(**scenario.recall.model_dump())),
        embed,
        directory,
        StoryJournal(stage.story, name, lambda: stage.clock.now, lambda: world.place_of(name)),
        stage.clock.now,
        scenario.reflect_after,
    )


def _seed_memories(mind: Mind, resident: Resident) -> None:
    mind.embed([seed.text for seed in resident.memories] or [resident.name])  # in one batch
    ids: dict[str | None, int] = {}
    for seed in resident.memories:
        sources, created = [ids[source] for source in seed.sources], seconds(seed.time) if seed.time else None
        ids[seed.id] = take_in(
            mind, seed.text, seed.kind, sources, created=created, importance=seed.importance
        ).id
