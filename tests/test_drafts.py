"""How many drafts a line takes, what they are shown, and what is kept of them."""

from itertools import pairwise

import pytest
from hamlet import ann, bo, column, cy, rows
from people import morning
from scripted import ScriptedModel

PICNIC = "Cy Cedar is holding a picnic at Willow Park tomorrow at 5 pm."
BOAT = "Cy Cedar has sold a boat to the miller."


def talk(folder, memory, script=lambda request: None, **more):
    folder.mkdir(exist_ok=True)

    def eager(request):
        return next((each for each in request.options if each.startswith("tell")), None) or script(request)

    model = ScriptedModel(eager)
    return morning(folder, [ann(memories=[memory]), bo(), cy(at="Willow Park")], model=model, **more), model


def leads(model, direction):
    return [each.prompt for each in model.requests if direction in each.prompt.lead.rpartition("\n")[2]]


def test_a_greeting_that_passes_is_drafted_once(tmp_path):
    run, model = talk(tmp_path, BOAT)
    assert len(leads(model, " greets ")) == len(column(run, "SELECT id FROM lines WHERE act = 'greet'")) > 0


def test_a_draft_that_fails_is_followed_by_another_and_counts_as_no_default(tmp_path):
    failures = [" and"]

    def stammer(request):
        return failures.pop() if failures and " greets " in request.prompt.lead else None

    run, _ = talk(tmp_path, BOAT, stammer)
    assert column(run, "SELECT outcome FROM calls WHERE purpose = 'say' ORDER BY id")[:2] == ["retried", "ok"]
    assert rows(run, "SELECT act, plain FROM lines ORDER BY id")[0] == ("greet", 0)


def test_a_line_whose_drafts_all_fail_counts_as_one_default(tmp_path):
    run, _ = talk(tmp_path, BOAT, lambda request: " and" if " greets " in request.prompt.lead else None)
    outcomes = column(run, "SELECT outcome FROM calls WHERE purpose = 'say' ORDER BY id")
    assert outcomes[:2] == ["retried", "default"]
    assert rows(run, "SELECT act, plain FROM lines ORDER BY id")[0] == ("greet", 1)


def test_news_of_a_third_person_stays_out_of_greetings_and_goodbyes(tmp_path):
    run, model = talk(tmp_path, BOAT)
    assert column(run, "SELECT id FROM lines WHERE text LIKE '%boat%'")
    prompts = [
        each
        for what in ("greets", "goodbye to")
        for to in ("Ann", "Bo")
        for each in leads(model, f"{what} {to}")
    ]
    assert prompts and not any("boat" in each.text + each.lead for each in prompts)


def test_an_exclamation_is_not_answered_as_if_it_were_a_question(tmp_path):
    def exclaim(request):
        return " " if request.prompt.lead.endswith('"Is that so?') else None

    for seed in range(1, 20):
        run, _ = talk(tmp_path / str(seed), BOAT, exclaim, seed=seed)
        lines = rows(run, "SELECT act, text FROM lines ORDER BY id")
        if after := [act for (_, text), (act, _) in pairwise(lines) if text == "Is that so?"]:
            break
    assert after and "reply" not in after


def test_nobody_presses_for_more_of_what_the_teller_only_heard(tmp_path):
    def curious(request):
        wanted = "ask a question" if "boat" in request.prompt.text else "respond"
        return wanted if wanted in request.options else None

    own, heard = (
        talk(tmp_path / name, memory, curious)[1]
        for name, memory in (("own", "I have sold a small green boat to the miller."), ("heard", BOAT))
    )
    assert leads(own, "asks Ann about that") and not leads(heard, "asks Ann about that")


@pytest.mark.parametrize(
    ("written", "left_out", "kept"),
    [
        (
            " is holding a picnic at Willow Park with your cousins tomorrow at 5 pm.",
            "cousins",
            "Please come.",
        ),
        (
            " is holding a picnic at Willow Park tomorrow at 5 pm. A band will play. Will you come?",
            "band",
            "Will you",
        ),
    ],
)
def test_an_invitation_is_not_embroidered(tmp_path, written, left_out, kept):
    def embroider(request):
        inviting = "invites" in request.prompt.text and request.kind == "write"
        return (written if request.prompt.lead.endswith(("Cy", "Cedar")) else " and") if inviting else None

    run, _ = talk(tmp_path, PICNIC, embroider)
    first, *_ = column(run, "SELECT text FROM lines WHERE act = 'invite' ORDER BY id")
    assert "picnic" in first and left_out not in first and kept in first
