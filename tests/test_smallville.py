"""The importer, on a tiny simulation in the original's layout, and on the original's own when it is there."""

import json
from pathlib import Path

import hamlet
import pytest

from town.errors import BadInput
from town.generation.smallville.importer import import_simulation, read_history
from town.scenario.loading import load

ORIGINAL = Path(__file__).resolve().parents[2] / "shared" / "data" / "smallville"
HISTORY = 'Name,Whisper\nJo Lee,"You like tea, and jam; Al trusts you"\n'


def node(count, kind, description, filling=None):
    facts = {"node_count": count, "type": kind, "created": "2023-02-12 09:00:00", "poignancy": 4}
    return facts | {"description": description, "filling": filling}


@pytest.fixture
def simulation(tmp_path):
    return write_simulation(tmp_path)


def write_simulation(tmp_path):
    maze, folder = tmp_path / "static_dirs/assets/ville/matrix", tmp_path / "storage/tiny"
    memory = folder / "personas/Jo Lee/bootstrap_memory"
    files = {
        maze / "maze_meta_info.json": {"maze_width": 4, "maze_height": 2},
        maze / "maze/collision_maze.csv": "0, 9, 0, 0, 0, 0, 0, 0",
        maze / "maze/sector_maze.csv": "1, 0, 0, 2, 1, 0, 0, 2",
        maze / "maze/arena_maze.csv": "3, 0, 0, 4, 3, 0, 0, 4",
        maze / "maze/game_object_maze.csv": "5, 0, 0, 0, 0, 0, 0, 0",
        maze / "special_blocks/sector_blocks.csv": "1, Ville, Lee house\n2, Ville, Tea Room",
        maze / "special_blocks/arena_blocks.csv": "3, Ville, Lee house, bedroom\n4, Ville, Tea Room, cafe",
        maze / "special_blocks/game_object_blocks.csv": "5, Ville, <all>, bed",
        folder / "reverie/meta.json": {
            "curr_time": "February 13, 2023, 00:00:00",
            "maze_name": "ville",
            "persona_names": ["Jo Lee"],
            "step": 0,
        },
        folder / "environment/0.json": {"Jo Lee": {"x": 0, "y": 1}},
        memory / "scratch.json": {
            "currently": "Jo Lee is writing her memoirs.",
            "lifestyle": "Jo goes to bed around 11pm, awakes up around 6am.",
            "living_area": "Ville:Lee house:bedroom",
        },
        memory / "spatial_memory.json": {"Ville": {"Lee house": {"bedroom": ["bed"]}}},
        memory / "associative_memory/nodes.json": {
            "n3": node(3, "thought", "Jo Lee loves mornings", ["n1", "n2"]),
            "n2": node(2, "event", "bed is idle"),
            "n1": node(1, "event", "Jo Lee is making tea"),
        },
        tmp_path / "history.csv": HISTORY,
    }
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return folder


def test_maze_cast_known_places_history_and_saved_memories_are_imported(simulation, tmp_path):
    import_simulation(simulation, tmp_path / "history.csv", tmp_path / "out")
    setting = load(str(tmp_path / "out"))
    (jo,) = setting.scenario.residents
    assert (setting.atlas.walls, list(setting.atlas.buildings)) == (((1, 0),), ["Lee house", "Tea Room"])
    assert (jo.home, jo.knows, jo.tile) == ("Lee house:bedroom", ["Lee house:bedroom"], (0, 1))
    assert [(m.kind, m.text, m.sources) for m in jo.memories] == [
        ("observation", "Jo Lee is making tea", []),
        ("reflection", "Jo Lee loves mornings", ["n1"]),
        ("seed", "I am writing my memoirs.", []),
        ("seed", "I like tea, and jam.", []),
        ("seed", "Al trusts me.", []),
    ]
    run = hamlet.advance(hamlet.create(tmp_path / "out", tmp_path / "a.run"), until=setting.start + 60)
    assert hamlet.rows(run, "SELECT * FROM memory_sources") == [(2, 1)]


def test_an_import_overwrites_nothing_and_a_failed_one_leaves_nothing(simulation, tmp_path):
    import_simulation(simulation, None, tmp_path / "out")
    with pytest.raises(BadInput, match="already exists"):
        import_simulation(simulation, None, tmp_path / "out")
    (simulation / "environment/0.json").write_text("{", encoding="utf-8")
    with pytest.raises(BadInput, match=r"0\.json"):
        import_simulation(simulation, None, tmp_path / "other")
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("sector_maze.csv", "1,", "1.0,", r"sector_maze\.csv:1: '1\.0' is not a block's number"),
        ("arena_blocks.csv", ",", ";", r"arena_blocks\.csv:1: .* commas between cells"),
        ("nodes.json", '"thought"', '"Thought"', r"nodes\.json: n3\.type"),
        ("nodes.json", '09:00:00"', '09:00:00Z"', r"nodes\.json: .*created.*timezone"),
    ],
)
def test_a_file_that_the_original_could_not_read_is_refused(simulation, tmp_path, file, old, new, message):
    path = next(tmp_path.rglob(file))
    path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        import_simulation(simulation, None, tmp_path / "out")


def test_a_history_in_a_code_page_is_read_once_that_is_named(simulation, tmp_path, town):
    Path("h.csv").write_bytes(HISTORY.replace("Al ", "José ").encode("cp1252"))
    command = ("import", "smallville", simulation, "--history", "h.csv", "--out", "out")
    assert "--encoding cp1252" in town(*command)[2]
    town(*command, "--encoding", "cp1252")
    assert load("out").scenario.residents[0].memories[-1].text == "José trusts me."


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + HISTORY.replace("\n", "\r\n\r\n"),
        HISTORY.replace("Name,Whisper", "NAME, whisper").replace("Jo Lee", "jo lee"),
        HISTORY.replace('"', ""),
        'Our cast\n,Whisper,Notes,Name\n,"You like tea, and jam; Al trusts you",new,Jo Lee\n',
        HISTORY.replace("Name,", "Name;").replace("Lee,", "Lee;"),
    ],
)
def test_a_history_as_people_save_it_equals_a_clean_one(tmp_path, text):
    (tmp_path / "h.csv").write_bytes(text.encode())
    assert read_history(tmp_path / "h.csv", ["Jo Lee"]) == {
        "Jo Lee": ["I like tea, and jam.", "Al trusts me."]
    }


def test_a_stranger_in_the_history_is_named_with_the_line(tmp_path):
    (tmp_path / "h.csv").write_text(HISTORY, encoding="utf-8")
    with pytest.raises(BadInput, match=r"h\.csv:2: .* Did you mean 'Jo Leigh'"):
        read_history(tmp_path / "h.csv", ["Jo Leigh"])


@pytest.mark.skipif(not ORIGINAL.is_dir(), reason="the original project's files are not here")
@pytest.mark.parametrize("folder", sorted(ORIGINAL.glob("storage/*")), ids=lambda folder: folder.name)
def test_the_originals_own_simulations_import_and_run(folder, tmp_path):
    import_simulation(folder, None, tmp_path)
    setting = load(str(tmp_path))
    run = hamlet.advance(hamlet.create(tmp_path, tmp_path / "a.run"), until=setting.start + 8 * 3600)
    assert set(hamlet.column(run, "SELECT resident FROM events WHERE kind = 'sleep'")) == set(setting.cast)
