"""What is imported, and when."""

import subprocess
import sys

import pytest

import town as package
from town.choices import TRIAL_NAMES
from town.trials.catalogue import TRIALS

# Asks for every command's help and makes a usage error, and then names all that it has imported.
HELPED = """
import sys, typer
from town.cli.main import app
town = typer.main.get_command(app)
for words in (["--help"], *([name, "--help"] for name in town.commands), ["run", "--no-such-option"]):
    try:
        town(words)
    except SystemExit:
        assert len(words) > 1 or "pydantic" not in sys.modules  # typer loads it to read a command's options
print(*sys.modules)
"""


def test_help_and_usage_errors_load_no_heavy_library():
    done = subprocess.run([sys.executable, "-c", HELPED], capture_output=True, check=True)
    loaded = set(done.stdout.splitlines()[-1].decode().split())
    heavy = {"numpy", "faiss", "simpy", "pygame", "openai", "networkx", "ruamel.yaml", "filelock"}
    assert "town.cli.studying" in loaded and not loaded & heavy


def test_every_public_name_is_listed_and_can_be_imported_and_no_other_can():
    names = {}
    exec("from town import *", names)
    assert set(package.__all__) <= names.keys() & set(dir(package)) and callable(package.run)
    with pytest.raises(ImportError):
        exec("from town import nothing")


def test_help_names_every_trial():
    assert list(TRIAL_NAMES) == list(TRIALS)
