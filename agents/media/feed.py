"""Reads the feed in free time, likes, answers and follows, and posts something of their own."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from agents.cognition.regard import believes
from agents.conversation.speaking import worded
from agents.conversation.topics import NEWS_CUE
from agents.core.clock import DAY, MINUTE
from agents.core.intentions import Do, Engage, Read, Send, Thought
from agents.core.messages import EVERYONE, Message
from agents.core.percepts import Claim, Forgotten, Percept, View
from agents.core.persona import first_name
from agents.core.talk import Exchange, Meaning
from agents.language.quoting import as_told
from agents.media.messaging import is_at_leisure, taken_in
from agents.mind import Claims, Cue, Faculty, News, Proposal, Secrets, Ties, Urgency
from agents.mind.grounds import grounds_for
from agents.mind.judging import Leaning, decide, forecast
from agents.planning.appointments import Appointments
from agents.planning.attending import describe
from agents.prompts import actions as prompts
from agents.prompts import forecasts
from memory.records import Memory

READING = "reading the feed"
STAYS = 5 * MINUTE
ON_TOPIC = 0.3  # cosine similarity
WORTH_POSTING = 4  # importance
CANDIDATES = 4  # memories recalled for a post
INCLINED = 3.0  # the leaning to agree that the clearest forecast gives
FOLLOW_AT = 2  # posts liked, less those disagreed with. As many the other way, and they stop following.


@dataclass
class Feed(Faculty):
    name = "feed"
    looked: int | None = None
    posted: dict[int, int] = field(default_factory=dict)  # when, by memory
    regard: dict[str, int] = field(default_factory=dict)  # by author, as for `FOLLOW_AT`
    views: list[int] = field(default_factory=list)  # memories of being persuaded

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Forgotten):
            self.posted = {n: time for n, time in self.posted.items() if n not in percept.memories}

    def relies_on(self) -> Iterable[int | None]:
        return self.views[-CANDIDATES:]

    def propose(self, view: View, look_again: int) -> Proposal | None:
        mind, habits = self.mind, self.mind.settings.feed
        due = habits and view.place and not mind.within(habits.every, self.looked) and is_at_leisure(mind)
        return Proposal(Urgency.PLAN + 1, self._browse(habits.topic)) if habits and due else None

    def _browse(self, topic: str) -> Thought[bool]:
        mind, self.looked = self.mind, self.mind.now
        posts: list[Message] = yield Read(feed=True)
        exchanges, answered = [taken_in(mind, each.line) for each in posts], False
        yield from mind[Claims].understand()
        for post, exchange in zip(posts, exchanges, strict=True):
            meaning = yield from self._weigh(post, exchange, topic)
            if meaning and not (answered or post.depth):
                answered = True
                yield from self._post(exchange, meaning, post)
        if meaning := self._something_to_post(topic):
            yield from self._post(Exchange([], []), meaning)
        yield Do(READING, READING, mind.now + STAYS)
        return True

    def _weigh(self, post: Message, exchange: Exchange, topic: str) -> Thought[Meaning | None]:
        """Gives what they would say to it."""
        mind, author = self.mind, post.line.speaker
        if (invitation := exchange.invitation) and invitation in mind[Appointments].known:
            if invitation.standing == "open":
                yield from mind[Appointments].decide(invitation)
            return Meaning("accept", author) if invitation.going else None
        if (claim := exchange.news) is None:
            return None
        if not (topic and mind.similarity.to_each(topic, [claim.text])[0] >= ON_TOPIC):
            if mind[Ties][author].goodwill > 0:
                yield from self._regard(post, 1)
            return None if believes(mind, author) else Meaning("dispute", author)
        cue = Cue("agree", author, notes=[mind[Claims].note(claim).narrated], subject=claim.text)
        agrees = yield from decide(mind, cue, first_name(author), self._leaning(claim, post))
        yield from self._regard(post, 1 if agrees else -1)
        if agrees:
            self._adopt(claim)
            return None
        own = self._own_view(topic)
        lead = mind.book.phrase(prompts.OBJECTION, other=first_name(author))
        return (
            Meaning("tell", author, mind[News].as_of_now(own), own.id, lead=lead)
            if own
            else Meaning("dispute", author)
        )

    def _leaning(self, claim: Claim, post: Message) -> Thought[Leaning]:
        """What others have said is left out, or whatever was read first would settle it."""
        mind, author = self.mind, post.line.speaker
        hearsay = [number for number, each in mind[Claims].known.items() if each.teller]
        grounds = grounds_for(mind, "agree", claim.text, None, hearsay)
        asked = forecasts.AGREES.format(what=claim.text)
        found = yield from forecast(mind, grounds.then(""), forecasts.ANSWERS_YES, question=asked)
        return Leaning().plus(INCLINED * found.balance, *grounds.reasons).plus(mind[Ties][author].goodwill)

    def _regard(self, post: Message, change: int) -> Thought[None]:
        author = post.line.speaker
        self.regard[author] = regard = max(-FOLLOW_AT, min(self.regard.get(author, 0) + change, FOLLOW_AT))
        if change > 0:
            yield Engage("like", post)
        if abs(regard) == FOLLOW_AT:
            yield Engage("follow" if regard > 0 else "unfollow", post)

    def _adopt(self, claim: Claim) -> None:
        """An opinion that is new to them becomes their own, and so counts when they are asked for theirs."""
        mind = self.mind
        if claim.memory.id in mind[News].texts:
            text = mind[News].texts[claim.memory.id]
            view = mind.remember(text, "reflection", [claim.memory.id])
            mind[Claims].keep(Claim(view, text))
            self.views.append(view.id)

    def _sayable(self) -> list[int]:
        """Of what they have been told, only what they have come to agree with, on a feed with a topic."""
        mind, feed = self.mind, self.mind.settings.feed
        agreed = {mind.stream[each].sources[0] for each in self.views}
        return [
            each
            for each in mind[News].tellable()
            if not (mind[Secrets].hides(each) or each in mind[Claims].spent)
            if not (feed and feed.topic) or mind.stream[each].kind != "speech" or each in agreed
        ]

    def _own_view(self, topic: str, besides: Iterable[int] = ()) -> Memory | None:
        mind = self.mind
        among = sorted({*self._sayable()} - {*besides})
        fits = mind.similarity.to_each(topic, [mind[News].texts[each] for each in among]) if among else []
        apt = [each for each, fit in zip(among, fits, strict=True) if fit >= ON_TOPIC]
        found = mind.recall("post", topic, CANDIDATES, apt)
        return mind.dice("post").choice(found) if found else None

    def _something_to_post(self, topic: str) -> Meaning | None:
        """An open invitation of their own, or else a view on the topic, or else news."""
        mind = self.mind
        for each in mind[Appointments].accepted():
            if (
                each.private is False
                and not each.teller
                and each.memory not in self.posted
                and each.start > mind.now
            ):
                return Meaning("invite", EVERYONE, describe(mind, each), each.memory)
        if topic:
            news = self._own_view(
                topic, (each for each, time in self.posted.items() if mind.within(DAY, time))
            )
        else:
            fresh = [each for each in self._sayable() if each not in self.posted]
            worthy = [each for each in fresh if mind.stream.importance(each) >= WORTH_POSTING]
            news = next(iter(mind.recall("post", NEWS_CUE, 1, worthy)), None)
        return Meaning("tell", EVERYONE, mind[News].as_of_now(news), news.id) if news else None

    def _post(self, exchange: Exchange, meaning: Meaning, answers: Message | None = None) -> Thought[None]:
        mind = self.mind
        line = yield from worded(mind, exchange, meaning)
        if line.source:
            self.posted[line.source] = mind.now
            mind.remember(as_told(EVERYONE, line.text, mind.book.foreign), "speech", [line.source])
        yield Send(line, public=True, answers=answers)
