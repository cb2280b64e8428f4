"""Sets the town up from the state that a run file records, rather than from the scenario."""

from agents.core.clock import from_iso
from agents.core.dealings import TOOLS
from agents.errands.agenda import Agenda
from agents.mind.mind import Mind
from agents.recollection import Past, recollect
from town.engine.body import Body
from town.engine.casting import embody, first_places
from town.engine.stage import Stage
from town.engine.walker import Walker
from town.inference.embeddings import Embeddings
from town.runfile.chronicle import scene_at
from town.runfile.file import RunFile
from town.runfile.moments import counts_before
from town.runfile.recollection import Record
from town.scenario.plugins import Plugins
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.stock import Stock


def restore(stage: Stage, setting: Setting, embed: Embeddings, plugins: Plugins, run: RunFile) -> None:
    """As things stood just before the clock's second. Conversations have ended, and visitors have left."""
    now = stage.clock.now
    record = Record(run, counts_before(run.db, now))
    with run.undamaged():
        scene = scene_at(run, now - 1)
        tiles = {figure.name: (round(figure.x), round(figure.y)) for figure in scene.figures}
        stage.world.states.update(scene.states)
        stage.conversations = max((number for (number,) in record.rows("lines", "conversation")), default=0)
        if stage.trade:
            stage.trade.stock.transfer(record.transfers())
        pasts = record.pasts(setting.cast)
        for resident, body in embody(stage, setting, embed, plugins):
            body.walker.appear(tiles.pop(body.name))
            body.asleep = _was_asleep(body.name, record)
            _restore_places(stage, body, resident, record)
            recollect(body.mind, pasts[body.name])
            if stage.trade and body.mind.agenda:
                _restore_agenda(stage.trade.stock, body.mind, body.mind.agenda, record)
            body.whispers = _unheard(body.name, record, pasts[body.name])
            stage.clock.env.process(body.live())
        for dealing, knowers in record.dealings():
            for name in knowers:
                if name in stage.bodies:
                    stage.bodies[name].mind.dealings.append(dealing)
                elif name in TOOLS:
                    stage.tools[dealing.matter].learn(dealing)
        for visitor in tiles:
            Walker(stage, visitor, 0).vanish()


def _was_asleep(name: str, record: Record) -> bool:
    kinds = (kind for (kind,) in reversed(record.rows("events", "kind", resident=name)))
    return next((kind for kind in kinds if kind in ("act", "walk", "sleep")), None) == "sleep"


def _restore_places(stage: Stage, body: Body, resident: ResidentSpec, record: Record) -> None:
    mind, world = body.mind, stage.world
    for place in first_places(mind, resident, world):
        mind.places.learn(place)
    visited = {place for (place,) in record.rows("events", "place", resident=body.name, kind="arrive")}
    for (address,) in record.rows("known_places", "place", resident=body.name):
        room = world.atlas.by_address[address]
        mind.places.learn(world.access.place(room, body.name, seen=address in visited))
    mind.states = {thing: state for thing, state in world.states.items() if thing[0] == body.place}


def _restore_agenda(stock: Stock, mind: Mind, agenda: Agenda, record: Record) -> None:
    record.refill(agenda, mind.persona.name)
    rooms = [place.address for place in mind.places if place.things]
    told = [f"{each.errand.place}:{each.errand.thing}" for each in agenda.waiting if each.errand.thing]
    known = (
        *(store for room in rooms for store in stock.in_room(room)),
        *(stock.stores[each] for each in told),
    )
    agenda.beliefs.stores = {store.address: store for store in known}


def _unheard(name: str, record: Record, past: Past) -> list[str]:
    """Whispers that came while the resident was talking, and had not been taken in yet."""
    heard = [stored.memory for stored in past.memories if stored.memory.kind == "whisper"]
    return [
        text
        for time, text in record.rows("inputs", "time, text", kind="whisper", target=name)
        if not any(memory.text == text and memory.created >= from_iso(time) for memory in heard)
    ]
