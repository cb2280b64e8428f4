"""A member's side of a meeting: proposing, agreeing, objecting, chairing and voting."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.core.appointment import Appointment
from agents.core.dealings import BALLOT_BOX, Dealing
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.places import Place
from agents.core.questions import AT_ONCE, Choose
from agents.core.talk import Exchange, Meaning
from agents.core.text import as_sentence
from agents.institutions.affair import Affair, Dealings
from agents.language.appointments import appointments_in
from agents.language.grammar import i_as_name
from agents.mind import Cue, Mind, News, Secrets, context_for
from agents.planning.appointments import Appointments
from agents.prompts import institutions as prompts
from agents.prompts.templates import Template
from memory.records import Memory

BEARS_ON = 0.4  # cosine similarity at which a memory is given as a reason


@dataclass(frozen=True)
class MeetingNotice:
    """What members are told of a meeting beforehand."""

    name: str
    question: str
    options: tuple[str, ...]
    members: frozenset[str]
    place: Place
    start: int
    end: int
    ballot: bool = False
    first: str | None = None  # the proposal that the chair brings


class Meeting(Affair):
    def __init__(self, mind: Mind, notice: MeetingNotice, backs: str | None = None) -> None:
        """`backs` is the option that the resident campaigns for."""
        super().__init__(mind, notice.name)
        self._notice, self._backs = notice, backs

    def begin(self) -> None:
        notice = self._notice
        self.expect(notice.name, notice.place, notice.start, notice.end)

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        if (floor := exchange.floor) is None or floor.matter != self.matter:
            return None
        notice, phrase, to = self._notice, self.phrase, floor.to
        match floor.phase:
            case "open":
                options = "; ".join(notice.options)
                words = phrase(
                    prompts.OPENING, meeting=notice.name, question=notice.question, options=options
                )
                return Meaning("greet", to, dealing=self.dealing("open"), words=words)
            case "talk":
                return (yield from self._speak_up(to) if notice.ballot else self._weigh_in(to))
            case "put":
                return (
                    self._proposal(to, self._current()) if self._current() else (yield from self._propose(to))
                )
            case "settle":
                agreed = {each.by for each in self.dealings("propose", "agree", option=self._current())}
                return self._decision(to) if agreed >= {self.me, *exchange.company} & notice.members else None
            case "close" if notice.ballot:
                return Meaning(
                    "decide", to, dealing=self.dealing("ballot"), words=phrase(prompts.TO_THE_VOTE)
                )
            case "close":
                return self._decision(to)
            case "vote":
                vote = self.dealing("vote", option=(yield from self._vote()))
                return Meaning("vote", BALLOT_BOX, dealing=vote, hushed=True, words=phrase(prompts.VOTED))
            case "count":
                return Meaning("ask", BALLOT_BOX, dealing=self.dealing("count"), words=phrase(prompts.COUNT))

    def learn(self, dealing: Dealing) -> None:
        """A decision with a time and a place enters its backers' plans. Others make up their minds."""
        if (dealing.matter, dealing.kind) != (self.matter, "decide") or (option := dealing["option"]) is None:
            return
        mind, text = self.mind, self._decided(option)
        if not self._appointment_in(option) or not (
            heard := [m for m in mind.stream if m.created == mind.now]
        ):
            return
        appointment = mind[Appointments].learn_from(
            heard[-1], text, None if dealing.by == self.me else self._chair()
        )
        if (
            appointment
            and appointment.standing == "open"
            and self.dealings("propose", "agree", "vote", by=self.me, option=option)
        ):
            mind[Appointments].settle(appointment, "accepted")

    def _chair(self) -> str:
        return next((each.by for each in self.dealings("open", "ballot", "decide")), BALLOT_BOX)

    def _current(self) -> str | None:
        """The last proposal, unless someone has objected to it."""
        proposed = [each["option"] for each in self.dealings("propose")][-1:]
        return next((option for option in proposed if not self.dealings("object", option=option)), None)

    def _weigh_in(self, to: str) -> Thought[Meaning | None]:
        option = self._current()
        if option is None:
            return (yield from self._propose(to))
        if self.dealings("propose", "agree", by=self.me, option=option):
            return None
        proposer, objection = self.dealings("propose")[-1].by, self.dealing("object", option=option)
        if self._clashes(option):  # with what is nobody else's business
            return Meaning("object", proposer, self.phrase(prompts.CLASH), dealing=objection)
        values = {"other": first_name(proposer), "option": option}
        if (
            self._appointment_in(option)
            or (yield from self._ask(prompts.STANCE, ("agree", "object"), [option], **values)) == "agree"
        ):
            return Meaning("agree", proposer, dealing=self.dealing("agree", option=option))
        return Meaning("object", proposer, self.phrase(prompts.OPPOSITION, option=option), dealing=objection)

    def _propose(self, to: str) -> Thought[Meaning | None]:
        notice = self._notice
        if notice.first and not (self.dealings("propose") or self._clashes(notice.first)):
            return self._proposal(to, notice.first)
        live = [o for o in notice.options if not (self.dealings("object", option=o) or self._clashes(o))]
        if self._backs in live:
            return self._proposal(to, self._backs)
        chosen = (
            (yield from self._ask(prompts.FAVOUR, live, [notice.question]))
            if live[1:]
            else next(iter(live), None)
        )
        return self._proposal(to, chosen)

    def _proposal(self, to: str, option: str | None) -> Meaning | None:
        fact = self.phrase(prompts.PROPOSAL, option=option)
        return (
            Meaning("propose", to, fact, dealing=self.dealing("propose", option=option)) if option else None
        )

    def _speak_up(self, to: str) -> Thought[Meaning | None]:
        """Before a ballot, nobody has to say where they stand. One who does may give a reason."""
        if self.dealings("propose", by=self.me):
            return None
        if (
            not self._backs
            and (yield from self._ask(prompts.SPEAK_UP, ("speak up", "keep quiet"), ())) != "speak up"
        ):
            return None
        if (option := (yield from self._vote())) is None:
            return None
        stand = self.phrase(prompts.STANDING if option == self.me else prompts.SUPPORT, option=option)
        dealing = self.dealing("propose", option=option)
        if reason := self._reason_for(option):
            return Meaning(
                "propose", to, "", reason.id, dealing, words=f"{self.mind[News].own_words(reason)} {stand}"
            )
        return Meaning("propose", to, stand, dealing=dealing)

    def _reason_for(self, option: str) -> Memory | None:
        """A point of their own campaign, or else news that bears on it, but no secret or appointment."""
        mind = self.mind
        launches = (
            each for each in mind[Dealings].known if each.kind == "launch" and each["meeting"] == self.matter
        )
        points = [point for each in launches for point in each["points"]]
        among = [each for each in mind[News].tellable() if not mind[Secrets].hides(each)]
        among = [each for each in among if each in points] if option == self._backs else among
        for note in mind.recall("dealing", f"why {option} is a good choice", 1, among):
            if (
                option == self._backs
                or mind.similarity.to_each(option, [mind[News].own_words(note)])[0] >= BEARS_ON
            ):
                return note
        return None

    def _vote(self) -> Thought[str | None]:
        options = [each for each in self._notice.options if not self._clashes(each)] or self._notice.options
        if self._backs or not options[1:]:
            return self._backs or options[0]
        return (yield from self._ask(prompts.VOTE, options, options))

    def _decision(self, to: str) -> Meaning:
        """Short of agreement, a time must suit as many as it can, and anything else goes by its backers."""

        def standing(option: str) -> tuple[int, int]:
            backers, against = (
                len({each.by for each in self.dealings(*kinds, option=option)} & self._notice.members)
                for kinds in (("propose", "agree"), ("object",))
            )
            against += self._clashes(option)
            return (-against, backers) if self._appointment_in(option) else (backers - against, backers)

        option = max(self._notice.options, key=standing)
        memory = self.mind.remember(text := self._decided(option), "observation")
        self.mind[News].keep(memory, text)
        return Meaning("decide", to, text, memory.id, self.dealing("decide", option=option))

    def _decided(self, option: str) -> str:
        return as_sentence(self.phrase(prompts.DECISION, meeting=self.matter, option=option))

    def _appointment_in(self, option: str) -> Appointment | None:
        marked = self.mind.marks.note(option)
        return next(iter(appointments_in(marked, self._notice.start, self.mind.directory, None)), None)

    def _clashes(self, option: str) -> bool:
        proposed = self._appointment_in(option)
        return bool(proposed and self.mind[Appointments].promised_during(proposed.start, proposed.end))

    def _ask(
        self, template: Template, options: Sequence[str], subjects: Sequence[str], **values: str
    ) -> Thought[str | None]:
        """With what the resident knows of each subject, thinks of each person in it, and has said of it."""
        mind, notes, pledges = self.mind, list[str](), self.pledges(self.matter)
        shuffled = mind.dice("order").sample(sorted(subjects), len(subjects))
        for subject in shuffled:
            for known in mind.recall("dealing", subject, 1, mind[News].texts):
                notes += map(mind[News].narrated, (known, *self.concerns(mind[News].own_words(known), 1)))
            for name in mind.others_in(subject) or [""]:
                notes += context_for(mind, Cue("dealing", name)).lines
        notes += [pledges[subject] for subject in shuffled if subject in pledges]
        for spoken in self.dealings("propose", by=self.me) if self._notice.ballot else ():
            notes.append(i_as_name(self.phrase(prompts.SUPPORT, option=spoken["option"]), mind.persona.first))
        on_the_agenda = template in (prompts.FAVOUR, prompts.VOTE)
        values |= {
            "notes": " ".join(dict.fromkeys(filter(None, notes))),
            "question": self._notice.question,
            "options": "; ".join(mind.shuffled(options)) if on_the_agenda else mind.either(*options),
        }
        chosen: str | None = yield Choose(
            template.name, mind.book.fill(template, **values), tuple(options), AT_ONCE
        )
        return chosen
