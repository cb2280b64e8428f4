"""The figures of docs/performance.md. The stand-ins for models are those of the tests."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tests"))
