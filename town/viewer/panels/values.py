"""A resident's own values, with those of the building that they are in and of the world."""

from agents.core.places import building_of
from town.scenario.scope import WORLD
from town.viewer.gui import Column
from town.viewer.text import written
from town.viewer.theme import BODY, MUTED
from town.viewer.view import ViewState


def draw_values(view: ViewState, column: Column, name: str) -> None:
    figure = view.scene.figure(name)
    building = building_of(view.setting.atlas.address_at(figure.tile)) if figure else ""
    for heading, values in (
        ("Their values", view.values_of("residents", name)),
        (f"Values of {building}", view.values_of("places", building)),
        ("The world's values", view.values_of("world", WORLD)),
    ):
        if values:
            column.heading(heading)
        for value, shown in values:
            label = written(value, BODY, MUTED, width=column.width // 2 - 8)
            words = written(shown, bold=True, width=column.width // 2, lines=3)
            box = column.row(words.height + 2)
            column.gui.screen.fblits([(label, box), (words, box.move(column.width // 2, 0))])
