"""GDP-Zero (Yu et al., 2023): open-loop tree search over dialogue acts, against an imagined listener.

A node is a sequence of acts, whose first has up to three wordings. The listener is as the
speaker knows them.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from agents.core.errand import Note
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.questions import Rate
from agents.institutions.pitch import TOLD, Appeal, Pitch, consent, reaction
from agents.language.quoting import quoted
from agents.methods.search import Node, record, tree_search
from agents.mind import Cue, News, Section, context_for
from agents.prompts import institutions as prompts

WORDINGS, MOST_SIMULATIONS = 3, 20
A_THOUGHT = 1  # simulated seconds for each imagined question, since someone is waiting
IMAGINING = "imagining"  # the purpose of those that stand in for the listener
Acts = tuple[str, ...]


@dataclass
class _Imagined:
    first: Appeal
    heard: list[str]
    view: str  # of the listener
    value: float = 0.0  # the best that it has led to
    then: "dict[str, list[_Imagined]]" = field(default_factory=dict)  # by the next act


class GdpZero:
    calls = 60

    def persuade(self, pitch: Pitch, calls: int, goal: int) -> Thought[Appeal]:
        """Plays the most visited act, in the wording that did best."""
        search = _Search(pitch)
        simulations = min(max(calls // (1 + 2 * pitch.appeals + 1), 1), MOST_SIMULATIONS)
        branching, depth = len(prompts.TACTICS), pitch.appeals + 1
        best = yield from tree_search(
            Acts(), simulations, branching, depth, search.propose, search.value, open_loop=True
        )
        title = Note(goal, "gdp-zero", "search", f"How to get {first_name(pitch.other)} to {pitch.wish}")
        record(pitch.mind.journal, title, best, search.told)
        return max(search.wordings[best.state], key=lambda each: each.value).first


class _Search:
    def __init__(self, pitch: Pitch) -> None:
        self._pitch, self._mind = pitch, pitch.mind
        self.wordings: defaultdict[Acts, list[_Imagined]] = defaultdict(list)
        self._openings: defaultdict[str, list[_Imagined]] = defaultdict(list)
        news, mind = pitch.mind[News], pitch.mind
        known = (
            mind.stream[each] for each, text in news.texts.items() if pitch.other in mind.others_in(text)
        )
        self._known = [news.narrated(each) for each in known if each.kind != "speech"]
        standing = context_for(mind, Cue("dealing", pitch.other)).sections[Section.OTHER]
        self._standing = [line for line in standing if line not in self._known]

    def propose(self, acts: Acts, tried: list[Acts]) -> Thought[Acts | None]:
        if not (left := [each for each in self._pitch.tactics(acts) if (*acts, each) not in tried]):
            return None
        heard = self.wordings[acts][-1].heard if acts else self._pitch.heard
        return (*acts, (yield from self._pitch.pick(left, heard, 1.0, A_THOUGHT)))

    def value(self, acts: Acts) -> Thought[float]:
        path: list[_Imagined] = []
        for length, act in enumerate(acts, 1):
            # A later line follows from the very words before it, and has one wording after those.
            known = path[-1].then.setdefault(act, []) if path else self._openings[act]
            if len(known) < (1 if path or act == "request" else WORDINGS):
                wordings = self.wordings[acts[:length]]
                known.append((yield from self._imagine(act, path, len(wordings))))
                wordings.append(known[-1])
                path.append(known[-1])
            else:
                path.append(max(known, key=lambda each: each.value))
        talk = " ".join([path[-1].view, *path[-1].heard[-TOLD:]]).strip()
        prompt = self._mind.book.fill(prompts.INCLINATION)
        ratings = yield Rate(prompts.INCLINATION.name, prompt, prompts.INCLINATION_SCALE, (talk,), A_THOUGHT)
        value: float = (ratings[0] - 1) / 9 if ratings else 0.5
        for each in path:
            each.value = max(each.value, value)
        return value

    def told(self, node: Node[Acts]) -> str:
        best = max(self.wordings[node.state], key=lambda each: each.value)
        return f"{node.state[-1]}: {' '.join(best.heard[-2:])}"

    def _imagine(self, tactic: str, path: list[_Imagined], variant: int) -> Thought[_Imagined]:
        pitch, mind, other = self._pitch, self._mind, first_name(self._pitch.other)
        heard = path[-1].heard if path else pitch.heard
        appeal = yield from pitch.worded(tactic, heard, variant, A_THOUGHT)
        heard = [*heard, quoted(mind.persona.name, appeal.words)]
        values = {"name": other, "notes": "", "heard": "\n".join(heard[-TOLD:])}
        view = self._view(" ".join(heard[-TOLD:]))
        values |= dict.fromkeys(("persona", "portrait"), view)
        if tactic == "request":
            values |= {"other": mind.persona.first, "wish": pitch.wish}
            agrees = yield from consent(mind, IMAGINING, pitch.vote, A_THOUGHT, **values)
            response = "agrees" if agrees else "refuses"
        else:
            response = yield from reaction(mind, IMAGINING, A_THOUGHT, **values)
        return _Imagined(path[0].first if path else appeal, [*heard, f"{other} {response}."], view)

    def _view(self, talk: str) -> str:
        """As a real listener recalls what bears on the talk, so the speaker recalls that about them."""
        if not self._known:
            return " ".join(self._standing)
        fits = [round(fit, 4) for fit in self._mind.similarity.to_each(talk, self._known)]
        return " ".join([*self._standing, self._known[fits.index(max(fits))]])
