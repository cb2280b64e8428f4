"""A map means what Tiled shows. Tiles are 16 pixels here."""

import gzip
import json
import random
import re
import shutil
import zlib
from base64 import b64encode
from itertools import permutations
from pathlib import Path

import numpy as np
import pygame
import pytest
import zstandard
from PIL import Image
from scipy.ndimage import binary_erosion
from test_maps import drawn

from town.errors import BadInput
from town.runfile.file import MAP
from town.viewer.ground import Ground
from town.viewer.theme import BEYOND
from town.world.art import ACROSS, DIAGONAL
from town.world.atlas import Thing
from town.world.routes import Routes
from town.world.tiled import grid, read_map

CASES = Path(__file__).with_name("maps") / "cases"
SHOWN = CASES.with_name("shown")  # map.tmj and by-tiled.png were made from map.tmx by Tiled 1.8.2
HALL = '<objectgroup name="buildings"><object id="1" name="Hall" width="160" height="160"/></objectgroup>'
RED, BLUE = (255, 0, 0), (0, 0, 255)


def properties(**values):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{listed}</properties>"


COLLIDES, OPEN = properties(collides="true"), properties(collides="false")


def tileset(tile="", attributes="", inside="", side=16):
    return (
        f'<tileset firstgid="1" name="t" tilewidth="{side}" tileheight="{side}" {attributes}>'
        f'<image source="t.png"/>{inside}<tile id="0">{tile}</tile></tileset>'
    )


def layer(gid=1, attributes='name="ground"', inside=""):
    """With one tile, at (2, 3)."""
    ids = ",".join(str(gid if i == 32 else 0) for i in range(100))
    return f'<layer width="10" height="10" {attributes}>{inside}<data encoding="csv">{ids}</data></layer>'


def objects(name, *inside):
    return f'<objectgroup name="{name}">{"".join(inside)}</objectgroup>'


def box(x, y, width=1, height=1):
    return {(x + dx, y + dy) for dx in range(width) for dy in range(height)}


def things(atlas):
    return {thing.name: set(thing.tiles) for room in atlas.rooms for thing in room.things}


def colour(picture, x, y):
    return picture.get_at((16 * x + 8, 16 * y + 8))[:3]


@pytest.fixture
def saved(tmp_path):
    """Writes a map of 10 by 10 tiles, beside an image whose left 16 pixels are red and the rest blue."""
    image = Image.new("RGB", (64, 64), BLUE)
    image.paste(RED, (0, 0, 16, 64))
    image.save(tmp_path / "t.png")

    def save(*parts, attributes="", buildings=HALL):
        size = 'width="10" height="10" tilewidth="16" tileheight="16"'
        text = f'<map orientation="orthogonal" {size} {attributes}>{"".join(parts)}{buildings}</map>'
        (tmp_path / "a.tmx").write_text(text, encoding="utf-8")
        return tmp_path / "a.tmx"

    return save


@pytest.fixture
def atlas_of(saved):
    return lambda *parts, **options: read_map(saved(*parts, **options))[0]


@pytest.mark.parametrize(
    ("name", "room", "inside", "walls"),
    [
        ("class_from_tile_want_stove.tmx", None, [Thing("stove", ((5, 4),), "hot", True)], ()),
        ("props_from_tile_want_hot_private.tmx", None, [Thing("stove", ((5, 4),), "hot", True)], ()),
        ("layer_offset_want_5_5.tmx", None, [Thing("bed", ((5, 5),))], ()),
        ("topleft_want_5_5.tmx", None, [Thing("bed", ((5, 5), (5, 6)))], ()),
        ("walls_offset_want_5_5.tmx", None, [], ((5, 5),)),
        ("rotated_want_x8-9_y10-15.tmx", box(8, 10, 2, 6), [], ()),
        ("json_template_want_100_tiles.tmj", box(0, 0, 10, 10), [], ()),
        ("tx_template_in_tmj.tmj", box(0, 0, 10, 10), [], ()),
        ("empty_image_layer.tmx", None, [], ()),
        ("unset_colour.tmx", None, [], ()),
        ("width_only.tmx", None, [], ()),
    ],
)
def test_each_sample_map_means_what_its_name_says(name, room, inside, walls):
    atlas, _ = read_map(CASES / name)
    (cafe,) = atlas.rooms
    assert (set(cafe.tiles), list(cafe.things), atlas.walls) == (room or box(0, 0, 20, 20), inside, walls)


def test_a_walker_goes_round_tiles_that_collide():
    path = Routes(read_map(CASES / "walls.tmj")[0]).path((2, 7), (17, 7), lambda _: False)
    assert [tile for tile in path if tile[0] == 10] == [(10, 0)]


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_pictures_and_walls_are_where_tiled_draws_them(name):
    """Every tile collides. They are flipped, turned, scaled, offset, tinted and taken from templates."""
    theirs = np.array(Image.open(SHOWN / "by-tiled.png").convert("RGBA"), int)
    painted = theirs[..., 3] > 0
    ours = pygame.surfarray.array3d(drawn(SHOWN / name)).swapaxes(0, 1)
    differs = abs(np.where(painted[..., None], theirs[..., :3], pygame.Color(BEYOND)[:3]) - ours).max(2) > 6
    assert not binary_erosion(differs, np.ones((3, 3))).any()  # an edge may be rounded the other way
    around_centres = np.array([painted[y::16, x::16].T for x in (7, 8) for y in (7, 8)])
    surely, maybe = ({*map(tuple, np.argwhere(f(around_centres, 0)).tolist())} for f in (np.all, np.any))
    assert surely and surely <= read_map(SHOWN / name)[0].blocked <= maybe


def shapes(*inside):
    return f"<objectgroup>{''.join(inside)}</objectgroup>"


RIGHT_HALF = shapes('<object x="16" width="16" height="32"/>')
TILE_OBJECT = '<object gid="1" x="32" y="64" width="32" height="16">{}</object>'


@pytest.mark.parametrize(
    ("parts", "walls"),
    [
        ([tileset(COLLIDES), layer()], box(2, 3)),
        ([tileset(properties(Collides="True")), layer(1 | ACROSS | DIAGONAL)], box(2, 3)),
        ([tileset(COLLIDES), layer(attributes='visible="0"')], box(2, 3)),
        ([tileset(COLLIDES), layer(2)], set()),
        ([tileset(OPEN), layer()], set()),
        ([tileset(inside=COLLIDES), layer(2)], box(2, 3)),
        ([tileset(OPEN, inside=COLLIDES), layer()], set()),
        ([tileset(COLLIDES), layer(inside=OPEN)], set()),
        ([tileset(OPEN), layer(attributes='name="WALLS "')], box(2, 3)),
        ([tileset(), f"<group>{COLLIDES}<group>{layer()}</group></group>"], box(2, 3)),
        ([tileset(COLLIDES), '<group offsetx="20">', layer(1, 'offsetx="10"'), "</group>"], box(4, 3)),
        ([tileset(), layer(1, 'name="walls" offsetx="-8" offsety="8"')], box(2, 3)),
        ([tileset(), layer(1, 'name="walls" offsetx="-48"')], set()),
        ([tileset(), layer(1, 'name="walls" offsety="4000"')], set()),
        ([tileset(inside='<tileoffset x="16" y="-16"/>'), layer(1, 'name="walls"')], box(3, 2)),
        ([tileset(inside='<tileoffset x="-8"/>', side=32), layer(1, 'name="walls"')], box(2, 3)),
        ([tileset(COLLIDES, side=32), layer()], box(2, 2, 2, 2)),
        ([tileset(COLLIDES, 'tilerendersize="grid"', side=32), layer()], box(2, 3)),
        ([tileset(RIGHT_HALF, side=32), layer()], box(3, 2, 1, 2)),
        ([tileset(RIGHT_HALF, side=32), layer(1 | ACROSS)], box(2, 2, 1, 2)),
        ([tileset(RIGHT_HALF, side=32), layer(1 | DIAGONAL)], box(2, 3, 2, 1)),
        ([tileset(RIGHT_HALF + OPEN, side=32), layer()], set()),
        ([tileset(shapes('<object y="14" width="16" height="2"/>')), layer()], box(2, 3)),
        ([tileset(shapes('<object y="16"><polyline points="0,0 16,0"/></object>')), layer()], box(2, 3)),
        ([tileset(shapes('<object x="8" y="8"><point/></object>')), layer()], set()),
        ([tileset(COLLIDES), objects("props", TILE_OBJECT.format(""))], box(2, 3, 2)),
        ([tileset(COLLIDES), objects("props", TILE_OBJECT.format(OPEN))], set()),
        ([tileset(RIGHT_HALF, side=32), objects("props", TILE_OBJECT.format(""))], box(3, 3)),
        ([objects("notes", f'<object width="32" height="16">{COLLIDES}</object>')], box(0, 0, 2)),
        ([objects("walls", '<object x="17" width="3" height="64"/>')], box(1, 0, 1, 4)),
        ([objects("walls", '<object width="64" height="16"><text>North</text></object>')], set()),
    ],
)
def test_walls_are_what_the_tiles_the_objects_and_the_layers_say(atlas_of, parts, walls):
    assert atlas_of(*parts).blocked == walls


@pytest.mark.parametrize("seed", range(20))
def test_nobody_slips_through_a_thin_wall_at_any_angle(atlas_of, seed):
    dice = random.Random(seed)
    points = f"-20,{dice.uniform(40, 120)} {dice.uniform(20, 140)},{dice.uniform(40, 120)} 180,80"
    atlas = atlas_of(objects("walls", f'<object><polyline points="{points}"/></object>'))
    assert Routes(atlas).path((5, 0), (5, 9), lambda _: False) is None


@pytest.mark.parametrize(
    ("attributes", "inside", "tiles"),
    [
        ("", "<point/>", box(4, 4)),
        ('width="48"', "", box(4, 4, 3)),
        ('width="48" height="4"', "", box(4, 4, 3)),
        ('width="6" height="6" rotation="180"', "", box(3, 3)),
        ('width="48" height="16" rotation="-90"', "", box(4, 1, 1, 3)),
        ('width="64" height="64"', "<ellipse/>", box(5, 4, 2, 4) | box(4, 5, 4, 2)),
        ('width="96" height="64"', "<capsule/>", box(5, 4, 4, 4) | box(4, 5, 6, 2)),
        ('rotation="180"', '<polygon points="0,0 36,0 0,36"/>', {(3, 3), (2, 3), (3, 2)}),
        ("", '<polyline points="8,8 40,8 40,44"/>', box(4, 4, 3) | box(6, 4, 1, 3)),
        ('gid="1"', "", box(4, 3)),
        ('gid="1" width="32"', "", box(4, 3, 2)),
        (f'gid="{1 | ACROSS}" width="32" height="16" rotation="90"', "", box(4, 4, 1, 2)),
        ('width="32" height="16" visible="0"', "", box(4, 4, 2)),
    ],
)
def test_an_object_of_any_shape_covers_the_tiles_that_it_is_shown_on(atlas_of, attributes, inside, tiles):
    thing = f'<object name="it" x="64" y="64" {attributes}>{inside}</object>'
    assert things(atlas_of(tileset(), objects("things", thing))) == {"it": tiles}


def test_a_polyline_around_a_building_is_closed(atlas_of):
    outline = objects("buildings", '<object name="Hall"><polyline points="0,0 48,0 48,48 0,48"/></object>')
    assert set(atlas_of(buildings=outline).rooms[0].tiles) == box(0, 0, 3, 3)


@pytest.mark.parametrize(("row", "y"), [("top", 4), ("", 3), ("bottom", 2)])
@pytest.mark.parametrize(("column", "x"), [("left", 4), ("", 3), ("right", 2)])
def test_a_tile_object_is_meant_and_drawn_where_its_alignment_puts_it(saved, row, y, column, x):
    bed = objects("things", '<object name="bed" gid="1" x="64" y="64" width="32" height="32"/>')
    path = saved(tileset(attributes=f'objectalignment="{row + column or "center"}"'), bed)
    picture = drawn(path)
    red = {tile for tile in box(0, 0, 10, 10) if colour(picture, *tile) == RED}
    assert things(read_map(path)[0])["bed"] == red == box(x, y, 2, 2)


@pytest.mark.parametrize(
    ("on_tile", "on_object", "on_layer", "is_thing"),
    [
        ('type="Thing"', "", "", True),
        ('class="thing"', "", "", True),
        ("", 'class="THING"', "", True),
        ("", "", 'class="thing"', True),
        ('type="oak"', "", 'name="Things"', True),
        ('type="thing"', 'type="note"', 'name="things"', False),
        ("", "", "", False),
    ],
)
def test_a_class_comes_from_the_object_its_tile_or_its_layer(
    atlas_of, on_tile, on_object, on_layer, is_thing
):
    tiles = tileset().replace('id="0"', f'id="0" {on_tile}')
    it = f'<objectgroup {on_layer}><object name="it" gid="1" y="16" {on_object}/></objectgroup>'
    assert bool(things(atlas_of(tiles, it))) == is_thing


def test_a_text_among_the_buildings_is_only_a_label(atlas_of):
    label = objects("buildings", '<object width="64" height="16"><text wrap="1">High Street</text></object>')
    assert list(atlas_of(label).buildings) == ["Hall"]


def test_properties_of_every_type_are_read(atlas_of):
    given = """<properties><property name="owner">Ana\nDov</property>
      <property name="capacity" type="float" value="4.0"/><property name="private" type="int" value="1"/>
      <property name="c" type="color" value=""/><property name="f" type="file" value=""/>
      <property name="o" type="object" value="0"/><property name="k" type="class" propertytype="K">
      <properties><property name="outdoors" value="true"/></properties></property></properties>"""
    listed = """<properties><property name="owner" type="list"><item value="Costa, Ana"/><item value="Dov"/>
      </property></properties>"""
    rooms = (f'<object name="{i}" x="{i}0">{each}</object>' for i, each in ((1, given), (5, listed)))
    first, second = atlas_of(objects("rooms", *rooms)).rooms
    assert (first.owners, first.capacity, first.private, first.outdoors) == (("Ana", "Dov"), 4, True, False)
    assert second.owners == ("Costa, Ana", "Dov")


STOVES = {
    "stove.tx": f"""<template><tileset firstgid="7" source="../sets/s.tsj"/>
      <object name="stove" gid="8" width="32" height="16" rotation="90">{properties(state="warm")}</object>
      </template>""",
    "stove.tj": json.dumps(
        {
            "type": "template",
            "tileset": {"firstgid": 1, "source": "../sets/s.tsj"},
            "object": {"name": "stove", "gid": 2, "width": 32, "height": 16, "rotation": 90, "type": ""}
            | {"properties": [{"name": "state", "type": "string", "value": "warm"}]},
        }
    ),
}


@pytest.mark.parametrize("template", STOVES)
@pytest.mark.parametrize("listed", ["", '<tileset firstgid="40" source="sets/s.tsj"/>'])
def test_an_instance_overrides_its_template_which_overrides_its_tile(saved, tmp_path, template, listed):
    hot = {"id": 1, "type": "thing", "properties": {"state": "hot", "private": True}}
    tiles = {"type": "tileset", "image": "../t.png", "tilewidth": 16, "tileheight": 16, "tiles": [hot]}
    for name, text in (("sets/s.tsj", json.dumps(tiles)), (f"kit/{template}", STOVES[template])):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text, encoding="utf-8")
    use = f'<object template="kit/{template}"'
    instances = (
        f'{use} x="16" y="16"/>',
        f'{use} name="oven" x="64" y="32" width="48" height="16" rotation="0">{properties(State="cold")}',
        f'</object>{use} name="hob" type="thing" gid="1" x="16" y="96"/>',
    )
    path = saved(tileset(), listed, objects("kitchen", *instances))
    assert read_map(path)[0].rooms[0].things == (
        Thing("stove", ((1, 1), (1, 2)), "warm", True),
        Thing("oven", ((4, 1), (5, 1), (6, 1)), "cold", True),
        Thing("hob", ((1, 6), (1, 7)), "warm", False),
    )
    assert [colour(drawn(path), *tile) for tile in ((1, 2), (6, 1), (1, 7))] == [BLUE, BLUE, RED]


def test_an_infinite_map_spans_its_chunks_and_its_buildings(saved):
    chunk = '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>'
    walls = f'<layer name="walls" offsetx="-16"><data encoding="csv">{chunk}</data></layer>'
    empty = '<layer name="unused" width="10" height="10"><data encoding="csv"/></layer>'
    bed = objects("things", '<object name="bed" gid="2" y="16"/>')
    path = saved(tileset(), walls, empty, bed, attributes='infinite="1"')
    atlas, picture = read_map(path)[0], drawn(path)
    assert (atlas.width, atlas.height, atlas.walls) == (15, 12, ((1, 1),))
    assert (set(atlas.rooms[0].tiles), things(atlas)) == (box(5, 2, 10, 10), {"bed": box(5, 2)})
    assert (colour(picture, 1, 1), colour(picture, 5, 2)) == (RED, BLUE)


def test_a_tile_may_be_a_part_of_an_image(saved):
    part = '<tile id="5" x="16" width="32" height="16"><image source="t.png"/></tile>'
    path = saved(
        f'<tileset firstgid="1">{part}</tileset>', objects("things", '<object name="it" gid="6" y="16"/>')
    )
    assert (things(read_map(path)[0]), colour(drawn(path), 0, 0)) == ({"it": box(0, 0, 2)}, BLUE)


def test_a_tileset_that_is_drawn_at_the_size_of_the_grid_stays_in_its_cell(saved):
    picture = drawn(saved(tileset(attributes='tilerendersize="grid"', side=32), layer(2)))
    assert {tile for tile in box(0, 0, 10, 10) if colour(picture, *tile) == BLUE} == box(2, 3)


def test_a_light_glows_where_it_is_shown(saved):
    lamp = objects("props", '<object gid="1" x="96" y="16"/>')
    _, art = read_map(saved(tileset(properties(Light="true")), layer(1, 'offsetx="32"'), lamp))
    assert Ground(art, 10, 10).lights(pygame.Rect(0, 0, 10, 10)) == [(6, 0), (4, 3)]


def test_tile_properties_are_read_from_the_older_json_format(tmp_path):
    document = json.loads((CASES / "walls.tmj").read_text(encoding="utf-8"))
    document["tilesets"][0] |= {"tiles": {}, "tileproperties": {"1": {"collides": True}}}
    shutil.copy(CASES / "walls.png", tmp_path)
    (tmp_path / "a.json").write_text(json.dumps(document), encoding="utf-16")
    assert read_map(tmp_path / "a.json")[0] == read_map(CASES / "walls.tmj")[0]


def test_art_that_was_stored_before_it_had_tints_or_rotations_is_read_the_same(saved):
    read = read_map(saved(tileset(), layer(), objects("props", '<object gid="1" y="16"/>')))
    stored, removed = re.subn(
        rb',"shown":null|,"tint":\[.*?\]|,"rotation":[\d.]+,"opacity":[\d.]+', b"", MAP.dump_json(read)
    )
    assert (removed, MAP.validate_json(stored)) == (4, read)


def packed(compression, content, size='width="10" height="10"'):
    text = b64encode(content).decode()
    return (
        f'<layer name="big" {size}><data encoding="base64" compression="{compression}">{text}</data></layer>'
    )


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ([objects("o", '<object template="gone.tx"/>')], r"cannot read the template .*gone\.tx"),
        ([objects("o", '<object template="a.tmx"/>')], "not a Tiled template"),
        (['<tileset firstgid="1" source="."/>'], "it is not a file"),
        (['<tileset firstgid="1" source="t.png"/>'], r"t\.png is not a Tiled tileset"),
        ([objects("o", '<object id="7" x="nan"/>')], "layer 'o', object 7, x: "),
        ([objects("things", '<object name="a&#155;"/>')], "control characters"),
        ([tileset(properties(collides="top")), layer()], "'collides' of tile 0 of the tileset 't' is 'top'"),
        ([layer("1,1")], "layer 'ground' is damaged"),
        ([packed("zlib", zlib.compress(bytes(10**6)))], "does not hold 10 by 10 tiles"),
        ([packed("gzip", gzip.compress(bytes(10**6), mtime=0))], "does not hold 10 by 10 tiles"),
        ([packed("zstd", zstandard.compress(bytes(10**6)))], "does not hold 10 by 10 tiles"),
        ([packed("zlib", b"x", 'width="99999" height="99999"')], "more than 100,000,000 tiles in all"),
        (['<layer><data><chunk width="9999" height="9999"/></data></layer>'], "more than 4,000,000 tiles"),
        (["<group>" * 3000, "</group>" * 3000], "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_vast_map_is_refused_with_the_cause(saved, parts, message):
    with pytest.raises(BadInput, match=message):
        read_map(saved(*parts))


def test_shapes_may_cover_only_so_many_tiles_in_all(saved, monkeypatch):
    monkeypatch.setattr(grid, "ALL_SHAPES", 500)
    with pytest.raises(BadInput, match="more than 500 tiles in all"):
        read_map(saved(HALL * 5))


def test_a_wrong_value_anywhere_gives_a_map_or_a_refusal(tmp_path):
    shutil.copytree(SHOWN, tmp_path, dirs_exist_ok=True)
    dice, wrong = (
        random.Random(1),
        ["", "0", "-1", "0.001", "1e-320", "999999999", "1e400", "x", "null", "[]", "{}"],
    )
    for _ in range(200):
        path = tmp_path / dice.choice(["map.tmx", "map.tmj", "sets/b.tsx", "tpl/t.tx"])
        sound = path.read_text(encoding="utf-8")
        value = dice.choice(list(re.finditer(r'(?<==")[^"]*|(?<=":)[^,\[\]{}]+', sound)))
        path.write_text(sound[: value.start()] + dice.choice(wrong) + sound[value.end() :], encoding="utf-8")
        try:
            read_map(tmp_path / ("map.tmj" if path.suffix == ".tmj" else "map.tmx"))
        except BadInput as error:
            assert str(error).endswith((".", "?"))
        path.write_text(sound, encoding="utf-8")


def area(name, x, y, width=1, height=1):
    return f'<object name="{name}" x="{16 * x}" y="{16 * y}" width="{16 * width}" height="{16 * height}"/>'


def floors(atlas):
    assert sum(len(room.tiles) for room in atlas.rooms) == len(atlas.by_tile)
    return {room.address: (set(room.tiles), {thing.name for thing in room.things}) for room in atlas.rooms}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_smaller_of_overlapping_rooms_has_the_shared_tiles_and_things_in_any_order(atlas_of, order):
    rooms = [area("ward", 0, 0, 10, 10), area("office", 1, 1, 5, 5), area("closet", 2, 2, 2, 2)]
    inside = objects("things", area("safe", 2, 2), area("desk", 4, 5, 3, 1), area("bench", 5, 1, 4, 1))
    assert floors(atlas_of(objects("rooms", *(rooms[i] for i in order)), inside)) == {
        "Hall:ward": (box(0, 0, 10, 10) - box(1, 1, 5, 5), {"bench"}),
        "Hall:office": (box(1, 1, 5, 5) - box(2, 2, 2, 2), {"desk"}),
        "Hall:closet": (box(2, 2, 2, 2), {"safe"}),
    }


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("side", [3, 8])
@pytest.mark.parametrize("names", [("lawn", "shop"), ("main room", "main room")])
def test_a_building_inside_another_keeps_its_own_room_and_things(atlas_of, step, side, names):
    outlines = [(0, 0, 10, 10), (1, 1, side, side)]
    buildings = [area(name, *each) for name, each in zip(("Park", "Kiosk"), outlines, strict=True)]
    rooms = [area(name, *each) for name, each in zip(names, outlines, strict=True) if name != "main room"]
    inside = objects("things", area("till", 2, 2), area("bench", 0, 0))
    atlas = atlas_of(
        objects("rooms", *rooms[::step]), inside, buildings=objects("buildings", *buildings[::step])
    )
    assert floors(atlas) == {
        f"Park:{names[0]}": (box(*outlines[0]) - box(*outlines[1]), {"bench"}),
        f"Kiosk:{names[1]}": (box(*outlines[1]), {"till"}),
    }


def test_rooms_of_one_size_share_out_their_overlap_in_the_same_way_in_any_order(atlas_of):
    rooms = [area("east", 4, 0, 6, 10), area("west", 0, 0, 6, 10)]
    one, other = (
        atlas_of(objects("rooms", *rooms[::step]), objects("things", area("rug", 4, 4))) for step in (1, -1)
    )
    assert floors(one) == floors(other)


def test_a_room_that_smaller_ones_cover_wholly_is_refused(atlas_of):
    with pytest.raises(BadInput, match="'Hall:all' is wholly covered by other rooms, such as 'Hall:west'"):
        atlas_of(
            objects("rooms", area("all", 0, 0, 10, 10), area("west", 0, 0, 5, 10), area("east", 5, 0, 5, 10))
        )
