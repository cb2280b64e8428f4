"""What a resident makes of news that touches what they know."""

from hamlet import ann, bo, column, cy
from people import morning, said
from scripted import ScriptedModel

LOVES = "I love the old grey stone bridge over the mill stream."
SHUT = "The old grey stone bridge over the mill stream is shut."
WONDERING = "I wonder who has bought the mill, and who will move in."
BOUGHT = "A potter from Leeds has bought the mill, and will move in soon."
WONDERS = ("wonder", "Someone is asking", True)


def talk(folder, anns, bos, *findings):
    folder.mkdir(exist_ok=True)
    eager = ScriptedModel(lambda request: next((o for o in request.options if o.startswith("tell")), None))
    run = morning(folder, [ann(memories=anns), bo(memories=bos)], *findings, model=eager)
    return run, column(run, "SELECT text FROM lines ORDER BY id")


def test_two_who_feel_the_same_agree_and_neither_tells_it_back(tmp_path):
    differing = [("Robin loves", "Ann Ash loves", False), ("Robin loves", "Bo Birch loves", False)]
    differing += [("Ann Ash loves", "Robin loves", False), ("Bo Birch loves", "Robin loves", False)]
    run, lines = talk(tmp_path, [LOVES], [LOVES], *differing)
    (told,) = [n for n, line in enumerate(lines) if "stone bridge" in line]
    assert lines[told + 1].startswith(("Same here", "That makes two", "It's the same", "You and me"))
    assert not said(run, "Ann", "dispute") + said(run, "Bo", "dispute")


def test_news_that_they_knew_does_not_surprise_them(tmp_path):
    _, lines = talk(tmp_path, [SHUT], [SHUT])
    (told,) = [n for n, line in enumerate(lines) if "stone bridge" in line]
    assert lines[told + 1].startswith(("Yes, so I heard", "Yes, I know", "So I gather", "So they say"))


def test_news_that_goes_against_what_they_know_is_disputed(tmp_path):
    contrary = ("is open", "is shut", False), ("is shut", "is open", False)
    run, _ = talk(tmp_path, [SHUT], [SHUT.replace("shut", "open")], *contrary)
    assert said(run, "Ann", "dispute") + said(run, "Bo", "dispute")


def test_whoever_wonders_aloud_is_told_the_answer_at_once(tmp_path):
    for n, memories in enumerate(([[WONDERING], [BOUGHT]], [[BOUGHT], [WONDERING]])):
        _, lines = talk(tmp_path / str(n), *memories, WONDERS)
        asked = [at for at, line in enumerate(lines) if "wonder who" in line]
        answered = [at for at, line in enumerate(lines) if "potter" in line]
        assert answered and asked in ([], [answered[0] - 1])


def test_nobody_wonders_aloud_about_what_they_know(tmp_path):
    _, lines = talk(tmp_path, [WONDERING, BOUGHT], [], WONDERS)
    assert any("potter" in line for line in lines) and not any("wonder who" in line for line in lines)


def test_how_long_they_have_known_someone_is_no_news(tmp_path):
    memories = ["I have known Cy Cedar for a few years.", "Cy Cedar has sold a boat to the miller."]
    run = morning(
        tmp_path,
        [ann(memories=memories), bo(), cy(at="Willow Park")],
        ("known", "knowing each other", True),
        until="08:20",
    )
    told = " ".join(said(run, "Ann", "tell"))
    assert "boat" in told and "few years" not in told


def test_news_of_someone_else_is_not_answered_as_if_it_were_the_teller_s(tmp_path):
    muddled = ScriptedModel(
        lambda request: " you were a sailor." if "replies" in request.prompt.lead else None
    )
    cast = [ann(memories=["Cy Cedar has sold a boat."]), bo(), cy(at="Willow Park")]
    lines = column(morning(tmp_path, cast, until="08:05", model=muddled), "SELECT text FROM lines")
    told = next(n for n, line in enumerate(lines) if "boat" in line)
    assert lines[told + 1] == "I see."
