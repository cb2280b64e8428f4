"""Studies on real processes, and studies and single towns on a real Ray cluster, which they share.

A study's models are on a fake server, and a town's are stand-ins on the workers.
"""

import json
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import MagicMock

import fake_server
import hamlet
import psutil
import pytest
from hamlet import without_gatherings
from ray_cluster import IMPORT_PATH, PATIENCE, RayCluster, free_port
from studies import RUMOUR, Inline, table, write_study
from worker_models import LoggingEmbedder, LoggingModel, logged

from memory.embedder import PIECE
from town import BadInput, Stopped, open_run, resume, run
from town.cli.main import main
from town.inference.budget import Caps
from town.inference.options import ModelOptions
from town.runfile.file import RunFile
from town.runs.launcher import Launcher
from town.scenario.loading import load
from town.studies.cluster import Cluster
from town.studies.design import planned_runs
from town.studies.job import Job
from town.studies.reading import Asked, read_study

MEASURES = ["lines", "density", {"believes": RUMOUR}]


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
    assert "0 of 4 runs done, 1 starting, 0 calls" in errors
    assert town("sweep", "study.yaml", "--out", "broken", *server.flags, "--jobs", 2)[0] == 0
    same_results("broken")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A test that needs workers says how many, since some tests kill them."""
    if sys.platform != "linux":
        pytest.skip("Ray runs several nodes only on Linux")
    ray = RayCluster(tmp_path_factory.mktemp("ray"))
    try:
        ray.start_head()
        yield ray
    finally:
        ray.close()


def sweep_on(cluster, server, folder, *more, home="head"):
    return cluster.town("sweep", "study.yaml", "--out", folder, *server.flags, *more, home=home)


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
    status, _, errors = finished(sweep_on(cluster, server, "refused", home="newcomer"))
    assert status == 2 and "RAY_AUTH_TOKEN" in errors and not server.seen, errors


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_calls_of_a_cancelled_ray_run_count_against_the_cap_of_a_later_command(
    local, server, cluster, town, inline, monkeypatch, name
):
    monkeypatch.chdir(local)
    reached, go_on = midway(server)
    with ending(sweep_on(cluster.with_workers(2), server, name, "--max-calls", "70", "--jobs", "1")) as study:
        assert reached.wait(PATIENCE)
        study.send_signal(getattr(signal, name))
        study.communicate(timeout=PATIENCE)
    go_on.set()
    assert Path(name, "runs/quiet-1.run").exists() == (name == "SIGINT")
    status, out, _ = town("sweep", "study.yaml", "--out", name, *server.flags, "--json")
    assert status == 3
    assert 50 < len(server.chats()) <= json.loads(out)["spent"]["calls"] <= 70


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    """The options for a town whose local models are stand-ins. Its scenario is in the working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", IMPORT_PATH)
    monkeypatch.setattr("town.inference.options.LocalModel", LoggingModel)
    monkeypatch.setattr("town.inference.options.LocalEmbedder", LoggingEmbedder)
    memories = [f"I have read volume {number} of the almanac." for number in range(PIECE + 8)]
    hamlet.write_scenario(
        tmp_path, [hamlet.ann(memories=[hamlet.PICNIC, *memories]), hamlet.bo(), hamlet.cy()]
    )
    options = {"model": "small", "weighty_model": "large", "embed_model": "words"}
    for folder in options.values():
        Path(folder).mkdir()
    return options


@pytest.fixture
def address(cluster, monkeypatch):
    """This process may join the cluster."""
    for name, value in cluster.for_driver().items():
        monkeypatch.setenv(name, value)
    return cluster.address


def same_as_without_ray(path, options):
    alone = run("scenario.yaml", "alone.run", until=open_run(path).end, **options).path
    replies = "SELECT resident, purpose, answered_by, reply FROM calls WHERE outcome != 'pending' ORDER BY id"
    for query in (replies, "SELECT * FROM embeddings"):
        assert hamlet.rows(path, query) == hamlet.rows(alone, query) != []
    assert hamlet.story(path) == hamlet.story(alone) and hamlet.verifies(path)
    assert not any(b"127.0.0." in each.read_bytes() for each in Path().glob(f"*{path}*"))


def test_a_town_on_two_workers_keeps_each_resident_on_one_and_has_the_story_that_it_has_alone(
    stand_ins, cluster, address, town
):
    nodes = set(cluster.with_workers(2).workers)
    run("scenario.yaml", "a.run", span="30m", **stand_ins)
    status, _, errors = town("resume", "a.run", "--for", "3h", "--headless", "--ray", address)
    assert status == 0 and "on the Ray cluster" in errors, errors
    spread = {name: [each for each in logged(name) if each[0] in nodes] for name in stand_ins.values()}
    homes = {(node, resident) for node, resident, _ in spread["small"] + spread["large"]}
    assert len(homes) == 3 and spread["large"]
    assert {node for node, _ in homes} == {node for node, *_ in spread["words"]} == nodes
    same_as_without_ray("a.run", stand_ins)


def test_a_model_that_a_worker_cannot_load_is_refused_by_name_and_leaves_no_file(stand_ins, cluster, address):
    cluster.with_workers(2)
    lacking = str(Path("elsewhere").absolute())
    with pytest.raises(BadInput, match=rf"the worker on 127\.0\.0\.\d+ cannot be used. It has no {lacking}"):
        run("scenario.yaml", "a.run", ray=address, model=lacking)
    assert not Path("a.run").exists()


def test_a_ray_cluster_that_loses_a_worker_midway_gives_the_local_results_and_counts_every_call(
    local, server, cluster, monkeypatch
):
    monkeypatch.chdir(local)
    reached, go_on = midway(server)
    with ending(
        sweep_on(cluster.with_workers(2), server, "ray", "--json", "--embed-key-env", "WORKER_KEY")
    ) as study:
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


def test_a_town_takes_a_new_worker_outlives_lost_ones_and_stops_resumably_with_the_last(
    stand_ins, cluster, address, caplog, capfd
):
    cluster.with_workers(1)
    launcher = Launcher(ModelOptions(ray=address, **stand_ins))
    with launcher.start(Path("a.run"), load("scenario.yaml"), hamlet.at("23:00")) as town:
        for fault in ("crash", "kill"):
            Path("small", fault).touch()
        town.advance(hamlet.at("07:05"))
        assert not Path("small", "kill").exists() and "was loaded again" in caplog.text
        cluster.add_worker()
        while "has joined" not in caplog.text:
            assert town.now < hamlet.at("14:00")
            town.advance(town.now + 60)
            time.sleep(0.2)

        def lose_a_busy_worker():
            Path("small", "hang").touch()
            with ThreadPoolExecutor() as thread:
                advancing = thread.submit(town.advance, town.now + 3 * 3600)
                while not (hung := list(Path("small").glob("hung-*"))) and not advancing.done():
                    time.sleep(0.05)
                cluster.kill_worker(hung[0].name.removeprefix("hung-"))
                hung[0].unlink()
            advancing.result()

        lose_a_busy_worker()
        answered = [seed for *_, seed in logged("small")]
        assert len(set(answered)) == len(answered)
        with pytest.raises(Stopped, match="Every worker of the Ray cluster is lost"):
            lose_a_busy_worker()
    assert caplog.text.count("has joined") == 1 and caplog.text.count("is lost") == 2
    assert "File " not in capfd.readouterr().err
    assert not any(b"127.0.0." in each.read_bytes() for each in Path().glob("*a.run*"))
    resume("a.run", span="1h")
    same_as_without_ray("a.run", stand_ins)


def test_a_cluster_that_is_not_there_is_refused(town, server):
    for address, cause in (
        (f"127.0.0.1:{free_port()}", "nothing answers"),
        (f"127.0.0.1:{server.server_port}", "not a Ray head"),
        ("local", "takes HOST:PORT"),
    ):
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
