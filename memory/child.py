"""A model in a process of its own.

FAISS and PyTorch each bundle an OpenMP runtime, and the two crash together on macOS. `multiprocessing`
would import the parent's main module in the child, and FAISS with it, so this starts a bare interpreter.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

from memory.failure import Misconfigured, ModelError

MOST_CORES = 8  # a small model's matrices do not split any further with profit
LOOK_EVERY = 0.5  # real seconds, at whether the parent is alive
# Python frees the semaphores that libraries made in a killed child. On macOS, and from 3.14, it also warns.
_LEAKS = "ignore:resource_tracker"


def usable_cores() -> int:
    """How many threads a model should work on."""
    from joblib import cpu_count  # slow to import, and only a child needs it

    return min(int(cpu_count(only_physical_cores=True)), MOST_CORES)


class Child:
    """Builds `make(*args)` in a new process on first use, and calls the result there."""

    def __init__(self, label: str, make: Callable[..., Callable[[Any], object]], *args: object) -> None:
        self._label, self._recipe = label, (make, args)
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        """Begins loading, without waiting for it."""
        if self._process is None:
            # -P keeps a folder called `memory` or `agents` in the working directory from shadowing ours.
            code = f"from memory.child import serve; serve({os.getpid()})"
            command = [sys.executable, "-P", "-W", _LEAKS, "-c", code]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._send(self._recipe)
        return self._process

    def call(self, argument: object) -> Any:
        try:
            replies = self.start().stdout
            assert replies
            self._send(argument)
            worked, result = pickle.load(replies)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise ModelError(f"The process running {self._label} died. Is memory short?") from None
        except KeyboardInterrupt:  # its reply would be taken for the next call's, so that starts afresh
            self.close()
            self._process = None
            raise
        if not worked:
            kind, cause = result
            raise kind(f"Could not run {self._label}: {cause}")
        return result

    def close(self) -> None:
        if self._process is None:
            return
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()

    def _send(self, value: object) -> None:
        assert self._process and self._process.stdin
        pickle.dump(value, self._process.stdin)
        self._process.stdin.flush()


def serve(parent: int) -> None:
    """The child's side. It ends when its pipe closes, or when the process `parent` does."""
    Thread(target=_end_with, args=(parent,), daemon=True).start()
    for number in (signal.SIGINT, signal.SIGTERM):  # one to the whole group is for the parent to act on
        signal.signal(number, signal.SIG_IGN)
    # By default an idle thread spins for many milliseconds, which on a busy machine takes most of the time.
    os.environ.setdefault("GOMP_SPINCOUNT", "1000")
    os.environ.setdefault("KMP_BLOCKTIME", "1")
    os.environ["USE_HUB_KERNELS"] = "0"  # or a model's settings could have code fetched and run
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must stay out of the replies
    model = None
    with suppress(EOFError, BrokenPipeError):
        gc.disable()  # loading makes millions of objects that last, and it would look through them many times
        make, args = pickle.load(sys.stdin.buffer)
        try:
            model = make(*args)
        except Exception as error:
            reply: tuple[bool, object] = (False, (Misconfigured, str(error)))
        gc.collect()
        gc.freeze()
        gc.enable()
        while True:
            argument = pickle.load(sys.stdin.buffer)
            if model is not None:
                try:
                    reply = (True, model(argument))
                except Exception as error:
                    reply = (False, (ModelError, str(error)))
            pickle.dump(reply, replies)
            replies.flush()


def _end_with(parent: int) -> None:
    """A batch can take a large model minutes, in which the command that goes on would lack its memory."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(LOOK_EVERY)
    os._exit(0)
