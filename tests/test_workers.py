"""Studies on real processes and on a real Ray cluster, with a fake server for the models."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import fake_server
import hamlet
import psutil
import pytest
from studies import RUMOUR, table, write_study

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
    """The study, and its results from local processes."""
    folder = tmp_path_factory.mktemp("study")
    with pytest.MonkeyPatch.context() as patch, fake_server.serving() as server:
        patch.chdir(folder)
        write_study(measures=MEASURES)
        subprocess.run(command(server, "local", "--jobs", "2"), check=True, timeout=PATIENCE)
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
        assert town("sweep", write_study(conditions, seeds=1), *flags)[0] == 0
    assert [{body["model"] for body in each.chats()} for each in (server, other)] == [{"fake"}, {"large"}]
    assert not any(b"127.0.0.1" in path.read_bytes() for path in Path("out").rglob("*.*"))
    assert (
        json.loads(Path("out/manifest.json").read_bytes())["runs"][1]["made_with"]["large"] == "on a server"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_a_study_goes_on_after_a_lost_process_and_an_interrupt(local, server, monkeypatch):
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
    subprocess.run(command(server, "broken"), check=True, timeout=PATIENCE)
    same_results("broken")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def kill_tree(pid):
    with suppress(psutil.NoSuchProcess):
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def ray_cluster(home):
    """A head that takes no work, and two workers. Gives its address, the workers, and the environment."""
    # Without this file the head asks cloud providers which of them it is on, even with usage reporting off.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n", "utf-8")
    environment = os.environ | {
        **{"HOME": str(home), "USERPROFILE": str(home), "RAY_USAGE_STATS_ENABLED": "0"},
        **{"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex()},
        **{"RAY_health_check_period_ms": "1000", "RAY_health_check_initial_delay_ms": "0"},
    }
    port, nodes = free_port(), []

    def start(name, *flags):
        own = ["--block", "--disable-usage-stats", "--object-store-memory=100000000", "--num-gpus=0", *flags]
        own.append(
            f"--node-ip-address=127.0.0.{2 + len(nodes)}"
        )  # Ray puts the network's in place of 127.0.0.1
        (home / name).mkdir()
        with (log := home / name / "log").open("w") as output:
            ray = [sys.executable, "-u", "-m", "ray.scripts.scripts", "start", *own]
            nodes.append(
                subprocess.Popen(ray, cwd=home / name, env=environment, stdout=output, stderr=output)
            )
        for _ in range(PATIENCE * 5):
            if "Ray runtime started" in log.read_text() or nodes[-1].poll() is not None:
                break
            time.sleep(0.2)
        assert "Ray runtime started" in log.read_text(), log.read_text()

    try:
        start("head", "--head", f"--port={port}", "--num-cpus=0", "--include-dashboard=false")
        for name in ("one", "two"):
            ports = ["--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"]
            start(name, f"--address=127.0.0.2:{port}", "--num-cpus=1", *ports)
        yield f"127.0.0.2:{port}", nodes[1:], environment | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    finally:
        for node in reversed(nodes):
            kill_tree(node.pid)
            node.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="Ray runs several nodes only on Linux")
def test_a_ray_cluster_that_loses_a_worker_midway_gives_the_local_results(
    local, server, tmp_path, monkeypatch
):
    monkeypatch.chdir(local)
    with ray_cluster(tmp_path) as (address, workers, environment):
        reached, go_on = midway(server)
        study = subprocess.Popen(
            command(server, "ray", "--ray", address), env=environment, stderr=subprocess.PIPE, text=True
        )
        try:
            assert reached.wait(PATIENCE)
            port = server.server_port
            busy = next(
                node
                for node in workers
                for each in psutil.Process(node.pid).children(recursive=True)
                if any(link.raddr and link.raddr.port == port for link in each.net_connections())
            )
            kill_tree(busy.pid)
            go_on.set()
            errors = study.communicate(timeout=PATIENCE)[1]
        finally:
            study.kill()
    assert study.returncode == 0 and "Its worker was lost" in errors, errors
    same_results("ray")


def test_a_cluster_that_is_not_there_is_refused(town):
    for address, cause in ((f"127.0.0.1:{free_port()}", "nothing answers"), ("local", "takes HOST:PORT")):
        status, _, error = town("sweep", write_study(), "--out", "out", "--ray", address)
        assert status == 2 and cause in error and not Path("out").exists()
