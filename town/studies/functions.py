"""Takes a measure that the user wrote in Python."""

import math
import sys
import traceback
from collections.abc import Mapping
from numbers import Real
from types import ModuleType

import numpy as np

from town.errors import BadInput, Stopped
from town.studies.design import PlannedMeasure
from town.studies.measured_run import Figures, MeasuredRun
from town.studies.recorded import RecordedRun

MODULE = "town_measure"


def by_function(measured: MeasuredRun, measure: PlannedMeasure) -> Figures:
    module = sys.modules[MODULE] = ModuleType(MODULE)  # where a dataclass looks for its own
    try:
        exec(compile(measure.code, MODULE, "exec", dont_inherit=True), vars(module))
        given = getattr(module, measure.subject)(RecordedRun(measured))
        parts = given if isinstance(given, Mapping) else {"": given}
        return {str(part): _figure(value) for part, value in parts.items()}
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == MODULE
        ]
        where = f" at line {lines[-1]}" if lines else ""
        raise BadInput(
            f"The measure {measure.subject} failed{where}: {type(error).__name__}: {error}"
        ) from None


def _figure(value: object) -> float | None:
    if value is not None and not isinstance(value, Real | np.bool_):
        raise TypeError(f"it gives a number, None or a dict of those, and not a {type(value).__name__}.")
    return None if value is None or not math.isfinite(value) else float(value)
