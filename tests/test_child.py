"""A model in a process of its own."""

import operator
import pickle
import subprocess
import sys
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest

from memory.child import Child


def test_a_call_after_an_interrupted_one_gets_its_own_reply(monkeypatch):
    with closing(Child("a doubler", partial, operator.mul, 2)) as child:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(pickle, "load", Mock(side_effect=KeyboardInterrupt))
            child.call(1)
        assert child.call(5) == 10


@pytest.mark.skipif(sys.platform == "win32", reason="there, to terminate is to kill")
def test_a_request_to_stop_that_reaches_the_child_too_is_left_to_the_parent():
    with closing(Child("a doubler", partial, operator.mul, 2)) as child:
        assert child.call(1) == 2
        child.start().terminate()
        assert child.call(5) == 10


def test_a_child_that_is_at_work_ends_with_its_killed_parent():
    work = "import time; print('at work', flush=True); time.sleep(120)"
    program = (
        f"import functools, memory.child as m; m.Child('a sleeper', functools.partial, exec).call({work!r})"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "at work\n"
        parent.kill()
        # The child holds that pipe open for as long as it lives.
        assert parent.communicate(timeout=60)[1] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="there, nothing keeps track of semaphores")
def test_a_semaphore_that_a_library_made_in_the_child_is_freed_without_a_warning():
    make = "(held := __import__('multiprocessing').get_context('spawn').RLock(), lambda _: bool(held))[1]"
    script = f"from memory.child import Child; c = Child('it', eval, {make!r}, {{}})"
    script += "; print(c.call(0)); c.close()"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (ended.stdout, ended.stderr) == ("True\n", "")
