"""Prompts of a scenario's own, and other languages."""

import json

import hamlet
import pytest
from hamlet import ann, bo, column
from ruamel.yaml import YAML
from scripted import ScriptedModel

import town as package
from agents.core.detail import BRIEF
from agents.core.requests import Prompt, Request
from agents.language.grammar import i_as_name, is_english
from agents.models.chat import turns
from agents.prompts.catalogue import CATALOGUE
from town.scenario.loading import load
from town.scenario.preview import previewed


def test_every_prompt_as_it_is_shown_can_be_pasted_back_and_changes_nothing(town, day, tmp_path):
    pasted = {name: YAML(typ="safe").load(town("prompts", name)[1])["prompts"][name] for name in CATALOGUE}
    run = hamlet.live(tmp_path, prompts=pasted, until="2026-05-04 09:00")
    asked = "SELECT request FROM calls WHERE time < '2026-05-04T08:50'"
    assert column(run, asked) == column(day, asked)


def test_every_prompt_can_be_previewed_and_a_preview_is_what_a_run_sends(town, day):
    setting = load(day.parent)
    assert all(previewed(setting, "Ann Ash", prompt, BRIEF) for prompt in CATALOGUE.values())
    shown = json.loads(
        town("prompts", "importance", "--scenario", day.parent, "--resident", "ann", "--json")[1]
    )
    assert (
        shown
        == json.loads(column(day, "SELECT request FROM calls WHERE purpose = 'importance'")[0])["prompt"]
    )


def test_an_override_is_used_and_is_kept_in_the_run(tmp_path):
    prompts = {"Approach": {"system": "{ Name } is {{shy}}."}, "opening.greet": "Ahoy, {other}"}
    run = hamlet.live(tmp_path, prompts=prompts, until="2026-05-04 09:00")
    (tmp_path / "scenario.yaml").unlink()
    assert column(run, "SELECT id FROM calls WHERE request LIKE '%Bo is {shy}.%'")
    assert {text[:5] for text in column(run, "SELECT text FROM lines WHERE act = 'greet'")} == {"Ahoy,"}
    assert hamlet.verifies(run)


@pytest.mark.parametrize(
    ("prompts", "message"),
    [
        ({"aproach": {"text": "a"}}, "Did you mean 'approach'"),
        ({"act": {"txt": "a"}}, "Did you mean 'text'"),
        *(
            ({"act": {"text": blank}}, "has no blank")
            for blank in ("{name.__class__}", "{name:>999999999}", "{% for %}")
        ),
        ({"act": {"text": "{name"}}, "not matched"),
        ({"act": "a"}, "a whole prompt"),
        ({"guest": {"text": "a"}}, "one phrase"),
        ({"line": {"lead": "Well:"}}, "must end with"),
    ],
)
def test_a_faulty_override_is_refused_before_any_run(tmp_path, prompts, message):
    with pytest.raises(package.BadInput, match=message):
        load(hamlet.write_scenario(tmp_path, prompts=prompts))


@pytest.mark.parametrize(
    ("language", "fact", "remark"),
    [
        ("Spanish", "Me han dado un premio y me gusta mucho.", "¿Qué tal va el día?"),
        ("Italian", "I ragazzi hanno trovato una barca.", "Che bella giornata!"),
        ("Chinese", "我昨天买了一只红色的独木舟。", "今天天气真好！你吃饭了吗？"),
        ("Hindi", "मैंने कल एक लाल नाव खरीदी।", "आज मौसम अच्छा है।"),
        ("Arabic", "اشتريت أمس قاربا أحمر جديدا.", "كيف حالك اليوم؟"),
        ("Thai", "เมื่อวานฉันซื้อเรือสีแดง", "วันนี้อากาศดีมาก"),
    ],
)
def test_memories_and_speech_in_another_language_survive_whole(tmp_path, scripted, language, fact, remark):
    def speaker(request):
        if f"answer in {language}" in request.prompt.text:
            return fact if " this: " in request.prompt.text else remark
        return None

    cast = [ann(memories=[fact]), bo()]
    run = hamlet.live(tmp_path, cast, ScriptedModel(speaker), language=language, until="2026-05-04 09:00")
    assert column(run, "SELECT text FROM lines WHERE act = 'greet'")[0] == remark
    assert column(run, "SELECT text FROM lines WHERE act = 'tell' AND NOT plain") == [fact]
    assert column(run, "SELECT text FROM news") == [fact, f"Ann Ash: {fact}"]
    opened = package.open_run(run)
    assert opened.memories("Bo", fact)[0]["text"] == f'Ann Ash: "{fact}"'
    assert len(opened.trace(fact)["curve"]) == 2


@pytest.mark.parametrize(
    "text", ["I paint.", "I've met José de Souza.", "I love my café.", "I saw 山田 at the inn."]
)
def test_english_with_a_foreign_name_is_still_english(text):
    assert is_english(text) and i_as_name(text, "Ann").startswith("Ann ")


def test_what_a_server_is_sent_begins_with_what_does_not_change(day):
    """So that its prefix cache works."""
    openings = {}
    for name, purpose, recorded in hamlet.rows(day, "SELECT resident, purpose, request FROM calls"):
        asked = json.loads(recorded)
        sent = turns(Request(**asked | {"prompt": Prompt(**asked["prompt"])}), prefill=False)
        fixed = sent[:-1] if asked["kind"] == "write" else sent[:1]
        openings.setdefault((name, purpose), set()).add(json.dumps(fixed))
    assert len(openings) > 20 and {len(each) for each in openings.values()} == {1}
