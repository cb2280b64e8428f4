"""Text that YAML would cut or change, and comments that it should."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from town.bundled import SCENARIOS
from town.errors import BadInput
from town.scenario.document import Document

SCENARIO = """\
name: T
start: 2026-05-04 07:00
places: [park]
residents:
  - name: Noor Haddad
    id: 010
    attributes: {country: NO, zip: 01234, t: 12:30}
    memories:
      - I am hosting party #2 at the park today at 7 pm.
"""


@pytest.fixture
def read(tmp_path):
    def value(text):
        (tmp_path / "a.yaml").write_text(f"format: 1\n{text}\nseed: 1\n", encoding="utf-8")
        return Document(tmp_path / "a.yaml", "test", "").value

    return value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "memories:\n- I am hosting party #2 at 7 pm.",
            ":3: memories: YAML takes '#2 at 7 pm.' for a comment",
        ),
        ("memories:\n- I love this town. #blessed", "'#blessed'"),
        ("memories:\n- Party  #2 is mine.", "'#2 is mine.'"),
        ("memories:\n- a\n- #1 fan of the band\n- b", ":4: memories: YAML takes '#1 fan"),
        ("memories:\n- I am hosting party\n  #2 at 7 pm.", "the line '#2 at 7 pm.'"),
        ("memories:\n- I live in flat # 5", "'# 5'"),
        ("about: #MeToo matters to Noor.", ":2: about: YAML takes '#MeToo"),
        ("about: Noor lives in flat #{flat}", "'#{flat}'"),
        ("questions:\n- ask: What does the # sign mean?", ":3: ask: "),
        ("measures:\n- knows: The #savethepark march is today", ":3: knows: "),
        ("prompts:\n  opening.greet: You are my #1", ":3: opening.greet: "),
        ("labels:\n  rank:\n    1: is ranked #one", ":4: 1: "),
        ("campaigns:\n- name: the #savethepark fund", ":3: name: "),
        ("home: Flat #2", "'#2'"),
        ("look:\n  top: #ff80cf", ":3: top: "),
        ("whisper: {text: Come to party #2}", "A # starts a comment, even within brackets"),
        ("whisper: {text: Hello, how are you, to: Ann}", ":2: text: within { }, YAML ends this at the comma"),
        ("attributes: {job: cook, head}", "drops 'head'"),
        ("memories: [I like tea, and jam]", "at the comma after 'I like tea'"),
        ("points: [When it rains, I stay at home.]", "after 'When it rains'"),
        ("choices: [under $1,000, more]", "after 'under $1'"),
        ("memories:\n- Reminder: buy milk", ":3: memories: this text holds a colon after 'Reminder'"),
        ("questions:\n- Complete this sentence:", "holds a colon"),
        ("memories:\n- &Co is my firm.", "takes '&Co' for an anchor"),
        ("memories:\n- !Urgent I must go.", "takes '!Urgent' for a tag"),
        ("memories:\n- ! I must go.", "takes '!' for a tag"),
        ("memories:\n- *Sigh* I am tired.", "starts with * in quotes"),
        ("memories:\n- I like tea.\n  - I keep bees.", ":4: memories: YAML joins the next item"),
    ],
)
def test_text_that_yaml_would_change_is_refused_with_the_cause(read, text, message):
    with pytest.raises(BadInput) as error:
        read(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "about: Noor is a baker  # a comment",
        "about: Noor is a baker  # 2 more to come.",
        "about: Noor is a baker. # a comment",
        'about: "Noor is #1" #quoted',
        "about: >\n  Noor is #1,\n  - truly",
        "about: Noor writes C# and F#.",
        "about: # to do",
        "about: Noor is a baker\n#age: 3",
        "memories: # what she knows\n- I keep bees\n#- I like tea\n  # a note\n- I sing",
        "age: 34 #years",
        "age: 34 #35 in June",
        "home: Ash house #for now",
        "knows: [cafe, park] #two",
        "until: #later",
        "routine: &usual Up at 7\nabout: *usual",
        "id: !!str 010",
        "points: [I play., I sing., 'Yes, really']",
        "choices: [Yes, no, not sure]",
        "choices: [100,200,300]",
        "traits: [Warm, restless]",
        "conditions: {control: , treated: {memory: off}, placebo: }",
        "conditions: {control, treated}",
    ],
)
def test_comments_and_sound_text_are_read_without_a_word(read, text, caplog):
    read(text)
    assert not caplog.records


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("about: Noor is a baker # check this", "about", "Noor is a baker"),
        ("name: The #MeToo study", "name", "The"),
        ("about: Noor is a baker.  #check", "about", "Noor is a baker."),
        ("memories: [I like tea, I keep bees]", "memories", ["I like tea", "I keep bees"]),
        ("choices: [Yes, always, Never]", "choices", ["Yes", "always", "Never"]),
    ],
)
def test_a_line_that_could_be_meant_either_way_is_read_as_yaml_with_a_warning(read, text, key, value, caplog):
    assert read(text)[key] == value
    assert f"a.yaml:2: {key}: " in caplog.text


def test_an_emoji_that_json_escaped_is_whole(read):
    assert read(r'about: "\ud83d\ude00"')["about"] == "😀"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], derandomize=True, max_examples=300)
@given(
    st.lists(
        st.sampled_from(["I", "tea", "2", "#", "#2", "#x", "&a", "!b", "*c", "d:", "e,", "f."]), max_size=4
    )
)
def test_a_sentence_is_never_changed_in_silence(read, caplog, words):
    typed = " ".join([*words, "today."])
    if "f. # " in typed or typed.startswith("# "):  # a comment after a whole sentence, or after nothing
        return
    for form, found in (
        ("memories:\n- {}", lambda v: v["memories"]),
        ("x: {{text: {}}}", lambda v: [v["x"]["text"]]),
    ):
        caplog.clear()
        try:
            value = read(form.format(typed))
        except BadInput:
            continue
        assert found(value) == [typed] or caplog.records or len(value.get("x", "")) > 1


@pytest.mark.parametrize("path", sorted(SCENARIOS.rglob("*.yaml")), ids=lambda path: path.name)
def test_the_bundled_files_are_read_without_a_word(path, caplog):
    Document(path, "test", "")
    assert not caplog.records


def test_check_names_a_cut_memory_and_passes_it_once_quoted(town):
    Path("s.yaml").write_text(SCENARIO, encoding="utf-8")
    status, _, err = town("check", "s.yaml")
    assert status == 2 and "s.yaml:9: memories: YAML takes '#2 at the park today at 7 pm.'" in err
    Path("s.yaml").write_text(SCENARIO.replace("- I", '- "I').replace("pm.", 'pm."'), encoding="utf-8")
    assert town("check", "s.yaml")[::2] == (0, "")
