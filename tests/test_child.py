"""A model in a process of its own."""

import operator
import pickle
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
