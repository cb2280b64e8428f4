"""The figures of a run, read from its file."""

from dataclasses import dataclass

from town.runfile.file import RunFile
from town.runfile.happenings import ATTEMPT

# The condition on a memory: it is a reflection that the run made, and no view of someone.
IS_INSIGHT = """kind = 'reflection' AND id NOT IN (SELECT memory FROM views)
    AND time >= (SELECT value FROM run WHERE key = 'start')"""


@dataclass(frozen=True)
class Usage:
    purpose: str
    calls: int
    tokens_in: int
    tokens_afresh: int  # those of `tokens_in` that the model did not have in its cache
    tokens_out: int
    retried: int
    defaults: int


@dataclass(frozen=True)
class Summary:
    residents: int
    conversations: int
    lines: int
    passed_on: int  # lines that carry a memory
    plain: int  # of those, plain statements
    memories: int
    reflections: int
    views: int  # opinions of people, which are reflections too, and not counted as such
    commitments: dict[str, int]  # by standing
    usage: list[Usage]  # of every call, reused ones too
    reused: int  # calls that a fork took from its source
    habits: dict[str, int]  # answers that needed no call, by purpose
    choices: int  # among the scenario's own actions
    attempts: int
    messages: int
    posts: int

    @property
    def calls(self) -> int:
        return sum(usage.calls for usage in self.usage)

    @property
    def tokens(self) -> int:
        return sum(usage.tokens_in + usage.tokens_out for usage in self.usage)

    @property
    def tokens_in(self) -> int:
        return sum(usage.tokens_in for usage in self.usage)

    @property
    def tokens_afresh(self) -> int:
        return sum(usage.tokens_afresh for usage in self.usage)

    @property
    def answers(self) -> int:
        """Questions answered: a retry is a second call for the same answer."""
        return self.calls - sum(usage.retried for usage in self.usage)

    @property
    def defaults(self) -> int:
        return sum(usage.defaults for usage in self.usage)

    @property
    def share_of_defaults(self) -> float:
        """Among the model's answers, which leaves out habits."""
        return self.defaults / max(self.answers, 1)


def usage_by_purpose(run: RunFile) -> list[Usage]:
    """The costliest first."""
    rows = run.db.execute(
        "SELECT purpose, count(*), sum(tokens_in), sum(tokens_in - tokens_cached), sum(tokens_out), "
        "total(outcome = 'retried'), total(outcome = 'default') "
        "FROM calls GROUP BY purpose ORDER BY sum(tokens_in + tokens_out) DESC"
    )
    with run.undamaged():
        return [Usage(str(purpose), *map(int, counts)) for purpose, *counts in rows]


def summarise(run: RunFile) -> Summary:
    ask = run.db.execute
    talk = ask(
        "SELECT count(DISTINCT conversation), count(*), count(source), "
        "count(nullif(plain AND source, 0)) FROM lines"
    )
    conversations, lines, passed_on, plain = talk.fetchone()
    views = ask("SELECT count(*) FROM views").fetchone()[0]
    choices, attempts = ask(
        "SELECT total(action != ?), total(action = ?) FROM choices", (ATTEMPT, ATTEMPT)
    ).fetchone()
    written = dict(ask("SELECT kind, count(*) FROM messages GROUP BY kind"))
    return Summary(
        ask("SELECT count(*) FROM residents").fetchone()[0],
        conversations,
        lines,
        passed_on,
        plain,
        ask("SELECT count(*) FROM memory_records").fetchone()[0],
        ask("SELECT count(*) FROM events WHERE kind = 'reflect'").fetchone()[0] - views,
        views,
        dict(ask("SELECT standing, count(*) FROM commitments GROUP BY standing")),
        usage_by_purpose(run),
        ask("SELECT count(*) FROM calls WHERE reused").fetchone()[0],
        dict(ask("SELECT purpose, count(*) FROM habits GROUP BY purpose")),
        int(choices),
        int(attempts),
        written.get("message", 0),
        written.get("post", 0),
    )
