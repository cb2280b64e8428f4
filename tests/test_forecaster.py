"""The forecaster, and the examples that it is trained on."""

from contextlib import closing

import pytest

from agents.core.requests import Inference
from agents.models.judge import RUN_JUDGE, LocalJudge
from agents.prompts import forecasts
from assets import examples
from assets.examples import NO, YES


def test_twins_are_worded_as_a_mind_would_word_them(tmp_path, monkeypatch):
    line = "Ivy # Robin mends clocks. / Ivy {fed|shot} my hens. # Ivy: Hello. Will you help? # - # yes|no"
    (tmp_path / "request.txt").write_text(line, "utf-8")
    monkeypatch.setattr(examples, "FOLDER", tmp_path)
    fed, shot = examples.examples()
    assert (fed.label, shot.label) == (YES, NO)
    assert fed.inference == Inference(
        'Robin mends clocks. Ivy fed Robin\'s hens. Ivy told Robin: "Hello. Will you help?"',
        forecasts.ANSWERS_YES.worded(name="Robin", question="Will you help?"),
    )


def test_every_forecast_that_a_mind_asks_for_has_examples_both_ways():
    taught = {(each.inference.statement, each.label) for each in examples.examples()}
    for asked in (each for each in vars(forecasts).values() if isinstance(each, forecasts.Forecast)):
        fixed = max((part.rpartition("}")[2] for part in asked.statement.split("{")), key=len)
        assert {YES, NO} <= {label for statement, label in taught if fixed in statement}, asked


@pytest.mark.real
def test_it_tells_twins_apart_and_a_verdict_does_not_depend_on_its_batch():
    fond = forecasts.IS_FOND.worded(name="Robin", other="Ivy")
    deeds = ("Ivy nursed Robin through the winter.", "Ivy poisoned Robin's dog.")
    asked = [*(Inference(each, fond) for each in deeds), Inference(deeds[1], "Robin's dog was poisoned.")]
    with closing(LocalJudge(RUN_JUDGE)) as judge:
        kind, cruel, plain = together = judge.judge(asked)
        assert together == [judge.judge([each])[0] for each in asked]
    assert kind.balance > 0.5 > -0.5 > cruel.balance and plain.entails > 0.9
