import os
import shutil
import ssl
import sys
import zlib
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

import fake_server
import hamlet
import pytest
import typer.main
from hypothesis import settings
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder, by_shared_words
from studies import Inline

from agents.models.address import Address
from agents.models.judge import LocalJudge
from agents.models.reranker import LocalReranker
from agents.models.tuning import Tuning
from agents.prompts import daily
from town.analysis.report.plots import svg
from town.inference.options import ModelOptions
from town.scenario import loading
from town.studies import report
from town.world.mapfile import IMAGES
from town.world.tiled import read_map

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many subprocesses compiles the project afresh
# Each client would read the certificates afresh, and the tests speak only plain HTTP on loopback.
ssl.SSLContext.load_verify_locations = lambda *_, **__: None
typer.main.get_command = cache(typer.main.get_command)  # it reads every command's signature
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

_maps = {}


def _read_usual_map_once(path):
    """Hundreds of tests load the same few maps, which are frozen and need no files but their two images."""
    if path.name not in ("riverside.tmj", "hamlet.tmj", "places.tmj"):
        return read_map(path)
    files = (path, *(path.with_name(image) for image in IMAGES))
    content = tuple(each.exists() and zlib.crc32(each.read_bytes()) for each in files)
    if content not in _maps:
        _maps[content] = read_map(path)
    return _maps[content]


loading.read_map = _read_usual_map_once


def pytest_collection_finish():
    """No sooner, or pytest's own workers would lose the real judge too."""
    children = str(Path(__file__).with_name("children"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (children, os.environ.get("PYTHONPATH"))))


def pytest_collection_modifyitems(items):
    """The longest files go first, or one process would be left to finish them alone."""
    items.sort(key=lambda item: item.path.stem not in ("test_real_models", "test_workers", "test_stopping"))


_REAL, _REAL_RERANKER = (LocalJudge.judge, LocalJudge.mark), LocalReranker.__call__


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Ahead of fixtures of any scope, since those run towns too."""
    stand_in, real = ScriptedJudge(), item.get_closest_marker("real")
    LocalJudge.judge, LocalJudge.mark = _REAL if real else (stand_in.judge, stand_in.mark)
    LocalReranker.__call__ = _REAL_RERANKER if real else staticmethod(by_shared_words)
    # Every study's plots are laid out, but drawing them takes longer than running a small study.
    report.svg = svg if item.get_closest_marker("plots") else lambda axes: b""


@pytest.fixture
def judge(monkeypatch):
    """Stands in for a judge wherever one would be loaded. Set its `script` to change verdicts."""
    stand_in = ScriptedJudge()
    monkeypatch.setattr(LocalJudge, "judge", stand_in.judge)
    monkeypatch.setattr(LocalJudge, "mark", stand_in.mark)
    return stand_in


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("TOWN_", "OPENAI_"))]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def day(tmp_path_factory):
    """One unbroken scripted day in the hamlet. Tests only read it."""
    return hamlet.live(tmp_path_factory.mktemp("day"))


@pytest.fixture
def town(monkeypatch, capsys, tmp_path):
    """Runs the command line in this process, and gives its exit status, output and errors."""
    from town.cli.main import main

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["town", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return command


@pytest.fixture
def server():
    with fake_server.serving() as running:
        yield running


@pytest.fixture
def ask(server):
    """Puts one request to the fake server."""
    from agents.models.server import ServerModel

    with closing(ServerModel("fake", Address(server.url), Tuning())) as model:
        yield lambda request: model.answer([request])[0]


@pytest.fixture
def served_run(town, server, tmp_path):
    """`town run` of the hamlet's morning into the file `out`, with both models on the fake server."""
    scenario = hamlet.write_scenario(tmp_path, until="2026-05-04 09:00")
    return lambda out, *more: town("run", scenario, "--headless", "--out", out, *server.flags, *more)


@pytest.fixture
def fresh(day, tmp_path):
    """The same scenario as `day`, not yet run."""
    return hamlet.create(day.with_name("scenario.yaml"), tmp_path / "again.run")


@pytest.fixture
def copy(day, tmp_path):
    """A copy of `day` that a test may change."""
    return shutil.copyfile(day, tmp_path / "copy.run")


@pytest.fixture
def scripted(monkeypatch):
    """Stands in for both models wherever they would be loaded. Append to its `scripts` to change answers."""
    scripts = []
    model = ScriptedModel(lambda request: next((t for s in scripts[::-1] if (t := s(request))), None))
    model.scripts = scripts
    monkeypatch.setattr(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name))
    monkeypatch.setattr(ModelOptions, "language_model", lambda *_: model)
    return model


@pytest.fixture
def served(server, monkeypatch):
    """The scripted model counts as one on a server, and so costs something."""
    monkeypatch.setenv("TOWN_BASE_URL", server.url)
    monkeypatch.setenv("TOWN_MODEL", ScriptedModel.name)
    monkeypatch.setenv("TOWN_DETAIL", "brief")


@pytest.fixture
def inline(monkeypatch):
    """A study's jobs are done in this process."""
    monkeypatch.setattr("town.studies.sweeping.Processes", Inline)


@pytest.fixture
def sweep(town, scripted, inline):
    """`town sweep` into the folder `out`, on the scripted model."""
    return lambda study, *more: town("sweep", study, "--out", "out", *more)


@pytest.fixture(params=["a prompt", "a rule", "a rule, with no checkpoint"])
def upgrade(request, monkeypatch):
    """Makes a run one that this release cannot repeat, because of a change to what its parameter says."""

    def change(run):
        if request.param == "a prompt":
            monkeypatch.setattr(
                daily, "ACTIVITY", replace(daily.ACTIVITY, text=f"Now. {daily.ACTIVITY.text}")
            )
        else:
            hamlet.unrepeatable(run)
        if "no checkpoint" in request.param:
            hamlet.edit(run, "DELETE FROM checkpoints")
        return run

    return change
