"""Gives every Python that a test starts the scripted judge and reranker, as conftest.py does."""

import sys
from importlib.machinery import PathFinder
from pathlib import Path


def _scripted():
    if (tests := str(Path(__file__).parents[1])) not in sys.path:
        sys.path.append(tests)
    import scripted

    return scripted


class _OnImport:
    """It waits for the import, since a test checks how little `town --help` loads."""

    def find_spec(self, name, path, target=None):
        if name not in ("agents.models.judge", "agents.models.reranker"):
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_replace(module):
            execute(module)
            if name.endswith("reranker"):
                module.LocalReranker.__call__ = lambda _, *asked: _scripted().by_shared_words(*asked)
                return
            module.LocalJudge.judge = lambda _, inferences: _scripted().ScriptedJudge().judge(inferences)
            module.LocalJudge.mark = lambda _, passages: _scripted().ScriptedJudge().mark(passages)

        spec.loader.exec_module = execute_and_replace
        return spec


sys.meta_path.insert(0, _OnImport())
