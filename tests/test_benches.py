"""Experiments and repairs, on the scripted model."""

import json
import random

import pytest
from affairs import STORES, asked_of, dealings, picking, together
from hamlet import advance, ann, at, bo, column, create, story, verifies, write_scenario
from scripted import ScriptedModel

from agents.institutions.repair import RepairStep
from town import BadInput, open_run
from town.scenario.benches import MachineSpec
from town.scenario.loading import load
from town.trials import benches

LEVELS = "1, 2, 3, 4"
BUN = {
    **{"name": "the bun", "by": "Ann", "at": "Kettle Cafe:stove", "minutes": 5},
    "settings": {
        "salt": {"levels": LEVELS, "usual": 1, "best": 3, "too_little": "It is bland", "too_much": "Briny."},
        "heat": {"levels": LEVELS, "usual": 2, "best": 1, "too_much": "It is burnt."},
    },
}
PARTS = {
    "fuse": None,
    "motor": {"needs": "fuse"},
    "belt": {"needs": "motor", "fault": "It is slack.", "fix": "tighten"},
    "drum": {"needs": "belt"},
    "lamp": {"needs": "fuse"},
}
UPSET_LAMP = {"needs": "fuse", "after": "belt", "fault": "It is sooty.", "fix": "clean"}
CHURN = {"name": "the churn", "by": "Bo", "at": "workbench", "complaint": "It will not turn.", "parts": PARTS}


def outcome(run):
    return open_run(run).outcomes()[0]


def sensible(request):
    lead = request.prompt.lead
    cues = {"bland": ("salt", "more"), "burnt": ("heat", "less"), "slack": ("tighten",), "sooty": ("clean",)}
    return next((picking(*wanted)(request) for cue, wanted in cues.items() if cue in lead), None)


def test_a_baker_who_reads_each_batch_rightly_finds_the_best_recipe_and_has_news_of_it(tmp_path):
    run = together(tmp_path, script=sensible, experiments=[BUN])
    assert [terms["score"] for *_, terms in dealings(run, "result")] == [51, 64, 80, 100]
    assert outcome(run)["outcome"] == "Its score rose from 51 to 100, with salt 3 and heat 1."
    assert "I have improved the bun with more salt and less heat." in column(run, "SELECT text FROM news")
    assert verifies(run)


def test_a_change_that_made_it_worse_is_undone_and_not_tried_again(tmp_path):
    run = together(tmp_path, script=picking("heat", "more"), experiments=[BUN | {"tries": 3}])
    tried = [tuple(terms["recipe"].values()) for *_, terms in dealings(run, "result")]
    assert tried == [("1", "2"), ("1", "3"), ("1", "1"), ("2", "1")]


def test_a_claim_that_the_batch_does_not_bear_out_is_struck_out_and_never_comes_to_mind(tmp_path):
    def boasting(request):
        return " scored 99 with the judges." if "This time" in request.prompt.lead else sensible(request)

    run = together(tmp_path, script=boasting, experiments=[BUN])
    assert [terms["holds"] for *_, terms in dealings(run, "claim")] == [False] * 4
    assert "judges" not in asked_of(run, "Ann Ash") + " ".join(column(run, "SELECT text FROM memories"))


def test_nothing_hidden_of_a_recipe_or_a_machine_reaches_a_prompt_before_it_is_seen(tmp_path):
    machine = CHURN | {"steps": 1}
    run = together(tmp_path, script=picking("fuse"), experiments=[BUN | {"tries": 1}], machines=[machine])
    asked = asked_of(run, "Ann Ash") + asked_of(run, "Bo Birch")
    assert "bland" in asked and "will not turn" in asked
    assert "Briny" not in asked and "slack" not in asked


def test_a_mechanic_walks_to_the_machine_finds_the_fault_and_tests_the_repair(tmp_path):
    run = together(tmp_path, script=lambda r: sensible(r) or picking("drum", "belt")(r), machines=[CHURN])
    steps = [(terms["act"], terms["part"]) for *_, terms in dealings(run, "result")]
    assert steps == [("inspect", "drum"), ("inspect", "belt"), ("repair", "belt"), ("run", "")]
    assert set(column(run, "SELECT place FROM events WHERE text LIKE 'inspecting%'")) == {"Tool Shed:shed"}
    assert outcome(run)["figures"] == {"must fix": 2, "fixed": 2, "must keep": 3, "kept": 3, "steps": 4}


def test_a_retest_finds_what_the_repair_upset_and_the_hidden_checks_catch_a_mechanic_who_stops(tmp_path):
    def script(request):
        return sensible(request) or picking("belt", "lamp")(request)

    machine = CHURN | {"parts": PARTS | {"lamp": UPSET_LAMP}}
    assert (
        outcome(together(tmp_path / "a", script=script, machines=[machine]))["outcome"] == "It was repaired."
    )
    hurried = together(tmp_path / "b", script=script, machines=[machine | {"steps": 2}])
    assert outcome(hurried)["outcome"] == "Something that worked before is now broken."
    assert any("have not tested it" in text for text in column(hurried, "SELECT text FROM news"))


def test_a_hidden_part_is_inspected_though_the_machine_runs_well(tmp_path):
    machine = CHURN | {"parts": PARTS | {"lamp": UPSET_LAMP | {"hidden": True}}}
    run = together(tmp_path, script=lambda r: sensible(r) or picking("belt")(r), machines=[machine])
    assert "It ran well." in column(run, "SELECT text FROM dealings")[:6]
    assert outcome(run)["outcome"] == "It was repaired."


@pytest.mark.parametrize("seed", range(6))
def test_with_steps_enough_any_machine_is_repaired_whatever_the_model_picks(tmp_path, seed):
    machine = benches.machine(random.Random(seed)) | {"by": "Bo", "at": "stove", "steps": 60, "minutes": 1}
    assert outcome(together(tmp_path, [bo()], machines=[machine]))["outcome"] == "It was repaired."


def test_someone_who_never_came_to_the_work_does_not_say_that_they_failed_at_it(tmp_path):
    run = together(tmp_path, experiments=[BUN | {"start": "2026-05-04 03:00", "until": "2026-05-04 04:00"}])
    assert "I never got round to experimenting with the bun." in column(run, "SELECT text FROM news")


def test_repairing_a_sound_part_spoils_it():
    machine = MachineSpec.model_validate(CHURN)
    oil, tighten = RepairStep("repair", "belt", "oil"), RepairStep("repair", "belt", "tighten")
    assert machine.checks([oil]) == ([False] * 2, [True] * 3)
    assert machine.checks([tighten, RepairStep("repair", "lamp", "oil")]) == ([True] * 2, [True, True, False])


def test_any_of_a_parts_fixes_mends_it():
    belt = PARTS["belt"] | {"fix": "tighten, replace"}
    machine = MachineSpec.model_validate(CHURN | {"parts": PARTS | {"belt": belt}})
    mending = [how for how in machine.repairs if not machine.broken([RepairStep("repair", "belt", how)])]
    assert mending == ["replace", "tighten"]


def test_a_level_is_known_by_its_amount_however_that_is_spelt(tmp_path):
    salt = {"levels": [0.5, 1.0, 1.5], "usual": 1, "best": "1.50", "too_little": "It is bland."}
    (bun,) = load(
        write_scenario(tmp_path, experiments=[BUN | {"settings": {"salt": salt}}])
    ).scenario.experiments
    assert (bun.settings["salt"].usual, bun.settings["salt"].best) == ("1.0", "1.5")


def test_work_pauses_for_an_errand_and_goes_on_after_it(tmp_path):
    errand = {"at": "2026-05-04 09:10", "errand": {"to": "Bo", "get": "2 buns", "by": "09:40"}}
    machine = CHURN | {"start": "2026-05-04 08:50", "minutes": 25}
    more = {"machines": [machine], "stores": STORES, "events": [errand], "until": "2026-05-04 12:30"}
    run = together(
        tmp_path, [ann(), bo(coins=9)], script=lambda r: sensible(r) or picking("drum", "belt")(r), **more
    )
    (done,) = column(run, "SELECT time FROM errands WHERE standing = 'done'")
    steps = column(run, "SELECT time FROM dealings WHERE kind = 'begun'")
    assert steps[0] < "2026-05-04T09:10" < done < steps[-1]
    assert outcome(run)["outcome"] == "It was repaired."


def test_work_goes_on_after_a_night_and_a_stop_as_in_an_unbroken_run(tmp_path):
    more = {"start": "2026-05-04 21:00", "until": "2026-05-05 10:00", "chat": False}
    more |= {"experiments": [BUN | {"minutes": 25}], "machines": [CHURN | {"minutes": 25}]}
    scenario = write_scenario(tmp_path, [ann(), bo()], **more)
    whole, broken = (create(scenario, tmp_path / name) for name in ("whole.run", "broken.run"))
    advance(whole, ScriptedModel(sensible))
    for until in (at("21:40"), at("2026-05-05 07:30"), None):
        advance(broken, ScriptedModel(sensible), until)
    assert story(whole) == story(broken)
    assert len(dealings(whole, "finished")) >= 1
    times = column(whole, "SELECT time FROM dealings WHERE kind = 'result' AND matter = 'the bun'")
    assert times[0] < "2026-05-04T22" and times[-1] > "2026-05-05T07"


@pytest.mark.parametrize(
    ("key", "change", "cause"),
    [
        ("machines", {"parts": PARTS | {"fuse": {"needs": "drum"}}}, "in a circle"),
        ("machines", {"parts": PARTS | {"drum": {"needs": "blet"}}}, "no part called 'blet'.*belt"),
        (
            "machines",
            {"parts": PARTS | {"lamp": UPSET_LAMP | {"after": "lamp"}}},
            "after: this must be another part",
        ),
        ("machines", {"parts": {"fuse": None}}, "nothing is wrong"),
        ("machines", {"parts": PARTS | {"Belt": None}}, "belt: this is given twice"),
        ("machines", {"repairs": "oil, weld"}, "no repair called 'tighten'"),
        ("machines", {"at": "anvil"}, "no thing called"),
        ("machines", {"at": "Tool Shed"}, "is a place. Name a thing in it.*workbench"),
        ("machines", {"minutes": "10m"}, "a whole number, with no unit"),
        ("machines", {"by": ["Ann", "Bo"]}, "give one, and not a list"),
        ("experiments", {"settings": {"salt": {"levels": "3, 2, 1", "usual": 1, "best": 2}}}, "least to"),
        ("experiments", {"settings": {"salt": {"levels": LEVELS, "usual": 1, "best": 9}}}, "no level called"),
        ("experiments", {"settings": {"salt": {"levels": LEVELS, "usual": 1, "best": 4}}}, "too_little"),
        ("experiments", {"by": "Zed"}, "no resident called"),
    ],
)
def test_a_faulty_recipe_or_machine_is_refused_with_its_cause(tmp_path, key, change, cause):
    given = (CHURN if key == "machines" else BUN) | change
    with pytest.raises(BadInput, match=cause):
        load(write_scenario(tmp_path, **json.loads(json.dumps({key: [given]}))))


def test_a_fault_in_a_part_is_reported_at_that_parts_line(tmp_path):
    file = write_scenario(tmp_path, machines=[CHURN | {"parts": PARTS | {"drum": {"needs": "blet"}}}])
    (line,) = [n for n, text in enumerate(file.read_text().splitlines(), 1) if "blet" in text]
    with pytest.raises(BadInput, match=f":{line}:"):
        load(file)


def test_a_misspelt_key_of_a_part_that_is_named_like_a_key_gets_the_right_suggestion(tmp_path):
    with pytest.raises(BadInput, match=r"no such key.*needs"):
        load(write_scenario(tmp_path, machines=[CHURN | {"parts": PARTS | {"parts": {"neds": "fuse"}}}]))


def test_check_warns_of_work_that_would_begin_after_the_end(town, tmp_path):
    status, out, _ = town("check", write_scenario(tmp_path, machines=[CHURN | {"start": "2026-06-01 09:00"}]))
    assert status == 0 and "The work on the churn comes after the run's end." in out


def test_check_warns_of_too_few_steps_for_any_repair(town, tmp_path):
    status, out, _ = town("check", write_scenario(tmp_path, machines=[CHURN | {"steps": 1}]))
    assert status == 0 and "Warning: To repair the churn takes at least 2 steps." in out


def test_explain_shows_the_choice_behind_a_step_of_a_repair(town, tmp_path):
    run = together(tmp_path, script=lambda r: sensible(r) or picking("drum", "belt")(r), machines=[CHURN])
    (time,) = column(run, "SELECT time FROM events WHERE text = 'inspecting the drum'")
    status, out, _ = town("explain", run, "Bo", "--at", time)
    assert status == 0 and "most likely at fault" in out and "It is slack" not in out


def test_a_part_that_is_named_like_a_key_and_is_no_mapping_gets_a_clear_error(tmp_path):
    with pytest.raises(BadInput, match="should be a mapping, with keys such as needs"):
        load(write_scenario(tmp_path, machines=[CHURN | {"parts": PARTS | {"fault": "pies"}}]))
