"""Messages, posts and what readers did with them, for the report."""

from collections import Counter
from dataclasses import dataclass

from town.runfile.file import RunFile

SAMPLE = 20  # messages, and as many posts
MOST_AUTHORS = 15

_POSTS = """SELECT time, resident, addressee, text, coalesce(reads, 0), coalesce(likes, 0) FROM messages
    LEFT JOIN (
        SELECT message, sum(act = 'read') AS reads, sum(act = 'like') AS likes
        FROM engagements GROUP BY message
    ) ON message = id
    WHERE kind = 'post' ORDER BY 6 DESC, 5 DESC, id LIMIT ?"""
_MESSAGES = """SELECT time, resident, addressee, text FROM (
    SELECT *, row_number() OVER (ORDER BY id) - 1 AS number FROM messages WHERE kind = 'message'
) WHERE number % ? = 0"""


@dataclass(frozen=True)
class Author:
    name: str
    posts: int
    likes: int
    follows: int  # times that someone began to follow them
    unfollows: int


@dataclass(frozen=True)
class Media:
    acts: Counter[str]  # of readers of the feed: read, like, follow and unfollow
    authors: list[Author]  # the most liked first
    posts: list[tuple[str, str, str | None, str, int, int]]  # time, author, addressee, text, reads and likes
    messages: list[tuple[str, str, str, str]]  # at even steps through the run


def media(run: RunFile, messages: int) -> Media:
    """`messages` is how many the run has, besides its posts."""
    ask, acts, received = run.db.execute, Counter[str](), Counter[tuple[str, str]]()
    engagements = """SELECT author, e.act, count(*) FROM engagements e JOIN messages m ON m.id = message
        WHERE kind = 'post' GROUP BY 1, 2"""
    for author, act, count in ask(engagements):
        acts[act] += count
        received[author, act] = count
    authors = [
        Author(name, posts, received[name, "like"], received[name, "follow"], received[name, "unfollow"])
        for name, posts in ask(
            "SELECT resident, count(*) FROM messages WHERE kind = 'post' GROUP BY resident"
        )
    ]
    return Media(
        acts,
        sorted(authors, key=lambda each: (-each.likes, -each.posts))[:MOST_AUTHORS],
        ask(_POSTS, (SAMPLE,)).fetchall(),
        ask(_MESSAGES, (max(1, -(-messages // SAMPLE)),)).fetchall(),
    )
