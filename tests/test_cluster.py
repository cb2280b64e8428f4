"""Where one town's calls go on a cluster, and what is refused. `test_workers.py` has a real cluster."""

import os
import socket
from collections import Counter
from pathlib import Path

import hamlet
import pytest
from ray_cluster import free_port

from memory.failure import Misconfigured
from town import BadInput, run
from town.inference.cluster.placement import Homes, Slot, slots_of
from town.inference.cluster.worker import Worker, code_digest

RESIDENTS = [f"Resident {number}" for number in range(60)]


def node(name, alive=True, **resources):
    return {"NodeID": name, "NodeManagerAddress": name, "Alive": alive, "Resources": resources}


def test_a_worker_has_up_to_eight_processors_or_else_one_gpu_if_the_cluster_has_any():
    nodes = [node("head"), node("a", CPU=12), node("gone", alive=False, CPU=4, GPU=1)]
    assert slots_of(nodes) == [Slot("a", "a", n, 2, 6, "") for n in (0, 1)]
    nodes.append(node("b", CPU=9, GPU=2, **{"accelerator_type:L4": 1}))
    assert slots_of(nodes) == [Slot("b", "b", n, 2, 4, "accelerator_type:L4") for n in (0, 1)]
    assert {(each.node, each.gpu) for each in slots_of(nodes, on_gpus=False)} == {("a", ""), ("b", "")}


def test_workers_have_residents_by_their_cores_and_only_those_move_who_must():
    small, large, late = slots_of([node("a", CPU=2), node("b", CPU=4), node("c", CPU=6)])
    homes = Homes()

    def placed():
        return {resident: homes.of(resident) for resident in RESIDENTS}

    homes.add(small)
    homes.add(large)
    first = placed()
    assert Counter(first.values()) == {small: 20, large: 40} and placed() == first
    assert {homes.of(""), homes.of("")} == {small, large}
    homes.add(late)
    second = placed()
    assert Counter(second.values()) == {small: 10, large: 20, late: 30}
    assert all(home in (first[resident], late) for resident, home in second.items())
    homes.remove(large)
    third = placed()
    assert Counter(third.values()) == {small: 15, late: 45}
    assert all(home in (third[resident], large) for resident, home in second.items())


def test_a_worker_with_other_code_is_refused(monkeypatch):
    monkeypatch.setattr("os.environ", {})
    with pytest.raises(Misconfigured, match="another release"):
        Worker(*slots_of([node("a", CPU=1)])).load([], code_digest() + 1)


def test_a_cluster_is_refused_for_a_model_on_a_server(served_run, server):
    status, _, errors = served_run("a.run", "--ray", f"127.0.0.1:{free_port()}")
    assert status == 2 and "--concurrency" in errors and not server.seen and not Path("a.run").exists()


def test_a_fork_is_refused_a_cluster_that_is_not_there(town, fresh):
    hamlet.advance(fresh, until=hamlet.at("07:10"))
    flags = ("--at", "2026-05-04 07:05", "--out", "b.run", "--headless")
    status, _, errors = town("fork", fresh, *flags, "--ray", f"127.0.0.1:{free_port()}")
    assert status == 2 and "nothing answers at 127.0.0.1" in errors and not Path("b.run").exists()


def test_a_machine_without_ray_is_told_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "ray.py").write_text("raise ModuleNotFoundError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with socket.create_server(("127.0.0.1", 0)) as head, pytest.raises(BadInput, match=r"town\[ray\]"):
        run(
            hamlet.write_scenario(tmp_path),
            tmp_path / "a.run",
            ray=f"ray://127.0.0.1:{head.getsockname()[1]}",
        )
    assert not (tmp_path / "a.run").exists()
