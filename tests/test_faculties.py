"""A faculty is a file and a line, and owns its state."""

import random
import re
import sys
import types
from dataclasses import dataclass, field

import hamlet
import pytest
from guides import DOCS
from hamlet import advance, at, column, rows

from agents.faculties import FACULTIES
from agents.mind import Faculty


@pytest.fixture
def example(monkeypatch):
    """Adds the faculty that the architecture page shows."""
    (code,) = re.findall(
        r'```python title=".*?"\n(.*?)```', (DOCS / "architecture.md").read_text("utf-8"), re.S
    )
    monkeypatch.setitem(sys.modules, "weariness", module := types.ModuleType("weariness"))
    exec(code, vars(module))
    FACULTIES.append(module.Weariness)
    yield
    FACULTIES.remove(module.Weariness)


def test_the_page_s_example_perceives_acts_thinks_reaches_prompts_and_survives_a_resume(example, day, fresh):
    end, other = (
        at("2026-05-05 12:00"),
        hamlet.create(day.with_name("scenario.yaml"), fresh.with_name("b.run")),
    )
    advance(fresh, until=end)
    assert rows(fresh, "SELECT * FROM events WHERE text = 'enjoying the quiet'")
    assert rows(fresh, "SELECT * FROM calls WHERE purpose = 'say' AND request LIKE '%is tired of talk.%'")
    assert any(text.startswith("After all that talk") for text in column(fresh, "SELECT text FROM memories"))
    advance(other, until=at("2026-05-05 07:00"))
    assert hamlet.story(advance(other, until=end)) == hamlet.story(fresh) and hamlet.verifies(other)


@pytest.mark.parametrize(
    ("decorator", "line", "message"),
    [
        ("", "n: int = 0", "Odd needs @dataclass"),
        ("@dataclass", "name = 'ties'", "Two faculties have the name 'ties'"),
        ("@dataclass", "n = 0", "Odd.n needs a type annotation"),
        ("@dataclass", "n: random.Random | None = None", "field of Odd cannot be saved"),
        (
            "@dataclass",
            "n: list[dict[tuple[str, str], int]] = field(default_factory=list)",
            "field of Odd cannot be",
        ),
    ],
)
def test_one_that_would_lose_its_state_is_refused_before_any_call(fresh, decorator, line, message):
    names = {
        "Faculty": Faculty,
        "dataclass": dataclass,
        "field": field,
        "random": random,
        "__name__": __name__,
    }
    exec(f"{decorator}\nclass Odd(Faculty):\n    name = 'odd'\n    {line}", names)
    FACULTIES.append(names["Odd"])
    try:
        with pytest.raises(TypeError, match=message):
            advance(fresh)
    finally:
        FACULTIES.pop()
    assert not rows(fresh, "SELECT * FROM calls")


def test_a_faculty_s_fields_are_set_only_by_its_own_code(tmp_path, monkeypatch):
    writers = set()

    def noting(faculty, name, value):
        caller = sys._getframe(1)
        if name != "mind" and caller.f_locals.get("self") is not faculty:
            writers.add((type(faculty).__name__, name, caller.f_code.co_name))
        object.__setattr__(faculty, name, value)

    monkeypatch.setattr(Faculty, "__setattr__", noting)
    assert rows(advance(hamlet.create("festival", tmp_path / "a.run")), "SELECT * FROM dealings")
    assert not writers
