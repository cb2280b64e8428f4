"""What comes to mind for a prompt: memories, and whatever of the persona had no room at its top."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.language.quoting import as_heard, is_retelling
from agents.mind.claims import Claims
from agents.mind.context import Cue, Section
from agents.mind.faculty import Faculty
from agents.mind.news import News
from agents.mind.secrets import Secrets

SPARE = 3  # memories recalled besides those there is room for, since some will be beside the point
PLEASANTRIES = ("greet", "leave")  # in which a small model takes news of anyone for news of the listener


@dataclass
class Recollection(Faculty):
    name = "recollection"

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        if not cue.subject:
            return
        mind, detail = self.mind, self.mind.detail
        recalled = mind.recall(cue.purpose, cue.subject, detail.memories + SPARE, self._open_to(cue))
        texts = {each.text: mind[News].narrated(each) for each in recalled}
        texts |= {each: each for each in (mind[Claims].public_book if cue.aloud else mind.book).left_out}
        if cue.purpose in PLEASANTRIES and not detail.free_hand:
            texts = {key: text for key, text in texts.items() if {*mind.others_in(text)} <= {cue.other}}
        fits = zip(
            mind.similarity.to_each(cue.subject, [*texts]) if texts else (), texts.values(), strict=True
        )
        for fit, text in sorted(fits)[-detail.memories :]:
            if fit >= detail.relevance:
                yield Section.RECALLED, text

    def _open_to(self, cue: Cue) -> list[int]:
        """A plan draws only on claims, or each day would be planned from the sights of the last."""
        mind = self.mind
        if cue.purpose == "plan":
            done_with = mind[Claims].to_say | mind[Claims].spent
            return [each for each in mind[Claims].known if each not in done_with]
        shown = {
            as_heard(line.speaker, line.text, mind.book.foreign)
            for line in (cue.talk or ())[-mind.detail.lines :]
        }
        hides = mind[Secrets].hides
        return [
            each.id
            for each in mind.stream
            if not (each.text in shown or is_retelling(each) or (cue.aloud and hides(each.id)))
        ]
