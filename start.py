"""Installs Generative Town in an environment of its own, beside this file, and runs it.

python start.py              the bundled scenario `morning`
python start.py test [...]   the tests, with any arguments for pytest
python start.py install      only the installation, with the tools for development
python start.py ...          any `town` command, such as: run valentine --headless
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
TORCH = "torch==2.13.0"  # the release that the tests and the figures in the docs were run with


def install(extras: str) -> None:
    """Does nothing when this very pyproject.toml is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed{extras}"
    if receipt.is_file() and receipt.read_text(encoding="ascii") == wanted:
        return
    print(f"Installing into {ENVIRONMENT}. This takes a few minutes, once.", file=sys.stderr)
    if sys.platform == "linux" and not (shutil.which("nvidia-smi") or os.environ.get("PIP_EXTRA_INDEX_URL")):
        print(
            'With no NVIDIA GPU you can save 3 GB: see "A smaller install" in docs/models.md.',
            file=sys.stderr,
        )
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
        subprocess.run([*pip, TORCH, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed: {error}")
    receipt.write_text(wanted, encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Generative Town needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later.")
    install("[dev]" if arguments[:1] in (["test"], ["install"]) else "")
    if arguments[:1] == ["install"]:
        return 0
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child too, which stops resumably
    if arguments[:1] == ["test"]:
        # By file, so that one process loads the real models. A third runs while another waits on a server.
        side_by_side = ["-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"]
        # Idle threads of one process would spin against the others.
        one_core = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "LOKY_MAX_CPU_COUNT"), "1")
        pytest = [str(PYTHON), "-m", "pytest", *side_by_side, *arguments[1:]]
        return subprocess.call(pytest, cwd=ROOT, env=one_core | dict(os.environ))
    town = [str(PYTHON), "-P", "-m", "town", *(arguments or ["run", "morning"])]
    if os.name != "nt":  # so that a signal to this process reaches the town
        os.execv(PYTHON, town)
    return subprocess.call(town)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
