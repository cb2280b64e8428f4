"""For each reader, makes a damaged input and reads it as a user would."""

import base64
import json
import random
import shutil
from contextlib import ExitStack, closing, suppress

import fake_server
import hamlet
import numpy as np
from scripted import ScriptedModel
from test_import_personas import AGENT, CARD, REDDIT, TWITTER, V2, picture
from test_smallville import write_simulation

from agents.core.clock import MINUTE, iso
from agents.models.address import Address
from agents.models.server import ServerEmbedder, ServerModel
from agents.models.tuning import Tuning
from fuzzing.mutators import (
    as_json,
    as_table,
    change_database,
    changed,
    changed_bytes,
    changed_json,
    changed_table,
    changed_text,
    changed_xml,
    encoded,
    expression,
)
from fuzzing.seeds import (
    ANSWERS,
    BUSY,
    CAST,
    LANE,
    PAGES,
    TEMPLATE,
    TESTS,
    TIES,
    TRANSCRIPTS,
    busy_setting,
    in_hamlet,
    plain,
    saved,
    scenario_keys,
    stored_runs,
)
from memory.failure import ModelError
from town import open_run
from town.analysis.tables import TABLES
from town.bundled import SCENARIOS
from town.cli.scenarios import check
from town.errors import BadInput, Stopped, reported_at
from town.generation.personas import cast_from_tables
from town.generation.profiles.cast import residents_of
from town.generation.profiles.importer import import_personas
from town.generation.profiles.sources import read_profiles
from town.generation.smallville.importer import import_simulation
from town.generation.writing import write_town
from town.inference.options import ModelOptions
from town.runfile.file import RunFile
from town.runfile.records import tables as records
from town.runfile.summary import summarise
from town.runs.forks import fork_at
from town.runs.launcher import Launcher
from town.runs.verifying import verify
from town.scenario.document import Given
from town.scenario.loading import load, setting_of
from town.scenario.scope import Scope, TownState
from town.viewer.overview import preview
from town.world.tiled import read_map

CLEAR_ERRORS = (BadInput, Stopped, ModelError)
LIVED = 12 * MINUTE  # of an accepted scenario


def live(scenario, model=None):
    run = hamlet.create(scenario, scenario.with_name("fuzzed.run"))
    with RunFile.open(run) as file:
        until = min(file.time("start") + LIVED, file.time("until"))
    hamlet.advance(run, model, until, concurrency=1)


def load_written(folder):
    try:
        load(folder)
    except BadInput as error:
        raise AssertionError(f"We refuse a scenario that we wrote: {error}") from None


def scenarios(dice, folder):
    bundled = dice.choice(sorted(SCENARIOS.glob("*.yaml"))).read_text("utf-8")
    text = dice.choice((BUSY, BUSY, LANE, bundled))
    path, how = in_hamlet(folder, b""), dice.choice(("bytes", "values", "accepted values"))
    value = changed(dice, plain(text), scenario_keys()) if how == "values" else plain(text)
    for _ in range(30 if how == "accepted values" else 0):  # a run is slow, so it tries many oddities at once
        with suppress(BadInput):
            setting_of(Given(candidate := changed(dice, value, scenario_keys())), folder)
            value = candidate
    saved(path, changed_bytes(dice, text.encode()) if how == "bytes" else as_json(value).encode())
    check(str(path), as_json=dice.random() < 0.5)
    if how == "accepted values" or dice.random() < 0.3:
        live(path)


def casts(dice, folder):
    part = dice.choice(("cast", "cast", "cast", "ties", "template"))
    cast, ties = (
        changed_table(dice, rows, folder / name) if name == part else saved(folder / name, as_table(rows))
        for name, rows in (("cast", CAST), ("ties", TIES))
    )
    written = changed_json(dice, TEMPLATE, CAST[0]) if part == "template" else as_json(TEMPLATE).encode()
    template = saved(folder / "template.yaml", written) if part == "template" or dice.random() < 0.5 else None
    header = dice.choice((None,) * 8 + ("1", changed_text(dice, "1-2")))
    encoding = dice.choice((None,) * 12 + ("cp1252", "utf-16", "idna", "unicode_escape", "hex", "utf-7"))
    ties = ties if part == "ties" or dice.random() < 0.3 else None
    made = cast_from_tables(cast, template, dice.choice(([], ["job"])), ties, encoding, header, 1)
    if dice.random() < 0.3:
        write_town(folder / "town", made.districts, 1)
        load_written(folder / "town")


def maps(dice, folder):
    if dice.random() < 0.2:
        path = file = in_hamlet(folder, b"").with_name("hamlet.tmj")
    else:
        shutil.copytree(TESTS / "maps", folder, dirs_exist_ok=True)
        path = dice.choice(sorted(folder.rglob("*.tm[jx]")))
        used = [f for f in sorted(path.parent.rglob("*.*")) if f.name.encode() in path.read_bytes()]
        file = dice.choice(used) if used and dice.random() < 0.3 else path
    if (content := file.read_bytes()).startswith(b"{"):
        keys = ("offsetx", "rotation", "gid", "polygon", "ellipse", "template", "image", "infinite", "margin")
        saved(file, changed_json(dice, json.loads(content), keys))
    else:
        saved(file, (changed_xml if content.startswith(b"<") else changed_bytes)(dice, content))
    atlas, _ = read_map(path)
    if atlas.rooms and dice.random() < 0.15:
        ann = hamlet.resident("Ann Ash", atlas.rooms[0].building, "walks", at=atlas.rooms[-1].building)
        story = {"name": "A map", "start": "2026-05-04 09:00", "map": path.name, "residents": [ann]}
        preview(load(scenario := saved(path.with_name("scenario.yaml"), as_json(story).encode())))
        live(scenario)


def personas(dice, folder):
    match dice.choice(("json", "json", "picture", "table", "transcript")):
        case "json":
            path = saved(
                folder / "a.json", changed_json(dice, dice.choice((AGENT, CARD, V2, REDDIT)), [*CARD])
            )
        case "picture":
            card = base64.b64encode(changed_json(dice, V2)).decode()
            content = picture(zipped=dice.random() < 0.5, chara=card)
            path = saved(folder / "a.png", changed_bytes(dice, content) if dice.random() < 0.5 else content)
        case "table":
            path = changed_table(dice, TWITTER, folder / "a")
        case _:
            lines = changed(dice, dice.choice(TRANSCRIPTS).splitlines())
            content = encoded("\n".join(map(str, lines if isinstance(lines, list) else [lines])))
            path = saved(folder / "a.txt", changed_bytes(dice, content) if dice.random() < 0.2 else content)
    residents_of([list(read_profiles(path, None))])
    if dice.random() < 0.2:
        import_personas([path], folder / "town")
        load_written(folder / "town")


def rules(dice, folder):
    text = expression(dice, dice.randint(0, 3))
    text = changed_text(dice, text) if dice.random() < 0.1 else text
    with reported_at("the expression"):
        if dice.random() < 0.9:
            scope = Scope(TownState(busy_setting()), "dice").about("Ann Ash")
            scope = scope.about("Kettle Cafe", is_place=True)
            scope.filled(f"{{{text}}}")
            return
    blank, each = f"It is {{{text}}}.", {"every": "5m", "for": "residents"}
    effects = (
        {"if": text, "set": {"pot": "1"}},
        {"set": {dice.choice(("pot", "health", "trust", "litter")): text}},
        {"whisper": {"to": dice.choice(("me", f"{{{text}}}")), "text": blank}},
        {"move": {"goods": f"{{{text}}} coins", "to": "me"}},
    )
    uses = (
        *({"rules": [each | {"do": effect}]} for effect in effects),
        {"feed": {"every": "10m", "ranking": text}},
        {
            "actions": [
                {"name": "tip", "arguments": {"n": {"to": "9", dice.choice(("from", "to", "by")): text}}}
            ]
        },
        {"actions": [{"name": "tip", "arguments": {"n": {"to": text}}, "result": blank}]},
        {"state": plain(BUSY)["state"] | {"own": {"of": "residents", "start": text, "seen_by": "self"}}},
        {"state": plain(BUSY)["state"] | {"own": {"of": "residents", "words": blank, "seen_by": "self"}}},
    )
    kept = ("name", "start", "map", "residents", "stores", "state", "actions")
    events = [each for each in plain(BUSY)["events"] if each.keys() & {"decide", "post"}]
    story = {key: plain(BUSY)[key] for key in kept} | {"events": events, "chat": False, "feed": "on"}
    live(in_hamlet(folder, as_json(story | dice.choice(uses)).encode()))


def replies(dice, folder):
    request, kind = (
        dice.choice([*ANSWERS]),
        dice.choice(("text",) * 8 + ("chat", "error", "embed", "pages") * 4),
    )
    kind = "town" if dice.random() < 0.02 else kind
    text = dice.choice(ANSWERS[request])
    vectors = {"data": [{"index": i, "embedding": [0.5, i]} for i in range(2)], "usage": {"prompt_tokens": 2}}
    _, failure = fake_server.failure(400, "Unknown field seed", code="400", param="seed", metadata={"a": 1})
    content = dice.choice((text, [{"type": "text", "text": text}]))
    usual = {"embed": vectors, "error": failure}.get(kind, fake_server.completion(content, reasoning=text))
    if kind == "text":
        said = changed_json(dice, json.loads(text)).decode(errors="replace") if text[0] == "{" else text
        said = changed_text(dice, said) if said == text or dice.random() < 0.3 else said
        body = as_json(
            dice.choice((fake_server.completion(said), fake_server.completion("", reasoning=said)))
        )
    status = dice.choice((200, 201, 204, 302, 400, 401, 402, 404, 422, 429, 500)) if kind == "error" else 200
    reply = status, body.encode() if kind == "text" else changed_json(dice, usual)
    with fake_server.serving() as server, ExitStack() as held:
        address, tuning = Address(server.url), Tuning(detail="brief")
        server.fault = lambda _: reply
        if kind == "embed":
            found = held.enter_context(closing(ServerEmbedder("words", address, tuning))).embed(["a", "b"])
            assert found.shape[0] == 2 and found.size and np.isfinite(found).all(), found
            return
        model = held.enter_context(closing(ServerModel("fake", address, tuning)))
        if kind == "pages":
            page = dice.choice([*PAGES])
            server.pages = PAGES | {page: changed_json(dice, PAGES[page])}
            model.context_length()
            server.fault = lambda _: fake_server.failure(404, "No such model")
        if kind == "town":

            def garbled(asked):
                own = random.Random(f"{text}{reply}{asked}")
                return 200, fake_server.completion(changed_text(own, fake_server.usual_text(asked)))

            server.fault, model.name = garbled, ScriptedModel.name
            live(in_hamlet(folder, BUSY.encode()), model)
            return
        (answer,) = model.answer([request])
        assert answer.tokens_in >= answer.tokens_cached >= 0 <= answer.tokens_out, answer
        assert answer.note or request.kind != "choose" or answer.text in request.options, answer


def damaged_run(dice, folder):
    """Its path, and a table that was changed."""
    files = {
        suffix: saved(folder / f"a.run{suffix}", part) for suffix, part in dice.choice(stored_runs()).items()
    }
    if len(files) > 1 or dice.random() < 0.15:
        file, table = dice.choice([*files.values()]), dice.choice(TABLES)
        content = bytearray(file.read_bytes())
        for _ in range(dice.choice((1, 10, 100))):
            content[dice.randrange(len(content))] = dice.randrange(256)
        saved(file, changed_bytes(dice, bytes(content)) if dice.random() < 0.2 else content)
    else:
        *_, table = (change_database(dice, files[""]) for _ in range(dice.choice((1, 3, 8))))
    return files[""], table


def runs(dice, folder):
    path, table = damaged_run(dice, folder)
    with open_run(path) as run:
        name = dice.choice(run.residents)

        def summary():
            with RunFile.open(run.path) as file:
                return summarise(file).tokens

        readers = [
            *(summary, run.usage, run.state, run.outcomes, run.measures),
            lambda: run.memories(name, min_importance=2),
            lambda: run.memories(name, "the picnic", recall=True),
            lambda: run.explain(name),
            lambda: run.explain(event=dice.randint(1, 60)),
            lambda: run.ties(history=True),
            lambda: run.trace("the picnic"),
            lambda: run.table(table if table in TABLES else "memories"),
            lambda: run.query(f"SELECT * FROM {dice.choice([*records.TABLES])}"),
            *[lambda: run.report(folder / "report.html")] * (dice.random() < 0.4),
            *[lambda: run.export(folder / "export")] * (dice.random() < 0.1),
        ]
        refusals = []
        for read in readers:  # one's refusal must not hide another's fault
            try:
                read()
            except CLEAR_ERRORS as error:
                refusals.append(error)
        if refusals:
            raise refusals[0]


def replays(dice, folder):
    path, _ = damaged_run(dice, folder)
    launcher, how = Launcher(ModelOptions()), dice.choice(("verify", "resume", "fork"))
    with RunFile.open(path) as file, file.snapshot() as run:
        if how == "verify":
            verify(run)
            return
        at = iso(dice.choice((run.time("start"), (run.time("start") + run.end()) // 2, run.end())))
    if how == "resume":
        going_on = launcher.resume(path, span="2m")
    else:
        going_on = fork_at(launcher, path, folder / "fork.run", at, None, "2m", [], [], None)
    with going_on:
        going_on.finish()


def smallville(dice, folder):
    simulation = write_simulation(folder)
    file = dice.choice(sorted(folder.rglob("*.*")))
    if file.suffix == ".json":
        saved(file, changed_json(dice, json.loads(file.read_bytes())))
    elif dice.random() < 0.2:
        saved(file, changed_bytes(dice, file.read_bytes()))
    else:
        rows = changed(dice, [line.split(", ") for line in file.read_text("utf-8").splitlines()])
        saved(
            file,
            as_table(rows) if dice.random() < 0.7 else encoded(changed_text(dice, file.read_text("utf-8"))),
        )
    import_simulation(simulation, folder / "history.csv", folder / "town")
    load_written(folder / "town")


TARGETS = {
    each.__name__: each
    for each in (scenarios, casts, maps, personas, smallville, rules, replies, runs, replays)
}
