import json
from pathlib import Path

import pygame
import pytest
from hamlet import atlas

from agents.core.clock import HOUR
from agents.core.places import Hours
from town.errors import BadInput
from town.viewer.camera import Camera
from town.viewer.ground import Ground
from town.world.dressing import Landscape
from town.world.mapfile import write_map
from town.world.tiled import read_map

SAVED_BY_TILED = Path(__file__).with_name("maps")  # the hamlet, exported by Tiled 1.8.2
TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" width="3"
     height="2" tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="2">
 <layer id="1" name="Walls" width="3" height="2"><data encoding="csv">1,0,0,
0,0,0</data></layer>
 <objectgroup id="2" name="Buildings">
  <object id="1" name="Night Owl" x="16" y="0" width="32" height="32">
   <properties><property name="Hours" value="8pm - 2am"/></properties>
  </object>
 </objectgroup>
</map>"""


def meaning(read):
    rooms = [(r.address, set(r.tiles), r.things, r.hours, r.capacity, r.outdoors) for r in read.rooms]
    return read.width, read.height, read.blocked, rooms


def test_a_map_that_we_write_reads_back_the_same(tmp_path):
    write_map(atlas(), Landscape(), tmp_path / "a.tmj")
    read, art = read_map(tmp_path / "a.tmj")
    assert meaning(read) == meaning(atlas())
    assert art.sheets[0].image.startswith(b"\x89PNG")


def test_a_plain_tmx_map_needs_only_walls_and_buildings(tmp_path):
    (tmp_path / "a.tmx").write_text(TMX, encoding="utf-8")
    read, _ = read_map(tmp_path / "a.tmx")
    (room,) = read.rooms
    assert (read.walls, room.address, len(room.tiles)) == (((0, 0),), "Night Owl:main room", 4)
    assert room.hours == Hours(20 * HOUR, 26 * HOUR)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8pm - 2am", "late", "the hours of 'Night Owl' are 'late'"),
        ("Hours", "capacity", "must be a whole number"),
        ("Night Owl", "", "object 1 needs a name"),
        ("Buildings", "Notes", "no object of class 'building'"),
        ("orthogonal", "isometric", "only orthogonal"),
        ('height="2" tilew', 'height="2000000" tilew', "more than 4,000,000 tiles"),
        ("</map>", "", "not a Tiled map"),
        ('name="Walls"', 'name="Walls" opacity="1.5"', "opacity is 1.5"),
        ('width="32" height="32"', 'gid="1" width="60000" height="32"', "60000 by 32 pixels"),
        (
            "<layer",
            '<imagelayer id="7" name="a"><image source="a.tmx"/></imagelayer><layer',
            "image a.tmx: it must be",
        ),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(tmp_path, old, new, message):
    (tmp_path / "a.tmx").write_text(TMX.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        read_map(tmp_path / "a.tmx")


def test_a_thing_outside_every_room_is_refused(tmp_path):
    write_map(atlas(), Landscape(), path := tmp_path / "a.tmj")
    document = json.loads(path.read_text(encoding="utf-8"))
    document["layers"][-1]["objects"][0]["y"] = 5 * 16
    path.write_text(json.dumps(document), encoding="utf-8")
    with pytest.raises(BadInput, match=r"'bed' at tile \(1, 5\) is not inside any room"):
        read_map(path)


def drawn(path):
    atlas, art = read_map(path)
    camera, screen = Camera(atlas.width, atlas.height), pygame.Surface((atlas.width * 16, atlas.height * 16))
    camera.frame = screen.get_rect()
    camera.zoom_to(16)
    Ground(art, atlas.width, atlas.height).draw(screen, camera)
    return screen


@pytest.mark.parametrize("path", sorted(SAVED_BY_TILED.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_a_map_as_tiled_saves_it_means_and_shows_the_same(path):
    assert meaning(read_map(path)[0])[2:] == meaning(atlas())[2:]
    flipped_corner = 16 if "flipped" in path.name else 0
    area = pygame.Rect(flipped_corner, 0, atlas().width * 16 - flipped_corner, atlas().height * 16)
    pictures = (drawn(each).subsurface(area) for each in (path, SAVED_BY_TILED / "external-tsx-gzip.tmx"))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1


def test_a_map_is_drawn_with_its_own_images_however_tiled_holds_them(tmp_path):
    for name, size in (("red", 16), ("blue", 16), ("magenta", 16), ("white", 48)):
        image = pygame.Surface((size, size))
        image.fill(name)
        pygame.image.save(image, tmp_path / f"{name}.png")
    art = """
    <tileset firstgid="1" name="loose" tilewidth="16" tileheight="16" tilecount="2" columns="0">
     <tile id="0"><image source="red.png" width="16" height="16"/></tile>
     <tile id="3"><image source="blue.png" width="16" height="16"/></tile>
    </tileset>
    <tileset firstgid="9" name="keyed" tilewidth="16" tileheight="16" tilecount="1" columns="1">
     <image source="magenta.png" trans="ff00ff" width="16" height="16"/>
    </tileset>
    <imagelayer id="3" name="backdrop"><image source="white.png" width="48" height="48"/></imagelayer>
    <layer id="4" name="keyed" width="3" height="2"><data encoding="csv">0,9,0,0,0,0</data></layer>
    <layer id="5" name="faint" width="3" height="2" opacity="0.5">
     <data encoding="csv">0,0,4,0,0,0</data></layer>
    <layer id="6" name="moved" width="3" height="2" offsetx="16" offsety="0">
     <data encoding="csv">0,0,0,1,0,0</data></layer>
    <group id="7" name="hidden" visible="0">
     <layer id="8" name="all" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
    </group>
    <objectgroup id="9" name="loose">
     <object id="2" gid="4" x="32" y="32" width="16" height="16"/></objectgroup>
    <layer id="1" """
    (tmp_path / "a.tmx").write_text(TMX.replace('<layer id="1" ', art), encoding="utf-8")
    picture = drawn(tmp_path / "a.tmx")
    colours = [picture.get_at((16 * x + 8, 16 * y + 8))[:3] for y in range(2) for x in range(3)]
    red, white, blue, faint = (255, 0, 0), (255, 255, 255), (0, 0, 255), pytest.approx((127, 127, 255), abs=2)
    assert colours == [red, white, faint, white, red, blue]
