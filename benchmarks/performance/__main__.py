"""python -m benchmarks.performance [PART...] [OPTION...]"""

import argparse
from collections.abc import Callable
from pathlib import Path

from benchmarks.performance import checkpoints, cluster, engine, large, local, overlap, recall, story


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--concordia", type=Path, help="a Python that has gdm-concordia")
    parser.add_argument("--release", type=Path, help="a Python that has the first release")
    parser.add_argument("--llama-server", type=Path, help="llama.cpp's server")
    parser.add_argument("--gguf", type=Path, help="the default model without its adapter, converted to Q8_0")
    parser.add_argument("--runs", type=Path, nargs="+", default=[], help="runs on a real model")
    given = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "recall": lambda: recall.measure(given.concordia),
        "growth": engine.measure_growth,
        "large": large.measure,
        "ageing": engine.measure_ageing,
        "resuming": checkpoints.measure_resuming,
        "checkpoints": checkpoints.measure_cost,
        "overlap": overlap.measure,
        "overlap-estimated": lambda: overlap.measure(estimated=True),
        "cluster": cluster.measure,
        "release": lambda: local.compare_release(given.release),
        "prefix": local.measure_prefix,
        "llama": lambda: local.compare_server(given.llama_server, given.gguf),
        "precision": lambda: local.compare_precision(given.runs),
        "tokens": story.measure_tokens,
        "habits": story.compare_habits,
    }
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}. There are {', '.join(parts)}.")
    for name in given.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
