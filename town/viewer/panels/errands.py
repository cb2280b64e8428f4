"""What a resident carries and believes to be where, and their errands with the thinking behind each."""

from functools import partial

from agents.core.places import building_of
from town.runfile.errands import RecordedThought, beliefs_at, errands_at, holdings_at, searches_at
from town.viewer.gui import Column
from town.viewer.panels.rows import when
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, GREEN, MUTED, RED, RULE, SMALL, TEXT
from town.viewer.view import ViewState

STANDINGS = {"begun": GOLD, "done": GREEN, "failed": RED}
KINDS = {"failure": RED, "step": TEXT, "outcome": TEXT, "chosen": GOLD, "weighed": MUTED, "plan": MUTED}
SHOWN = 12  # errands, the latest
INDENT = 10  # pixels


def draw_errands(view: ViewState, column: Column, name: str) -> None:
    assert view.setting.rules
    run, now, wares = view.heads.run, view.heads.now, view.setting.rules.wares
    column.heading("Carries")
    column.text(wares.tallied(holdings_at(run, now, name)))
    for errand in errands_at(run, now, name)[::-1][:SHOWN]:
        column.y += 8
        words = written(errand.text[:1].upper() + errand.text[1:], bold=True, width=column.width, lines=2)
        box = column.row(words.height + 26, f"errand {errand.memory}", partial(view.pick, errand.memory))
        facts = f"{errand.standing} {when(errand.time, now)} · due {when(errand.due, now)}"
        colour = STANDINGS.get(errand.standing, MUTED)
        column.gui.screen.blit(written(facts, SMALL, colour, bold=True, width=box.width), box.move(0, 4))
        column.gui.screen.blit(words, box.move(0, 21))
        for thought in errand.thoughts:
            _draw_thought(column, thought, 0)
    for _, search in searches_at(run, now, name)[::-1][:SHOWN]:
        column.heading(f"Thought ahead at {when(search.time, now)}")
        _draw_thought(column, search, 0)
    if beliefs := beliefs_at(run, now, name):
        column.heading("Last saw")
    for store, goods in beliefs.items():
        where = f"{building_of(store)}, {store.rpartition(':')[2]}"
        column.text(f"{where}: {wares.tallied(goods)}", SMALL, MUTED)


def _draw_thought(column: Column, thought: RecordedThought, depth: int) -> None:
    indent, top = min(INDENT * depth, column.width // 2), column.y
    label = "Plan: " if thought.kind == "plan" else ""
    if thought.method and not depth:
        label = f"{thought.method}, {thought.kind}: "
    if thought.value is not None:
        label += f"{thought.value:.2f}{f' ×{thought.visits}' if thought.visits else ''}  "
    colour = KINDS.get(thought.kind, BLUE)
    words = written(f"{label}{thought.text}", SMALL, colour, width=column.width - indent, lines=6)
    column.gui.screen.blit(words, column.row(words.height + 4).move(indent, 0))
    for branch in thought.branches:
        _draw_thought(column, branch, depth + 1)
    if depth:
        rule = column.box.clip(column.left + indent - 6, top + 2, 1, column.y - top - 6)
        column.gui.screen.fill(RULE, rule)
