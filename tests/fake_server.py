"""An OpenAI-compatible server on loopback, which answers the way a chat model would."""

import json
import re
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from scripted import ACTIVITIES, WordEmbedder


def usual_text(body):
    task = body["messages"][-1]["content"]
    if options := re.search(r"Pick one of (\[.*\])", task):
        return json.dumps({"choice": json.loads(options[1])[0]})
    if count := re.search(r"with (\d+) whole numbers", task):
        return json.dumps({"ratings": [4] * int(count[1])})
    lead, turn = task.rsplit("\n", 1)[-1], zlib.crc32(task.encode())
    if fact := re.search(r"this: (.*)\n", task):
        return fact[1]
    listed = ", ".join(ACTIVITIES[(turn + i) % len(ACTIVITIES)] for i in range(3))
    return f"{lead} {listed}{'?' if 'asks' in lead or 'wonders' in lead else '.'}"


def completion(text, **message):
    choice = {
        "index": 0,
        "finish_reason": "stop",
        "message": {"role": "assistant", "content": text, **message},
    }
    return {"choices": [choice], "usage": {"prompt_tokens": 50, "completion_tokens": 5, "total_tokens": 55}}


def failure(status, message, **more):
    return status, {"error": {"message": message, **more}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, body, self.headers["Authorization"]))
        status, reply = self.server.fault(body) or (200, self.usual(body))
        content = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(content)

    def usual(self, body):
        if "messages" in body:
            return completion(usual_text(body))
        vectors = WordEmbedder().embed(body["input"])
        return {"data": [{"index": i, "embedding": (3 * row).tolist()} for i, row in enumerate(vectors)]}

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """Set `fault` on the server to a function that returns a status and a reply, or None to behave."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.fault = [], lambda body: None
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.flags = ["--model", "fake", "--base-url", server.url]
        server.flags += ["--embed-model", "words", "--embed-url", server.url]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
