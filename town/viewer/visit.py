"""Playing a visitor: entering, walking, and choosing whom to talk to."""

from functools import cached_property

from town.runfile.inbox import Input
from town.runfile.talks import Spoken
from town.scenario.fields import cleaned
from town.scenario.visitors import refusal_of
from town.viewer.actions import Actions
from town.viewer.gui import Gui, TextField
from town.viewer.view import ViewState
from town.world.atlas import Tile
from town.world.routes import Routes

LONGEST_NAME = 30  # characters
STRIDE = 4  # tiles that an arrow key takes a visitor


class Visit:
    def __init__(self, view: ViewState, gui: Gui, actions: Actions) -> None:
        self._view, self._gui, self._actions = view, gui, actions
        self.addressee: str | None = None  # whom the visitor is talking to, or about to
        self.speech = TextField("Say something, and press Enter", submit=self._say)
        self._name = TextField("Your name", LONGEST_NAME, "Visitor")
        self._prompted: Spoken | None = None  # the line after which the keyboard was last given to `speech`
        self._striding: tuple[Tile, Tile] | None = None  # the way of the last arrow key, and its goal

    def tick(self) -> None:
        """Whoever speaks to the visitor becomes the addressee, unless a line for another is being typed."""
        view = self._view
        if not view.visitor:
            self._stop_talking()
        for line in view.scene.talks.values():
            new = line != self._prompted and line.act != "leave" and not (self.addressee and self.speech.text)
            if view.visitor in line.listeners and (
                new or (self._actions.participant.awaited and not self.addressee)
            ):
                self._prompted = line
                self.address(line.speaker)

    def toggle(self) -> None:
        if visitor := self._view.visitor:
            self._actions.offer(Input("leave", visitor))
            return
        about = "Click the ground to walk, and a resident to talk. The town waits for your lines."
        self._name.selected = True
        self._actions.ask_for(self._name, "Walk in as a visitor", about, "Walk in", self._enter)

    def walk_to(self, x: float, y: float) -> None:
        if visitor := self._view.visitor:
            self._stop_talking()
            self._striding = None
            self._view.follow(visitor)
            self._actions.offer(Input.move("walk", visitor, self._ground_near(x, y)))

    def stride(self, way: Tile) -> None:
        """A key that is held repeats, and sends a new goal only as the last comes near."""
        if (figure := self._view.scene.figure(self._view.visitor)) is None:
            return
        (x, y), (last_way, goal) = figure.tile, self._striding or (None, figure.tile)
        if last_way == way and abs(goal[0] - x) + abs(goal[1] - y) >= STRIDE - 1:
            return
        for _ in range(STRIDE):
            ahead = (x + way[0], y + way[1])
            x, y = ahead if self._view.setting.atlas.walkable(ahead) else (x, y)
        if (way, (x, y)) != self._striding:
            self.walk_to(x, y)
            self._striding = way, (x, y)

    def walk_away(self) -> None:
        if figure := self._view.scene.figure(self._view.visitor):
            self.walk_to(*figure.tile)

    def address(self, name: str | None) -> None:
        if self._view.visitor and name in self._view.setting.looks:
            self.addressee, self._striding = name, None
            self._gui.focus = self._gui.focus if self._actions.dialog else self.speech

    def _enter(self, name: str) -> None:
        view = self._view
        others = [figure.name for figure in view.scene.figures if self._actions.participant.in_present]
        if cause := refusal_of(name, (*view.setting.cast, *others)):
            self._actions.notify(cause)
            return
        middle = view.camera.to_map(view.camera.frame.center)
        self._actions.offer(Input.move("enter", name, self._ground_near(middle.x, middle.y + 2)))

    def _say(self) -> None:
        def sent() -> None:
            self.speech.text, self._gui.focus = "", self.speech

        if self._view.visitor and self.addressee and (words := cleaned(self.speech.text)):
            self._actions.offer(Input.line(self._view.visitor, self.addressee, words), sent)

    def _stop_talking(self) -> None:
        self.addressee = None
        self._gui.focus = None if self._gui.focus is self.speech else self._gui.focus

    def _ground_near(self, x: float, y: float) -> Tile:
        if (int(x), int(y)) in self._mainland:
            return int(x), int(y)
        return min(self._mainland, key=lambda tile: (tile[0] + 0.5 - x) ** 2 + (tile[1] + 0.5 - y) ** 2)

    @cached_property
    def _mainland(self) -> set[Tile]:
        return Routes(self._view.setting.atlas).mainland()
