"""Carries messages to their readers, and keeps and ranks the feed."""

from dataclasses import dataclass, field

from agents.core.clock import DAY, HOUR, iso
from agents.core.intentions import Engage, Send
from agents.core.messages import EVERYONE, Message
from agents.core.percepts import Line
from agents.mind import Claims, Ties
from town.engine.failures import blamed_on
from town.engine.occurrences import Occurrence
from town.engine.stage import Stage
from town.engine.values import Values
from town.scenario.functions import Functions
from town.scenario.media import RANKINGS
from town.scenario.scope import Holder

LASTS = 2 * DAY  # on the feed
RANKED = 200  # of the newest posts that a reader could be shown
OWN_WORDS = 10  # a reader's latest posts, which a post's likeness is to


@dataclass
class Post:
    message: Message
    liked_by: list[str] = field(default_factory=list)
    read_by: set[str] = field(default_factory=set)


@dataclass
class SavedMedia:
    unread: dict[str, list[Message]] = field(default_factory=dict)
    posts: list[Post] = field(default_factory=list)  # the oldest first
    follows: dict[str, list[str]] = field(default_factory=dict)  # of those who have looked at the feed


class Media:
    def __init__(self, stage: Stage, values: Values, functions: Functions, saved: SavedMedia) -> None:
        self._stage, self._values, self._functions, self.saved = stage, values, functions, saved
        self._feed = stage.setting.scenario.feed
        self._posts = {each.message.id: each for each in saved.posts}

    def has_messages(self, reader: str) -> bool:
        return reader in self.saved.unread

    def send(self, sent: Send) -> None:
        stage, line, before, now = self._stage, sent.line, sent.answers, self._stage.clock.now
        kind, parent = "post" if sent.public else "message", before.id if before else None
        to = None if line.to == EVERYONE else line.to
        number = stage.story.add(
            "messages",
            iso(now),
            line.speaker,
            kind,
            to,
            parent,
            line.act,
            line.text,
            line.source,
            int(line.plain),
        )
        message = Message(number, now, line, parent, before.depth + 1 if before else 0)
        place = stage.world.place_of(line.speaker)
        stage.story.event(now, kind, line.speaker, place, f"{to}: {line.text}" if to else line.text)
        if sent.public:
            self._posts[number] = post = Post(message)
            self.saved.posts.append(post)
            while self.saved.posts[0].message.time < now - LASTS:
                del self._posts[self.saved.posts.pop(0).message.id]
        elif line.to in stage.bodies:
            self.saved.unread.setdefault(line.to, []).append(message)
            stage.catch_eyes([line.to])
        stage.happen(Occurrence("message", line.speaker, line.to, given={"text": line.text, "act": kind}))

    def publish(self, source: str, text: str, memory: int) -> None:
        """A post whose words are given."""
        self.send(Send(Line(source, EVERYONE, "tell", text, memory, point=text), public=True))

    def read(self, reader: str, *, feed: bool) -> list[Message]:
        found = self._shown(reader) if feed else self.saved.unread.pop(reader, [])
        for each in found:
            self._note(reader, "read", each)
        return found

    def engage(self, reader: str, engagement: Engage) -> None:
        """Following someone again, or not following a stranger, changes nothing."""
        act, message = engagement.act, engagement.post
        author, follows = message.line.speaker, self._follows(reader)
        if act == "like" and message.id in self._posts:
            self._posts[message.id].liked_by.append(reader)
        elif act == "follow" and author not in follows:
            follows.append(author)
        elif act == "unfollow" and author in follows:
            follows.remove(author)
        else:
            return
        self._note(reader, act, message)

    def _note(self, reader: str, act: str, message: Message) -> None:
        self._stage.story.add(
            "engagements", iso(self._stage.clock.now), reader, act, message.id, message.line.speaker
        )

    def _follows(self, reader: str) -> list[str]:
        if reader not in self.saved.follows:
            stage, ties = self._stage, self._stage.bodies[reader].mind[Ties]
            given = next(each.follows for each in stage.setting.scenario.residents if each.name == reader)
            known = [name for name in ties.people if name in stage.bodies and ties.knows_well(name)]
            self.saved.follows[reader] = sorted(known) if given is None else [*given]
        return self.saved.follows[reader]

    def _shown(self, reader: str) -> list[Message]:
        """Answers to their own posts come first. Other answers are for those who look for them."""
        assert self._feed
        stage, follows, fresh = self._stage, {*self._follows(reader)}, list[Post]()
        for post in reversed(self.saved.posts):
            line = post.message.line
            if len(fresh) == RANKED or post.message.time < stage.clock.now - LASTS:
                break
            near = (
                line.speaker in follows
                or line.speaker not in stage.bodies
                or not follows.isdisjoint(post.liked_by)
            )
            reaches = line.to == reader or (line.to == EVERYONE and (near or self._feed.reach == "everyone"))
            if reaches and line.speaker != reader and reader not in post.read_by:
                fresh.append(post)
        answers = [each for each in fresh if each.message.line.to == reader][: self._feed.posts]
        shown = (
            answers
            + self._ranked(reader, [each for each in fresh if each.message.line.to != reader], follows)[
                : self._feed.posts
            ]
        )
        for post in shown:
            post.read_by.add(reader)
        return [each.message for each in shown]

    def _ranked(self, reader: str, posts: list[Post], follows: set[str]) -> list[Post]:
        """Of equals, the newer comes first. The usual rankings put those who are followed first."""
        assert self._feed
        feed, now, scores = self._feed, self._stage.clock.now, list[tuple[bool, float]]()
        usual = None if feed.python else RANKINGS.get(feed.ranking.casefold())
        needed = feed.python or "likeness" in (usual or feed.ranking).casefold()
        for post, likeness in zip(
            posts, self._likeness(reader, posts) if needed else [0.0] * len(posts), strict=True
        ):
            line, followed = post.message.line, post.message.line.speaker in follows
            given = {
                "author": Holder(self._values, line.speaker),
                "text": line.text,
                "likes": len(post.liked_by),
            }
            given |= {"hours": (now - post.message.time) / HOUR, "likeness": likeness, "followed": followed}
            scope = self._values.scope(f"post {post.message.id}", reader, **given)
            with blamed_on(self._stage, "feed"):
                score = (
                    self._functions.score(feed.python, scope)
                    if feed.python
                    else scope.value_of(usual or feed.ranking)
                )
                if not isinstance(score, int | float):
                    raise ValueError("its ranking must give a number.")
            scores.append((followed and bool(usual), score))
        return [posts[n] for n in sorted(range(len(posts)), key=scores.__getitem__, reverse=True)]

    def _likeness(self, reader: str, posts: list[Post]) -> list[float]:
        """To what the reader has posted or liked, or failing that to their persona."""
        mind = self._stage.bodies[reader].mind
        own = [
            p.message.line.text for p in self.saved.posts if reader in (p.message.line.speaker, *p.liked_by)
        ]
        own = own[-OWN_WORDS:] or [each.own for each in mind[Claims].every()[:OWN_WORDS]]
        return [round(float(mind.similarity.of(each.message.line.text, own).mean()), 3) for each in posts]
