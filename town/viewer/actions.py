"""What the person watching can do to the town, and the questions that lead up to each."""

from functools import partial

from agents.clock import moment
from agents.persona import first_name
from town.runfile.inbox import Branch, Input
from town.scenario.schema import cleaned
from town.viewer.dialogs import Dialog
from town.viewer.gui import Action, Field, Gui
from town.viewer.participant import Participant
from town.viewer.view import View

NOTICE_LASTS = 6.0  # real seconds
LONGEST_NAME = 30  # characters
STRIDE = 4  # tiles that an arrow key takes a visitor


class Actions:
    def __init__(self, view: View, gui: Gui) -> None:
        self._view, self._gui = view, gui
        self.participant = Participant(view, self.notify)
        self.dialog: Dialog | None = None
        self.branch: Branch | None = None
        self.notice, self._notice_left = "", 0.0
        self.addressee: str | None = None  # whom the visitor is talking to, or about to
        self.speech = Field("Say something, and press Enter", submit=self._say)
        self._name = "Visitor"
        self._prompted: object = None  # the line after which the keyboard was last given to `speech`

    def notify(self, text: str) -> None:
        self.notice, self._notice_left = text, NOTICE_LASTS

    def tick(self, real_seconds: float) -> None:
        view = self._view
        self._notice_left -= real_seconds
        self.notice = self.notice if self._notice_left > 0 else ""
        self.participant.tick(composing=bool(self.dialog and self.dialog.holds))
        if not view.visitor:
            self._stop_talking()
        for line in view.scene.talks.values():
            if view.visitor in line.listeners and line != self._prompted and line.act != "leave":
                self._prompted = line
                self.address(line.speaker)
        if (
            view.visitor
            and not self.addressee
            and view.chronicle.status == "waiting"
            and not self.participant.pending
        ):
            talks = (
                talk
                for talk in reversed(view.chronicle.talks.all)
                if view.visitor in talk.people(view.chronicle.end)
            )
            self.addressee = next(
                (n for talk in talks for n in talk.people(view.chronicle.end) if n != view.visitor), None
            )

    def ask(self, dialog: Dialog | None) -> None:
        self.dialog, self._gui.focus = dialog, dialog.field if dialog else None

    def whisper(self) -> None:
        if (name := self._view.selected) is None:
            self.notify("Click a resident first.")
            return
        about = "They take it as their own thought. Name a place and a time, and they may go there."
        self._compose(
            f"Whisper to {first_name(name)}", about, "Whisper", Field("You have just..."), "whisper", name
        )

    def change(self, place: str, thing: str) -> None:
        about = "Say what state it is in. Whoever is in the room will notice."
        self._compose(
            f"The {thing} is...", about, "Change it", Field("on fire"), "change", f"{place}:{thing}"
        )

    def restore(self, place: str, thing: str, usual: str) -> None:
        self.offer(Input("change", f"{place}:{thing}", usual))

    def visit(self) -> None:
        if visitor := self._view.visitor:
            self.offer(Input("leave", visitor))
            return
        field = Field("Your name", LONGEST_NAME, self._name)
        about = "Click the ground to walk, and a resident to talk. The town waits for your lines."
        self._ask_for(field, "Walk in as a visitor", about, "Walk in", partial(self._enter, field))

    def walk_to(self, x: float, y: float) -> None:
        if visitor := self._view.visitor:
            self._stop_talking()
            self._view.follow(visitor)
            self.offer(Input("walk", visitor, self.participant.ground_near(x, y)))

    def walk_on(self, dx: int, dy: int) -> None:
        if figure := self._view.scene.figure(self._view.visitor):
            x, y = figure.tile
            for _ in range(STRIDE):
                x, y = (x + dx, y + dy) if self._view.setting.atlas.walkable((x + dx, y + dy)) else (x, y)
            self.walk_to(x, y)

    def address(self, name: str) -> None:
        if self._view.visitor and name in self._view.setting.looks:
            self.addressee = name
            self._gui.focus = self._gui.focus if self.dialog else self.speech

    def walk_away(self) -> None:
        if figure := self._view.scene.figure(self._view.visitor):
            self.walk_to(*figure.tile)

    def offer(self, given: Input) -> None:
        """Sends an input if the picture is of now. The past cannot change, so there it offers a fork."""
        view, now = self._view, self._view.chronicle.end
        self.ask(None)
        if self.participant.in_present or given.kind == "leave":
            self.participant.send(given)
            return
        shown, choices = f"{moment(int(view.playback.time)):%H:%M}", list[tuple[str, Action]]()
        about = "This run is not going on."
        if self.participant.live:
            about = f"The town has already reached {moment(now):%H:%M}."
            choices.append(("Catch up and do it", partial(self._catch_up, given)))
        if given.kind not in ("walk", "say"):
            about += (
                f" A fork is a new run that shares the past up to {shown}, and goes its own way from there."
            )
            choices.append((f"Fork at {shown}", partial(self._fork, given)))
        self.ask(Dialog("That moment is past", about, choices, holds=True))

    def _compose(self, title: str, about: str, verb: str, field: Field, kind: str, target: str) -> None:
        self._ask_for(field, title, about, verb, lambda: self.offer(Input(kind, target, cleaned(field.text))))

    def _ask_for(self, field: Field, title: str, about: str, verb: str, then: Action) -> None:
        field.submit = lambda: cleaned(field.text) and then()
        self.ask(Dialog(title, about, [(verb, field.submit)], field, holds=True))

    def _enter(self, field: Field) -> None:
        view, name = self._view, cleaned(field.text)
        here = [*view.setting.cast, *(figure.name for figure in view.scene.figures)]
        if first_name(name).casefold() in {first_name(each).casefold() for each in here}:
            self.notify(f"There is already someone called {first_name(name)}. Pick another name.")
            return
        self._name, middle = name, view.camera.to_map(view.camera.frame.center)
        self.offer(Input("enter", name, self.participant.ground_near(middle.x, middle.y + 2)))

    def _say(self) -> None:
        if self._view.visitor and self.addressee and (words := cleaned(self.speech.text)):
            self.offer(Input("say", self._view.visitor, f"{self.addressee}\n{words}"))
            if not self.dialog:
                self.speech.text, self._gui.focus = "", self.speech

    def _stop_talking(self) -> None:
        self.addressee = None
        self._gui.focus = None if self._gui.focus is self.speech else self._gui.focus

    def _catch_up(self, given: Input) -> None:
        self._view.playback.seek(self._view.chronicle.end)
        self.speech.text = ""
        self.offer(given)

    def _fork(self, given: Input) -> None:
        self.branch = Branch(int(self._view.playback.time), given)
