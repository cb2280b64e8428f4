"""Makes each resident's mind, and gives it what the scenario says that they know at the start."""

from functools import partial

from agents.cognition.perception import TOLD, take_in
from agents.core.clock import seconds
from agents.core.kinship import kind_called
from agents.core.percepts import Claim
from agents.core.places import Place, building_of
from agents.language.grammar import in_first_person
from agents.language.marks import Marks
from agents.mind import Claims, Mind, Mood, News, Ties
from agents.mind.similarity import Similarity
from agents.planning.appointments import Appointments
from agents.planning.goals import Goals
from memory.scoring import Weights
from memory.stream import Stream
from town.engine.stage import Stage
from town.runfile.journal import StoryJournal
from town.scenario.lives import appointment_of, place_of, settings_of
from town.scenario.plugins import Plugins
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.gazetteer import TownDirectory

HISTORY_READ = 60  # the most important of a resident's earlier sights, talk and thoughts, for the judge
GIVEN_MOOD, GIVEN_GOAL = 0.8, 8  # the strength of the one, and the importance of the other


def empty_mind(stage: Stage, similarity: Similarity, resident: ResidentSpec, plugins: Plugins) -> Mind:
    """With no memories and no faculties yet."""
    setting, scenario, clock, world = stage.setting, stage.setting.scenario, stage.clock, stage.world
    name, book = resident.name, setting.prompt_book(resident, stage.dispatcher.segment.tuning.allowances)
    return Mind(
        book,
        stage.dispatcher.segment.seed,
        Stream(stage.embed, Weights(**scenario.recall.model_dump()), plugins.scorer(name)),
        similarity,
        Marks(stage.marked),
        TownDirectory(world, stage.gazetteer, name),
        StoryJournal(stage.story, name, lambda: clock.now, lambda: world.place_of(name), book.activity),
        clock.now,
        settings_of(setting, resident),
        plugins.parts(name),
        plugins.methods(name, scenario.mind.calls if resident.mind.calls is None else resident.mind.calls),
    )


def first_places(resident: ResidentSpec, directory: TownDirectory) -> list[Place]:
    """What a resident knows of the town at the start."""
    world = directory.world
    names = [building_of(name) for name in (resident.home, resident.work) if name] + (resident.knows or [])
    rooms = [room for name in names for room in world.atlas.rooms_of(name)]
    rooms += world.public if resident.knows is None else []
    seen = [world.access.place(room, resident.name, seen=True) for room in rooms]
    return seen + directory.places_in(f"{resident.about} {resident.routine}")


def seed_memories(mind: Mind, resident: ResidentSpec) -> None:
    mind.similarity.embed([seed.text for seed in resident.memories] or [resident.name])  # in one batch
    ids: dict[str | None, int] = {}
    history = [(seed.importance or 0, n) for n, seed in enumerate(resident.memories) if seed.kind not in TOLD]
    only_recalled = {n for _, n in sorted(history)[:-HISTORY_READ]}
    for n, seed in enumerate(resident.memories):
        sources, created = [ids[source] for source in seed.sources], seconds(seed.time) if seed.time else None
        store = mind.remember if n in only_recalled else partial(take_in, mind)
        ids[seed.id] = store(seed.text, seed.kind, sources, created=created, importance=seed.importance).id


def seed_life(mind: Mind, setting: Setting, resident: ResidentSpec) -> None:
    """What the scenario gives as data: their appointments, mood and goals."""
    for given in resident.appointments:
        mind[Appointments].take_on(appointment_of(setting, resident, given))
    mind[Mood].feel(resident.mood or "calm", GIVEN_MOOD)
    for goal in resident.goals if mind.settings.goals else ():
        memory, text = mind.remember(goal.text, "seed", importance=GIVEN_GOAL), in_first_person(goal.text)
        mind[Goals].adopt(
            text, memory.id, place_of(setting, resident, goal.at) if goal.at else None, goal.steps
        )
        mind[News].keep(memory, text)
        mind.notice(Claim(memory, text))


def seed_ties(mind: Mind, resident: ResidentSpec) -> None:
    """After the memories."""
    worded = {other: tie for other, tie in resident.ties.items() if tie.word}
    if worded:
        mind.similarity.embed([tie.sentence(other) for other, tie in worded.items()])  # in one batch
    for other, tie in worded.items():
        state_tie(mind, other, tie.sentence(other), kind_called(tie.word))
    for other, tie in resident.ties.items():
        mind[Ties].give(other, tie.closeness, tie.feeling)


def state_tie(mind: Mind, other: str, sentence: str, kind: str) -> None:
    """The sentence is a memory, and no news to tell. With no `kind`, it is left to be interpreted."""
    claims = mind[Claims]
    claims.meet(other)
    claim = Claim(mind.remember(sentence, "seed"), sentence)
    mind[Ties].relate(other, kind, claims.note(claim).narrated, claim.memory.id)
    if not kind:
        mind.notice(claim)
    elif mind.settings.memory:
        claims.keep(claim)
