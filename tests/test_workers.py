"""Studies on real processes and on a real Ray cluster, with a fake server for the models."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import MagicMock

import fake_server
import hamlet
import psutil
import pytest
from guides import DOCS
from hamlet import without_gatherings
from studies import RUMOUR, Inline, table, write_study

from town.cli.main import main
from town.inference.budget import Caps
from town.runfile.file import RunFile
from town.studies.cluster import Cluster
from town.studies.design import planned_runs
from town.studies.job import Job
from town.studies.reading import Asked, read_study

MEASURES = ["lines", "density", {"believes": RUMOUR}]
PATIENCE = 240  # seconds, before a test gives up on a process


def command(server, folder, *more):
    return [sys.executable, "-m", "town", "sweep", "study.yaml", "--out", folder, *server.flags, *more]


def midway(server, calls=30):
    """Holds every call after so many until the second event is set. The first says that it has begun to."""
    reached, go_on, before = threading.Event(), threading.Event(), len(server.chats())

    def hold(_):
        if len(server.chats()) > before + calls:
            reached.set()
            go_on.wait(PATIENCE)

    server.fault = hold
    return reached, go_on


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    """The study, and its results from jobs that were done in this process."""
    folder = tmp_path_factory.mktemp("study")
    with pytest.MonkeyPatch.context() as patch, fake_server.serving() as server:
        patch.chdir(folder)
        write_study(cast=without_gatherings(), measures=MEASURES)
        patch.setattr("town.studies.sweeping.Processes", Inline)
        patch.setattr(sys, "argv", ["town", "sweep", "study.yaml", "--out", "local", *server.flags])
        with pytest.raises(SystemExit):
            main()
    return folder


def same_results(folder):
    assert [row["status"] for row in table(folder=folder)] == ["done"] * 4
    for name in ("results", "summary", "answers"):
        assert table(name, folder) == table(name, "local") != []
    assert hamlet.story(f"{folder}/runs/told-2.run") == hamlet.story("local/runs/told-2.run")


def test_each_condition_s_calls_go_to_the_server_that_it_names_and_no_address_is_kept(town, server):
    conditions = {"a": {}, "b": {"model": "large", "server": "Big"}}
    with fake_server.serving() as other:
        flags = ("--out", "out", "--for", "5m", *server.flags, "--server", f"big={other.url}")
        assert town("sweep", write_study(conditions, without_gatherings(), seeds=1), *flags)[0] == 0
    assert [{body["model"] for body in each.chats()} for each in (server, other)] == [{"fake"}, {"large"}]
    assert not any(b"127.0.0.1" in path.read_bytes() for path in Path("out").rglob("*.*"))
    assert (
        json.loads(Path("out/manifest.json").read_bytes())["runs"][1]["made_with"]["large"] == "on a server"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_a_study_goes_on_after_a_lost_process_and_an_interrupt(local, server, town, monkeypatch):
    monkeypatch.chdir(local)
    reached, go_on = midway(server)
    study = subprocess.Popen(command(server, "broken", "--jobs", "1"), stderr=subprocess.PIPE, text=True)
    assert reached.wait(PATIENCE)
    next(each for each in psutil.Process(study.pid).children() if "spawn_main" in str(each.cmdline())).kill()
    reached, last = midway(server, 10)
    go_on.set()
    assert reached.wait(PATIENCE)
    study.send_signal(signal.SIGINT)
    errors = study.communicate(timeout=PATIENCE)[1]
    last.set()
    assert study.returncode == 3 and "Its process died" in errors and "Interrupted" in errors
    assert town("sweep", "study.yaml", "--out", "broken", *server.flags, "--jobs", 2)[0] == 0
    same_results("broken")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def kill_tree(pid):
    with suppress(psutil.NoSuchProcess):
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def recipe():
    """The manual's commands for the head and for a worker, each as a list of words."""
    section = (DOCS / "studies.md").read_text("utf-8").partition("## On a Ray cluster")[2]
    blocks = re.findall(r"(?s)```sh\n(.*?)```", section)[:2]
    return [[shlex.split(line) for line in block.splitlines()] for block in blocks]


class RayCluster:
    """A head that takes no work, and workers, each with its own home, started as the manual says."""

    def __init__(self, folder):
        self._folder, self._port, self._token, self.nodes = folder, free_port(), "", []
        self.address = f"127.0.0.2:{self._port}"

    def environment(self, name):
        (home := self._folder / name).mkdir(exist_ok=True)
        # Without this file the head asks cloud providers which one it is on, even with usage reporting off.
        (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n", "utf-8")
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("RAY_")}
        return inherited | {
            **{"HOME": str(home), "USERPROFILE": str(home), "RAY_USAGE_STATS_ENABLED": "0"},
            **{"RAY_health_check_period_ms": "1000", "RAY_health_check_initial_delay_ms": "0"},
        }

    def start_head(self):
        self._follow(recipe()[0], self.environment("head"), "--num-cpus=0")

    def add_worker(self):
        environment = self.environment(f"worker-{len(self.nodes)}") | {"WORKER_KEY": "hush-worker-key"}
        ports = ["--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"]
        self._follow(recipe()[1], environment, "--num-cpus=1", *ports)

    def sweep(self, server, folder, *more, home="head"):
        environment = self.environment(home) | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
        words = command(server, folder, "--ray", self.address, *more)
        return subprocess.Popen(
            words, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )

    def kill_worker_that_calls(self, server):
        busy = next(
            node
            for node in self.nodes[1:]
            for each in psutil.Process(node.pid).children(recursive=True)
            if any(link.raddr and link.raddr.port == server.server_port for link in each.net_connections())
        )
        kill_tree(busy.pid)

    def _follow(self, lines, environment, *flags):
        for program, *words in lines:
            words = [
                word.replace("6379", str(self._port))
                .replace("head-box", "127.0.0.2")
                .replace("THE-TOKEN", self._token)
                for word in words
            ]
            ray = [sys.executable, "-u", "-m", "ray.scripts.scripts", *words]
            if program == "export":
                environment.update([words[0].split("=", 1)])
            elif words[0] == "start":
                assert environment["RAY_AUTH_MODE"] == "token"  # which older releases do not assume
                self._start([*ray, *flags], environment)
            else:
                self._token = subprocess.check_output(ray, env=environment, text=True).strip()

    def _start(self, words, environment):
        # Ray puts the network's address in place of 127.0.0.1.
        own = [f"--node-ip-address=127.0.0.{2 + len(self.nodes)}", "--object-store-memory=100000000"]
        home = Path(environment["HOME"])
        with (log := home / "log").open("w") as output:
            words = [*words, *own, "--block", "--num-gpus=0"]
            self.nodes.append(
                subprocess.Popen(words, cwd=home, env=environment, stdout=output, stderr=output)
            )
        for _ in range(PATIENCE * 5):
            if "Ray runtime started" in log.read_text() or self.nodes[-1].poll() is not None:
                break
            time.sleep(0.2)
        assert "Ray runtime started" in log.read_text(), log.read_text()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """It has two workers, of which one test kills one."""
    if sys.platform != "linux":
        pytest.skip("Ray runs several nodes only on Linux")
    ray = RayCluster(tmp_path_factory.mktemp("ray"))
    try:
        ray.start_head()
        ray.add_worker()
        ray.add_worker()
        yield ray
    finally:
        for node in reversed(ray.nodes):
            kill_tree(node.pid)
            node.wait()


@contextmanager
def ending(study):
    try:
        yield study
    finally:
        study.kill()
        study.wait()


def finished(study):
    with ending(study):
        out, errors = study.communicate(timeout=PATIENCE)
    return study.returncode, out, errors


@pytest.mark.parametrize("token", [None, "0123456789abcdef"])
def test_the_documented_cluster_is_closed_to_a_machine_without_its_token(
    local, server, cluster, monkeypatch, token
):
    monkeypatch.chdir(local)
    if token:
        (home := Path(cluster.environment("newcomer")["HOME"], ".ray")).mkdir(exist_ok=True)
        (home / "auth_token").write_text(token)
    status, _, errors = finished(cluster.sweep(server, "refused", home="newcomer"))
    assert status == 2 and "RAY_AUTH_TOKEN" in errors and not server.seen, errors


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_calls_of_a_cancelled_ray_run_count_against_the_cap_of_a_later_command(
    local, server, cluster, town, inline, monkeypatch, name
):
    monkeypatch.chdir(local)
    reached, go_on = midway(server)
    with ending(cluster.sweep(server, name, "--max-calls", "70", "--jobs", "1")) as study:
        assert reached.wait(PATIENCE)
        study.send_signal(getattr(signal, name))
        study.communicate(timeout=PATIENCE)
    go_on.set()
    assert Path(name, "runs/quiet-1.run").exists() == (name == "SIGINT")
    status, out, _ = town("sweep", "study.yaml", "--out", name, *server.flags, "--json")
    assert status == 3
    assert 50 < len(server.chats()) <= json.loads(out)["spent"]["calls"] <= 70


def test_a_ray_cluster_that_loses_a_worker_midway_gives_the_local_results_and_counts_every_call(
    local, server, cluster, monkeypatch
):
    monkeypatch.chdir(local)
    reached, go_on = midway(server)
    with ending(cluster.sweep(server, "ray", "--json", "--embed-key-env", "WORKER_KEY")) as study:
        assert reached.wait(PATIENCE)
        cluster.kill_worker_that_calls(server)
        go_on.set()
        out, errors = study.communicate(timeout=PATIENCE)
    assert study.returncode == 0 and "Its worker was lost" in errors, errors
    same_results("ray")
    assert 0 <= json.loads(out)["spent"]["calls"] - len(server.chats()) <= 8  # counted, and not yet sent
    assert {("input" in body, key) for _, body, key in server.seen} == {
        (True, "Bearer hush-worker-key"),
        (False, "Bearer none"),
    }


def test_a_cluster_that_is_not_there_is_refused(town):
    for address, cause in ((f"127.0.0.1:{free_port()}", "nothing answers"), ("local", "takes HOST:PORT")):
        status, _, error = town("sweep", write_study(), "--out", "out", "--ray", address)
        assert status == 2 and cause in error and not Path("out").exists()


def test_a_run_that_is_being_written_is_not_sent_to_a_cluster_and_fails_by_itself(sweep):
    sweep(study := write_study({"a": {}}, seeds=1, until="2026-05-04 07:35"))
    ray = MagicMock(**{"wait.return_value": ([], [])})
    ray.get_runtime_context().get_node_id.return_value = "a" * 56
    cluster, (planned,) = Cluster(ray, Path("out"), 1), planned_runs(read_study(study, Asked()))
    with RunFile.open(Path("out/runs/a-1.run"), write=True):
        cluster.start(Job(planned, [], Caps(), 1))
    assert "Another process is writing" in cluster.finished()["a-1"].cause and not cluster.finished()
