from dataclasses import replace

import hamlet
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.draw import sheets
from town.bundled import ASSETS
from town.errors import BadInput
from town.runfile.chronicle import Chronicle
from town.runfile.file import RunFile
from town.scenario.loading import load
from town.scenario.looks import EXTRAS, HAIRSTYLES, usual_appearance
from town.viewer import sprites
from town.viewer.picture import Poses
from town.viewer.text import DESCENT, written
from town.world.tileset import picture_of

# The kinds of object in the original project's map.
SMALLVILLE = """bed, desk, closet, shelf, easel, bathroom sink, shower, toilet, kitchen sink, refrigerator,
toaster, cooking area, common room table, common room sofa, guitar, microphone, bar customer seating,
behind the bar counter, behind the cafe counter, cafe customer seating, piano, blackboard, game console,
computer desk, computer, library sofa, bookshelf, library table, classroom student seating, classroom podium,
behind the pharmacy counter, behind the grocery counter, pharmacy store shelf, grocery store shelf,
pharmacy store counter, grocery store counter, supply store product shelf, behind the supply store counter,
supply store counter, dorm garden, house garden, garden chair, park garden, harp, lifting weight,
pool table"""


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_the_committed_sheets_are_what_the_script_draws():
    for name, sheet in sheets().items():
        assert pixels(sheet) == pixels(pygame.image.load(ASSETS / name)), name


def test_each_kind_of_object_in_smallville_has_a_picture_of_its_kind():
    pictures = {kind.strip(): picture_of(kind) for kind in SMALLVILLE.split(",")}
    assert len(pictures) == 46 and "crate" not in pictures.values()
    assert len(set(pictures.values())) >= 30
    assert [pictures[k] for k in ("pool table", "garden chair", "bathroom sink")] == [
        "pool table",
        "chair",
        "basin",
    ]
    assert [picture_of(name) for name in ("Flower bed", "bedside table", "bunk beds")] == [
        "roses",
        "table",
        "bed",
    ]


def test_residents_with_no_look_all_differ_in_more_than_a_shade():
    looks = [usual_appearance("Same Name", number, 30) for number in range(70)]
    assert len({pixels(sprites.figure(look, "down", "stand", "", 1)) for look in looks}) == 70


def test_every_choice_of_look_and_every_direction_and_pose_shows():
    plain = replace(usual_appearance("A", 0, 30), wears=())
    looks = [replace(plain, hairstyle=s) for s in HAIRSTYLES] + [replace(plain, wears=(e,)) for e in EXTRAS]
    assert len({pixels(sprites.figure(look, "down", "stand", "", 1)) for look in looks}) == len(looks)
    poses = [
        (f, p) for f in ("up", "down", "left", "right") for p in ("stand", "left foot", "right foot", "sit")
    ]
    assert len({pixels(sprites.figure(plain, *pose, "", 1)) for pose in poses}) == 16


def test_a_scenario_sets_a_look_in_the_words_people_use(tmp_path):
    look = {"Hair": "Gray", "top": "#A0B0C0", "hairstyle": "Bun", "wears": "glasses, hat"}
    ann = load(str(hamlet.write_scenario(tmp_path, [hamlet.ann(look=look)]))).looks["Ann Ash"]
    assert (ann.hair, ann.top, ann.hairstyle, ann.wears) == ("#a9a9b4", "#a0b0c0", "bun", ("glasses", "hat"))
    with pytest.raises(BadInput, match=r"wears: 'glases' is not one of .* Did you mean 'glasses'"):
        load(str(hamlet.write_scenario(tmp_path, [hamlet.ann(look={"wears": ["glases"]})])))


def test_over_a_day_residents_walk_in_four_directions_and_stand_sit_and_sleep(day):
    with RunFile.open(day) as run:
        story, poses = Chronicle(run).load(), Poses(run.setting().atlas)
        scenes = [story.scene(time) for time in range(story.start, story.end, 29)]
    held = [(figure, poses.of(figure, scene)) for scene in scenes for figure in scene.figures]
    assert {pose.facing for figure, pose in held if figure.walking} == {"up", "down", "left", "right"}
    assert {pose.pose for figure, pose in held if not figure.walking} == {"stand", "sit", "sleep"}


@pytest.mark.parametrize(
    "pair", ["Жд", "Ωλ", "中文", "あカ", "한글", "بع", "אש", "कम", "กม", "তম", "அம", "ơệ"]
)
def test_other_scripts_have_their_own_letters_and_not_empty_boxes(pair):
    assert len({pixels(written(letter)) for letter in (*pair, "\U0010fffd")}) == 3


def test_arabic_letters_are_joined():
    assert written("سلسل").width < 0.8 * sum(written(letter).width for letter in "سلسل")


@given(st.text(max_size=80) | st.text("中 aשب\u0301\u200b\x00\n", max_size=200), st.integers(40, 300))
def test_any_text_fits_its_box(text, width):
    picture = written(text, width=width, lines=3)
    assert picture.width <= width and picture.height <= 3 * written("a").height + DESCENT
