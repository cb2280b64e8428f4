"""One line on what is going on, which always says why when nothing moves."""

from town.viewer.actions import Actions
from town.viewer.theme import GOLD, GREEN, MUTED, RED
from town.viewer.view import ViewState


def status(view: ViewState, actions: Actions) -> tuple[str, str]:
    """The words, and their colour."""
    chronicle, live = view.chronicle, actions.participant.live
    if not chronicle.loaded:
        return "Loading the run", GOLD
    if view.playback.at_end:
        return _at_the_end(view, actions)
    if view.playback.paused or actions.dialog:
        return "Paused", GOLD
    if view.scene.all_asleep:
        return "Everyone is asleep. N skips the night", MUTED
    if not (view.scene.talks or view.scene.walking.any()):
        return "Everyone is busy where they are", MUTED
    if actions.participant.in_present:
        return "Live", GREEN
    return ("Playing. The run is further on: End catches up" if live else "Playing"), MUTED


def _at_the_end(view: ViewState, actions: Actions) -> tuple[str, str]:
    chronicle, participant = view.chronicle, actions.participant
    if chronicle.status == "finished":
        return "Finished", GREEN
    if chronicle.status == "stopped":
        return f"Stopped. {chronicle.cause or 'It can be resumed.'}", RED
    if not participant.live:
        return "Stopped without a word, as by a kill. 'town resume' goes on", RED
    if chronicle.status == "loading":
        return "Loading: the residents are going over their past", GOLD
    if participant.awaited:
        return "Waiting for you to speak", GOLD
    if chronicle.status == "waiting" and not participant.pending:
        return f"Waiting for {chronicle.cause or 'someone'} at another window", GOLD
    return "Paused" if view.playback.paused else "The residents are thinking", GOLD
