import numpy as np
import pytest
from fake_server import completion, failure

from agents.models.interface import Prompt, Request
from agents.models.server import ServerEmbedder, ServerModel
from memory.failure import ModelError

WRITE = Request("write", Prompt("Jo is a cook.", "What does Jo say?", 'Jo says: "Hello,'), max_tokens=9)
CHOOSE = Request("choose", Prompt("", "Well?", "Jo will"), ("go", "not go"))
RATE = Request("rate", Prompt("", "How odd?"), ("dull", "odd"), ("a cat", "a comet"))


@pytest.mark.parametrize(
    ("request_", "said", "read"),
    [
        (WRITE, 'Jo says: "Hello, Al."', ' Al."'),
        (WRITE, "“Hello, Al.”", ' Al."'),
        (WRITE, "<think>Hmm.</think> Al.", " Al."),
        (CHOOSE, '{"choice": "not go"}', "not go"),
        (CHOOSE, "She will GO.", "go"),
        (RATE, '```json\n{"ratings": [1, 9]}\n```', "1, 9"),
    ],
)
def test_a_reply_is_read_however_the_model_frames_it(server, request_, said, read):
    server.fault = lambda body: (200, completion(said))
    (reply,) = ServerModel("fake", server.url).answer([request_])
    assert (reply.text, reply.tokens_in, reply.tokens_out) == (read, 50, 5)


def test_a_field_that_the_server_rejects_is_learned_once(server):
    server.fault = lambda body: "max_tokens" in body and failure(400, "Unsupported parameter: 'max_tokens'")
    model = ServerModel("fake", server.url)
    model.answer([WRITE, WRITE])
    assert ["max_completion_tokens" in body for _, body, _ in server.seen] == [False, True, True]


def test_an_error_that_quotes_the_key_does_not_show_it(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hush")
    server.fault = lambda body: failure(401, "Incorrect API key: sk-hush")
    with pytest.raises(ModelError, match="Incorrect API key") as error:
        ServerModel("fake", server.url).answer([WRITE])
    assert server.seen[0][2] == "Bearer sk-hush"
    assert "sk-hush" not in str(error.value)


def test_a_servers_vectors_are_brought_to_unit_length(server):
    vectors = ServerEmbedder("words", server.url).embed(["a cat", "a comet"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1])
