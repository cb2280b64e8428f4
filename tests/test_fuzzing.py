"""The first few inputs of each fuzzing target. `python -m benchmarks.fuzzing` tries many more."""

import fuzzing
import pytest

INPUTS = {"scenarios": 10, "casts": 60, "maps": 50, "personas": 50, "smallville": 25, "rules": 50}
INPUTS |= {"replies": 25, "runs": 10, "replays": 6}


@pytest.mark.parametrize("target", fuzzing.TARGETS)
def test_each_input_gives_a_result_or_a_clear_error_and_both_occur(target):
    refused = set()
    for seed in range(INPUTS[target]):
        print(f"python -m fuzzing {target} {seed} FOLDER")  # after a failure, the last line repeats it
        refused.add(fuzzing.attempt(target, seed) is not None)
    assert refused == {False, True}


def test_a_seed_gives_the_same_input_each_time(tmp_path):
    def made(name, seed):
        (tmp_path / name).mkdir()
        fuzzing.attempt("maps", seed, tmp_path / name)
        return [path.read_bytes() for path in sorted((tmp_path / name).rglob("*.t??"))]

    assert made("first", 1) == made("again", 1) != made("other", 2)
