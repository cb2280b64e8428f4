"""The inspector's page of what a resident had in mind for their latest act or line."""

from itertools import groupby

from agents.core.clock import from_iso
from town.runfile.explanation import Row, decided, decisions_between, explain, latest_deed
from town.viewer.gui import Column
from town.viewer.panels.rows import note_row, when
from town.viewer.theme import BLUE, GOLD, GREEN, MUTED, RED, SMALL, TEXT
from town.viewer.view import ViewState

PROMPT_LINES = 80
VERBS = {"choose": "chooses", "attempt": "attempts", "message": "writes", "post": "posts"}  # by kind of event


class WhyPage:
    def __init__(self, view: ViewState) -> None:
        self._view = view
        self._found: Row | None = None  # of the deed that was last shown

    def draw(self, column: Column, name: str) -> None:
        view, run = self._view, self._view.heads.run
        if (event := latest_deed(run, name, view.heads.now)) is None:
            column.heading("Nothing done yet")
            return
        if self._found is None or self._found["event"]["id"] != event:
            self._found = explain(run, event)
        found, time = self._found, from_iso(self._found["event"]["time"])
        line, intention = found["line"], found["intention"]
        what = VERBS.get(found["event"]["kind"], "does")
        if line:
            what = f"{line['act']}, to {view.short_name(line['addressee'])}"
        column.heading(f"{when(time, view.scene.time)} · {what}")
        column.text(found["event"]["text"], colour=GOLD)
        for entry in found["plan"][:1] if what == "does" else ():
            column.text(f"In the day's plan: {entry['text']} ({entry['reason']})", SMALL, MUTED)
        if intention:
            column.heading(f"Meant to {intention['aim']}")
            note_row(column, view, intention["because"], intention["memory"], colour=TEXT)
        self._draw_decisions(column, "Settled by reasons", found["decisions"])
        self._draw_decisions(column, "Decided since", decisions_between(run, name, time + 1, view.heads.now))
        for heading, memories in (("Rests on", found["memories"]), ("Recalled", found["recalled"])):
            if memories:
                column.heading(heading)
            for memory in memories:
                note_row(column, view, memory["text"], memory["id"], colour=TEXT)
        for (purpose, context), calls in groupby(
            found["calls"], lambda each: (each["purpose"], each["context"])
        ):
            column.heading(f"Prompt · {purpose}")
            _draw_paragraphs(column, context, MUTED)
            _draw_replies(column, list(calls))

    def _draw_decisions(self, column: Column, heading: str, decisions: list[Row]) -> None:
        if decisions:
            column.heading(heading)
        for each in decisions:
            text = f"{when(from_iso(each['time']), self._view.scene.time)} · {decided(each)}"
            column.text(text, SMALL, GREEN if each["answer"] else RED, bold=True)
            column.text(" ".join(each["reasons"]), SMALL)
            column.y += 4


def _draw_replies(column: Column, calls: list[Row]) -> None:
    """The drafts of a line differ only in the last line of their lead."""
    _draw_paragraphs(column, calls[0]["lead"].rpartition("\n")[0], MUTED)
    for call in calls:
        column.y += 4
        lead = call["lead"].rpartition("\n")[2]
        _draw_paragraphs(column, f"{lead} → {call['reply'].strip()}".strip(), BLUE)


def _draw_paragraphs(column: Column, text: str, colour: str) -> None:
    for paragraph in filter(None, text.split("\n")):
        column.text(paragraph, SMALL, colour, lines=PROMPT_LINES)
