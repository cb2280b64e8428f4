"""Where the bundled scenarios and art are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent

SCENARIOS = _ROOT / "scenarios"
ASSETS = _ROOT / "assets"


def bundled(pattern: str) -> dict[str, Path]:
    """The files under `SCENARIOS` that match, by name."""
    return {file.stem: file for file in sorted(SCENARIOS.glob(pattern))}
