"""Doing something to the town: the questions that lead up to an input, and where it then goes."""

from collections.abc import Callable
from functools import partial

from agents.core.clock import moment
from agents.core.persona import first_name
from town.runfile.inbox import Branch, Input
from town.scenario.fields import cleaned
from town.viewer.dialogs import Dialog
from town.viewer.gui import Action, Gui, TextField
from town.viewer.participant import Participant
from town.viewer.view import ViewState

NOTICE_LASTS = 6.0  # real seconds


class Actions:
    def __init__(self, view: ViewState, gui: Gui) -> None:
        self._view, self._gui = view, gui
        self.participant = Participant(view, self.notify)
        self.dialog: Dialog | None = None
        self.branch: Branch | None = None
        self.notice, self._notice_left = "", 0.0
        self._drafts: dict[str, TextField] = {}  # by target; what was typed is kept until it is sent

    def notify(self, text: str) -> None:
        self.notice, self._notice_left = text, NOTICE_LASTS

    def tick(self, real_seconds: float) -> None:
        self._notice_left -= 0 if self.participant.pending else real_seconds
        self.notice = self.notice if self._notice_left > 0 else ""
        self.participant.tick(composing=bool(self.dialog and self.dialog.holds))

    def ask(self, dialog: Dialog | None) -> None:
        self.dialog, self._gui.focus = dialog, dialog.field if dialog else None

    def ask_for(
        self, field: TextField, title: str, about: str, verb: str, then: Callable[[str], object]
    ) -> None:
        field.submit = lambda: cleaned(field.text) and then(cleaned(field.text))
        self.ask(Dialog(title, about, [(verb, field.submit)], field, holds=True))

    def whisper(self) -> None:
        if (name := self._view.selected) not in self._view.setting.looks or name is None:
            self.notify("Click a resident first.")
            return
        about = "They take it as their own thought. Name a place and a time, and they may go there."
        field = self._drafts.setdefault(name, TextField("You have just..."))
        send = partial(self._offer, "whisper", name)
        self.ask_for(field, f"Whisper to {first_name(name)}", about, "Whisper", send)

    def change(self) -> None:
        if not self._view.thing:
            self.notify("Click a thing first, such as a stove.")
            return
        place, thing = self._view.thing
        about, address = "Say what state it is in. Whoever is in the room will notice.", f"{place}:{thing}"
        field = self._drafts.setdefault(address, TextField("on fire"))
        self.ask_for(field, f"The {thing} is...", about, "Change it", partial(self._offer, "change", address))

    def restore(self, place: str, thing: str, usual: str) -> None:
        self._offer("change", f"{place}:{thing}", usual)

    def offer(self, given: Input, sent: Action = lambda: None) -> None:
        """Sends an input if the picture is of now. The past cannot change, so there it offers a fork."""
        view, now = self._view, self._view.chronicle.end
        self.ask(None)
        if self.participant.in_present or given.kind == "leave":
            self.participant.send(given)
            sent()
            return
        shown, choices = f"{moment(int(view.playback.time)):%H:%M}", list[tuple[str, Action]]()
        about = "This run is not going on."
        if self.participant.live:
            about = f"The town has already reached {moment(now):%H:%M}."
            choices.append(("Catch up and do it", partial(self._catch_up, given, sent)))
        if given.kind not in ("walk", "say"):
            about += f" A fork is a new run that shares the past up to {shown}, and then goes its own way."
            choices.append((f"Fork at {shown}", partial(self._fork, given)))
        self.ask(Dialog("That moment is past", about, choices, holds=True))

    def _offer(self, kind: str, target: str, text: str) -> None:
        def sent() -> None:
            self._drafts.pop(target, None)
            self.notify("Sent. It takes effect as soon as the town moves on.")

        self.offer(Input(kind, target, text), sent)

    def _catch_up(self, given: Input, sent: Action) -> None:
        self._view.catch_up()
        self.offer(given, sent)

    def _fork(self, given: Input) -> None:
        self.branch = Branch(int(self._view.playback.time), given)
