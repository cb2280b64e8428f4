"""Each server is sent its own key and no other, and no file holds one."""

from pathlib import Path

import fake_server
import hamlet
import pytest
from fake_server import failure
from studies import Inline, write_study

from agents.models.address import USUAL_KEY
from town import BadInput, Mind
from town.inference.options import ModelOptions

MAIN, OWN = "hush-main-key", "hush-own-key"


@pytest.fixture(autouse=True)
def keys(monkeypatch, no_settings_from_outside):
    """Every secret begins with "hush"."""
    secrets = {
        USUAL_KEY: MAIN,
        "OWN_KEY": OWN,
        "OPENAI_ADMIN_KEY": "hush-admin",
        "OPENAI_ORG_ID": "hush-org",
        "OPENAI_PROJECT_ID": "hush-project",
    }
    for name, value in (secrets | {"OPENAI_CUSTOM_HEADERS": "X-Gateway: hush-gate"}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("town.studies.sweeping.Processes", Inline)


@pytest.fixture
def other():
    with fake_server.serving() as running:
        yield running


@pytest.fixture
def run(town, server, tmp_path):
    scenario = hamlet.write_scenario(tmp_path)
    return lambda *more: town(
        "run", scenario, "--headless", "--for", "20m", "--out", "a.run", *server.flags, *more
    )


def secrets_seen(server):
    assert server.headers
    return {word for headers in server.headers for word in headers.split() if word.startswith("hush")}


def nothing_written_holds_a_key():
    return not any(b"hush" in path.read_bytes() for path in Path().rglob("*.*"))


@pytest.mark.parametrize(
    ("url", "shared"),
    [
        ("HTTPS://A.example:443/other/v1", True),
        ("http://a.example/v1", False),
        ("http://a.example:443/v1", False),
        ("https://a.example:8443/v1", False),
        ("https://b.a.example/v1", False),
        ("https://a.example.b.example/v1", False),
    ],
)
def test_the_usual_key_goes_only_to_the_origin_of_the_base_url(url, shared):
    models = ModelOptions(base_url="https://a.example/v1", embed_url=url)
    assert models.address("embed_url").key() == MAIN * shared
    assert ModelOptions(embed_url=url).address("embed_url").key() == ""


@pytest.mark.parametrize("role", ["embed", "weighty"])
@pytest.mark.parametrize("named", [False, True])
def test_another_server_gets_only_the_key_that_is_named_for_it(run, server, other, role, named):
    flags = [
        f"--{role}-model",
        "words",
        f"--{role}-url",
        other.url,
        *[f"--{role}-key-env", "OWN_KEY"] * named,
    ]
    assert run(*flags)[0] == 0
    assert secrets_seen(other) == ({OWN} if named else set())
    assert {MAIN, "hush-org"} <= secrets_seen(server) and OWN not in secrets_seen(server)
    assert nothing_written_holds_a_key()


def test_an_authorization_header_from_the_environment_does_not_reach_another_server(run, other, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer hush-gate")
    run("--embed-url", other.url, "--embed-key-env", "OWN_KEY")
    assert secrets_seen(other) == {OWN}


def test_a_refusal_says_how_to_give_that_server_a_key(run, server, other):
    other.fault = lambda body: failure(401, f"No entry for {other.seen[-1][2]}")
    status, _, error = run("--embed-url", other.url)
    assert status == 2 and "was sent no key" in error and "name that with --embed-key-env" in error
    error = run("--embed-url", other.url, "--embed-key-env", "OWN_KEY")[2]
    assert "No entry for Bearer [key]. Check OWN_KEY." in error


def test_python_takes_the_same_options_and_names_them_in_a_refusal(server, other):
    options = {"model": "fake", "base_url": server.url, "embed_model": "words", "embed_url": other.url}
    with Mind("Jo", **options, embed_key_env="OWN_KEY") as jo:
        jo.remember("I have a cat.")
        jo.recall("pets")
    assert secrets_seen(other) == {OWN}
    other.fault = lambda body: failure(401, "No.")
    with pytest.raises(BadInput, match="name that with embed_key_env"), Mind("Jo", **options) as jo:
        jo.remember("I have a cat.")
        jo.ask("Do you have a pet?")


def test_no_key_follows_a_redirect_to_another_origin(run, server, other):
    server.fault = lambda body: (307, {}, [("Location", other.url + server.seen[-1][0].removeprefix("/v1"))])
    other.fault = lambda body: failure(401, "Who are you?")
    status, _, error = run("--concurrency", 1)
    assert status == 2 and f"redirects to {other.url.removesuffix('/v1')}" in error
    assert secrets_seen(other) == set()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--embed-key-env", OWN], "the name of an environment variable"),
        (["--embed-key-env", "hush_unset"], "is empty or not set"),
        (["--weighty-key-env", "OWN_KEY"], "needs --weighty-url"),
        (["--embed-key-env", "OWN_KEY", "--extra", f'{{"a": {{"b": "Bearer {OWN}"}}}}'], "cannot hold a key"),
    ],
)
def test_a_key_in_the_wrong_place_is_refused_and_not_repeated(run, server, flags, cause):
    status, _, error = run(*flags)
    assert status == 2 and cause in error and "hush" not in error and not server.headers


def test_the_command_that_continues_and_a_search_of_memories_name_the_variable(run, town, other):
    flags = ["--embed-url", other.url, "--embed-key-env", "OWN_KEY"]
    assert " ".join(flags) in run(*flags, "--max-calls", 12)[2]
    other.headers.clear()
    assert town("memories", "a.run", "Ann", "--query", "something new", *flags)[0] == 0
    assert secrets_seen(other) == {OWN}


@pytest.mark.parametrize(
    "condition",
    [
        {"server": "big"},
        {"server": "big", "embed_server": "big", "weighty_model": "large"},
        {"embed_server": "big"},
        {"weighty_model": "large", "weighty_server": "big"},
    ],
)
@pytest.mark.parametrize("named", [False, True])
def test_a_study_cannot_move_a_key_to_one_of_its_servers(town, server, other, monkeypatch, condition, named):
    monkeypatch.setenv("EMBED_KEY", "hush-embed-key")
    flags = [*server.flags, "--embed-key-env", "EMBED_KEY", "--server", f"big={other.url}"]
    flags += ["--server-key-env", "Big=OWN_KEY"] * named
    study = write_study({"a": {}, "b": condition}, seeds=1)
    assert town("sweep", study, "--out", "out", "--for", "5m", *flags)[0] == 0
    assert secrets_seen(other) == ({OWN} if named else set())
    assert {key for _, body, key in server.seen if "messages" in body} == {f"Bearer {MAIN}"}
    assert nothing_written_holds_a_key()


def test_a_studys_server_that_refuses_access_is_named_with_its_option(town, server, other):
    other.fault = lambda body: failure(401, "No.")
    study = write_study({"b": {"server": "big"}}, seeds=1)
    error = town("sweep", study, "--out", "out", *server.flags, "--server", f"big={other.url}")[2]
    assert "--server-key-env big=VARIABLE" in error
