"""How a run's cosines are put on the default embedder's scale. It is measured once, and forks keep it."""

from pydantic import TypeAdapter

from memory.calibration import Calibration
from town.runfile.file import RunFile

_CALIBRATION = TypeAdapter(Calibration)


def read_calibration(run: RunFile) -> Calibration | None:
    """None until the run has begun. A run of format 1 has none, and took cosines as they were."""
    row = run.db.execute("SELECT value FROM run WHERE key = 'calibration'").fetchone()
    with run.undamaged():
        return _CALIBRATION.validate_json(row[0]) if row else None


def note_calibration(run: RunFile, calibration: Calibration) -> None:
    run.note(calibration=_CALIBRATION.dump_json(calibration).decode())
