"""Which edition of the engine made each part of a run. Two releases of one edition give the same results."""

from importlib.metadata import version

from agents.core.clock import iso
from town.runfile.file import RunFile

FIRST_EDITION, FIRST_VERSION = 1, "0.1.0"  # it recorded only the package's version
# Raise it for a release that changes a prompt, a rule, a measure, a bundled map, or how a file is read.
EDITION = 2

_MARK = "+edition."


def this_release() -> str:
    """As the table `legs` has it."""
    return f"{version('generative-town')}{_MARK}{EDITION}"


def editions_of(run: RunFile) -> list[int]:
    return sorted({_edition(run, release) for (release,) in run.db.execute("SELECT release FROM legs")})


def edition_at(run: RunFile, time: int) -> int:
    latest = "SELECT release FROM legs WHERE time <= ? ORDER BY time DESC, id DESC"
    with run.undamaged():
        return _edition(run, run.db.execute(latest, (iso(max(time, run.time("start"))),)).fetchone()[0])


def release_of(edition: int) -> str:
    """For a message about an edition that is not this one."""
    return f"{'an earlier' if edition < EDITION else 'a later'} release (edition {edition})"


def _edition(run: RunFile, release: object) -> int:
    with run.undamaged():
        return int(str(release).partition(_MARK)[2] or FIRST_EDITION)
