"""A member's side of a procedure: write a document, have it checked, hand it on, and do the work.

Each paper is first made ready in private, and then reaches each reader in person or by the notice board.
"""

from typing import Any

from agents.cognition.perception import take_in
from agents.core.clock import MINUTE
from agents.core.dealings import BOARD, Dealing
from agents.core.errand import Errand
from agents.core.intentions import Do, Go, Outcome, Thought
from agents.core.questions import REACTION, Choose
from agents.core.talk import Exchange, Meaning
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.institutions.affair import Affair
from agents.institutions.procedure import Entries, Field, Procedure, ProcedureStep
from agents.mind import Mind, Surroundings, Timetable
from agents.prompts import institutions as prompts
from agents.prompts.templates import filled

MOST_RETURNS = 3  # after which a document goes on, marked as flawed
A_MOMENT = MINUTE
BOARD_EVERY = 30 * MINUTE  # for someone who is waiting for a paper


class Membership(Affair):
    def __init__(self, mind: Mind, procedure: Procedure) -> None:
        super().__init__(mind, procedure.name)
        self._procedure = procedure
        self._duties = [step for step in procedure.steps if self.me in (step.author, step.checker)]

    def begin(self) -> None:
        for place in self._procedure.places:
            self.mind[Surroundings].learn(place)
        for meeting in self._procedure.meetings:
            self.expect(f"a meeting of {self.matter}", *meeting)

    def attend(self) -> Thought[bool]:
        if not self._at_work():
            return False
        for step in self._duties:
            if (yield from self._advance(step)):
                return True
        owed = [name for _, name in self._owed()]
        if present := [name for name in owed if name in self.mind[Surroundings].in_sight]:
            return (yield from self._go_up_to(present))
        last = max((each.time for each in self.dealings("read", by=self.me)), default=self._procedure.start)
        wanted = owed or (any(map(self._awaits, self._duties)) and not self.mind.within(BOARD_EVERY, last))
        if not (wanted and (board := self._procedure.board) and self.may_approach(BOARD)):
            return False
        place, _, thing = board.rpartition(":")
        if self.mind[Surroundings].here == place:
            arrived = (yield Go(place, thing, self.mind.now + BOARD_EVERY)) is not Outcome.INTERRUPTED
            return not arrived or (yield from self.approach(BOARD, tool=True))
        return self.visit(place, thing, f"going to the {thing}")

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        """Papers are read and written there and then, so that a meeting gets through its business."""
        for step in self._duties if self._at_work() and not exchange.floor else ():
            while not (step.get or step.store) and (yield from self._advance(step)):
                pass
        at_board = not exchange.company and exchange.tool == self.matter
        owed = [] if exchange.floor else self._owed()
        if due := [(paper, name) for paper, name in owed if at_board or name in exchange.company]:
            paper, name = due[0]
            terms = {**paper.terms, "readers": [each for same, each in due if same is paper]}
            handing = self.dealing("paper", **terms)
            return Meaning("hand", BOARD if at_board else name, dealing=handing, words=paper["text"])
        question = self.phrase(prompts.ANY_NEWS)
        if at_board and all(line.text != question for line in exchange.lines):
            return Meaning("ask", BOARD, dealing=self.dealing("read"), words=question)
        return None

    def _go_up_to(self, readers: list[str]) -> Thought[bool]:
        """Someone who is busy is waited for."""
        if free := [name for name in readers if self.may_approach(name, A_MOMENT)]:
            return (yield from self.approach(free[0]))
        if self.mind[Timetable].pressed():
            return False
        yield Do("waiting to hand over a paper", "waiting", self.mind.now + A_MOMENT)
        return True

    def _at_work(self) -> bool:
        return self._procedure.start <= self.mind.now < self._procedure.end

    def _papers(self, step: ProcedureStep, stage: str) -> list[Dealing]:
        """One for each round, whether the resident made it or was given it."""
        found = self.dealings("ready", "paper", document=step.document, stage=stage)
        return list({each["round"]: each for each in found}.values())

    def _owed(self) -> list[tuple[Dealing, str]]:
        def handed(paper: Dealing, name: str) -> bool:
            same = {key: paper[key] for key in ("document", "stage", "round")}
            return any(name in each["readers"] for each in self.dealings("paper", by=self.me, **same))

        return [
            (each, name)
            for each in self.dealings("ready")
            for name in each["readers"]
            if not handed(each, name)
        ]

    def _inputs(self, step: ProcedureStep) -> Entries | None:
        """Each document carries the entries of those that it rests on. None until all have come."""
        steps = {each.document: each for each in self._procedure.steps}
        finals = [self._papers(steps[name], "final") for name in step.needs]
        return {k: v for final in finals for k, v in final[0]["entries"].items()} if all(finals) else None

    def _awaits(self, step: ProcedureStep) -> bool:
        mine = step.author == self.me and step.checker in (None, self.me)
        return not self._papers(step, "final") and not (mine and self._inputs(step) is not None)

    def _advance(self, step: ProcedureStep) -> Thought[bool]:
        drafts, returns = self._papers(step, "draft"), self._papers(step, "returned")
        if self._papers(step, "final"):
            return False
        if len(drafts) > len(returns):
            if (step.checker or step.author) == self.me:
                self._vet(step, drafts[-1])
            return (step.checker or step.author) == self.me
        if step.author != self.me or (inputs := self._inputs(step)) is None:
            return False
        if self._work_left(step, inputs):
            return False
        counting = any(each.count for each in step.fields)
        if counting and (store := step.store) and self.mind[Surroundings].here != store.place:
            return self.visit(store.place, store.thing, f"inspecting the {store.thing}")
        entries = dict(inputs)
        for field in step.fields:
            entries[field.name] = yield from self._entry(step, field, entries, returns)
        done = not any(
            each["memory"] in self.mind[Agenda].failed
            for each in self.dealings("work", document=step.document)
        )
        text = self._written(step, entries, done)
        checker = [name for name in (step.checker,) if name and name != self.me]
        text = self.phrase(prompts.SUBMITTING, document=text) if checker else text
        self._ready(step, "draft", len(drafts), text, checker, entries=entries, done=done)
        return True

    def _work_left(self, step: ProcedureStep, inputs: Entries) -> bool:
        """Sets about any errand, and says whether it is still going on."""
        mind = self.mind
        wants = {item: self._procedure.worth(count, inputs) for item, count in step.get.items()}
        if not (wants := {item: count for item, count in wants.items() if count > 0}):
            return False
        if not self.dealings("work", document=step.document):
            target = (step.store.place, step.store.thing) if step.store else (None, None)
            if step.store:
                mind[Beliefs].learn_of(step.store)
            errand = mind[Agenda].take_on(
                Errand(wants, mind.now, self._procedure.end, None, *target), (), mind.now
            )
            self.resolve("work", f"To {errand.text}.", document=step.document, memory=errand.memory)
        (work,) = self.dealings("work", document=step.document)
        return any(each.memory == work["memory"] for each in self.mind[Agenda].waiting)

    def _entry(
        self, step: ProcedureStep, field: Field, entries: Entries, returns: list[Dealing]
    ) -> Thought[str]:
        """A redraft changes only the fields at fault, and to something that has not been sent back."""
        mind = self.mind
        if field.formula:
            return str(self._procedure.worth(field.formula, entries))
        if field.count and step.store:
            return str(self.mind[Beliefs].contents.get(step.store.address, {}).get(field.count, 0))
        if returns and field.name not in returns[-1]["wrong"]:
            return str(returns[-1]["entries"][field.name])
        if field.first and not returns:
            return field.first
        rejected = [each["entries"][field.name] for each in returns if field.name in each["wrong"]]
        if len(options := [each for each in field.choices if each not in rejected] or [*field.choices]) == 1:
            return options[0]
        values = {"document": step.document, "organisation": self.matter, "question": field.ask}
        known = ". ".join(f"{name}: {text}" for name, text in entries.items())
        faults = returns[-1]["text"] if returns else ""
        prompt = mind.book.fill(
            prompts.ENTRY, known=known, faults=faults, options=", ".join(mind.shuffled(options)), **values
        )
        return (yield Choose(prompts.ENTRY.name, prompt, tuple(options), REACTION)) or options[0]

    def _vet(self, step: ProcedureStep, draft: Dealing) -> None:
        mind, procedure, entries = self.mind, self._procedure, draft["entries"]
        method: Any = (own := mind.method_with("vet")) and own.hooks
        failed = method.vet(procedure, step, entries) if method else procedure.failed_checks(step, entries)
        faults, phrase = " ".join(filled(check.otherwise, entries) for check in failed), self.phrase
        behind = {name for check in failed for name in procedure.behind(check.rule)}
        at_fault = [field.name for field in step.fields if field.choices and field.name in behind]
        if at_fault and draft["round"] < MOST_RETURNS:
            text = phrase(prompts.RETURNING, document=step.document, faults=faults)
            self._ready(
                step, "returned", draft["round"], text, [step.author], entries=entries, wrong=at_fault
            )
            return
        text, sound = self._written(step, entries, draft["done"]), draft["done"] and not failed
        text = phrase(prompts.FLAWED, document=text, faults=faults).strip() if failed else text
        readers = [step.author, *procedure.readers(step)]
        self._ready(step, "final", draft["round"], text, readers, entries=entries, sound=sound)
        if step.announce and sound:
            memory = take_in(mind, filled(step.announce, entries), "whisper")
            mind[Agenda].mark_provided(memory.id)

    def _ready(
        self, step: ProcedureStep, stage: str, round_: int, text: str, readers: list[str], **terms: Any
    ) -> None:
        others = [name for name in dict.fromkeys(readers) if name != self.me]
        terms |= {"document": step.document, "stage": stage, "round": round_, "readers": others, "text": text}
        self.resolve("ready", text, **terms)

    def _written(self, step: ProcedureStep, entries: Entries, done: bool) -> str:
        said = [f"{field.name.replace('_', ' ')} {entries[field.name]}" for field in step.fields]
        wording = prompts.WORK_FAILED if not done else prompts.DOCUMENT if said else prompts.WORK_DONE
        return self.phrase(wording, document=step.document, entries=", ".join(said))
