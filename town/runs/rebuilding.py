"""The migration that makes a checkpoint from the record, for a moment that has none and cannot be replayed.

A run of format 1 has no checkpoints at all. A later one lacks one where it was killed or is forked, and then
only the rows since its last checkpoint are read. Whatever the record does not show stays as it was saved.
"""

from agents.core.clock import from_iso, iso
from agents.core.dealings import TOOLS
from agents.errands.effects import Transfer, moved
from town.engine.body import SavedBody
from town.engine.checkpoint import Checkpoint
from town.engine.posting import Posting
from town.engine.queues import SavedQueues
from town.engine.values import SavedValues
from town.engine.visitor import SavedVisitor
from town.runfile.chronicle import scene_at
from town.runfile.file import RunFile
from town.runfile.state import state_at
from town.runfile.streams import streams_before
from town.runs.rebuilding_minds import RebuiltMind, Rows
from town.scenario.setting import Setting
from town.world.gazetteer import Gazetteer, TownDirectory
from town.world.state import SavedWorld, World

_UNREAD = """SELECT event, target, memory FROM inputs i
WHERE memory IS NOT NULL AND time < :now AND NOT EXISTS (
    SELECT 1 FROM memory_links l JOIN memory_records m ON m.id = l.memory
    WHERE source = i.memory AND resident = target AND m.time < :now
) ORDER BY id"""


def rebuilt(run: RunFile, saved: Checkpoint, since: int, time: int) -> Checkpoint:
    """Brings `saved`, which is of the second `since`, up to the second `time`. Visitors leave."""
    setting, rows, streams = run.setting(before=time), Rows(run, since, time), streams_before(run, time)
    world = World(setting.atlas, setting.access, setting.scenario.sight)
    gazetteer = Gazetteer(setting.atlas, setting.cast, world.public)
    saved.world, saved.queues, saved.opened = _world(run, setting, time), SavedQueues(), {}
    saved.conversations = max([saved.conversations, *rows.column("lines", "conversation")])
    visitors = [*saved.visitors, *rows.column("inputs", "target", kind="enter")]
    saved.visitors = {name: SavedVisitor(leaving=True) for name in visitors}
    transfers = [Transfer(*row) for row in rows.select("transfers", "item, count, giver, taker")]
    saved.mechanics.values = SavedValues(state_at(run, setting, time - 1).values, None)
    saved.mechanics.rounds = []
    saved.holdings |= moved(saved.holdings, transfers)
    for dealing, knowers in rows.dealings:
        if set(knowers) & set(TOOLS):
            saved.tools.setdefault(dealing.matter, []).append(dealing)
        if dealing.kind in ("decide", "lapse"):
            saved.meetings_over.append(dealing.matter)
    for resident in setting.scenario.residents:
        name, directory = resident.name, TownDirectory(world, gazetteer, resident.name)
        earlier = saved.minds.get(name, {})
        saved.minds[name] = RebuiltMind(earlier, rows, directory, streams[name]).save(setting, resident)
        body = saved.bodies.get(name, SavedBody())
        doings = (
            kind for kind in rows.column("events", "kind", resident=name) if kind in ("act", "walk", "sleep")
        )
        asleep = ["sleep" if body.asleep else "act", *doings][-1] == "sleep"
        heard = [(m.created, m.text) for m in streams[name].memories if m.kind == "whisper"]
        sent = rows.select("inputs", "time, text", kind="whisper", target=name)
        whispers = [*((since, text) for text in body.whispers), *((from_iso(t), text) for t, text in sent)]
        unheard = [text for at, text in whispers if not any(at <= t and text == own for t, own in heard)]
        saved.bodies[name] = SavedBody(asleep, whispers=unheard)
    for number, name, source in run.db.execute(_UNREAD, {"now": iso(time)}):
        event = setting.scenario.events[number - 1] if number else None
        if message := event and (event.broadcast or event.notice):
            saved.bodies[name].unread.append(Posting.of(message, source))
    return saved


def _world(run: RunFile, setting: Setting, time: int) -> SavedWorld:
    scene, shut = scene_at(run, time - 1), dict[str, int]()
    closures = "SELECT target, text FROM inputs WHERE kind = 'shut' AND time < ? ORDER BY text"
    for place, until in run.db.execute(closures, (iso(time),)):
        shut |= {room.address: from_iso(until) for room in setting.atlas.rooms_of(place)}
    tiles = {figure.name: figure.tile for figure in scene.figures}
    return SavedWorld(tiles, {}, [(*thing, state) for thing, state in scene.states.items()], shut)
