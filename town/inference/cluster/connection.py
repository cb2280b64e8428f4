"""Joins a Ray cluster, for a study or for one town."""

import logging
import os
import socket
from typing import Any
from urllib.parse import urlsplit

from town.errors import BadInput

PATIENCE = 5.0  # seconds, for the head to pick up
GREETING, SETTINGS = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", b"\x04"  # of HTTP/2, and its first frame's type


def join(address: str) -> Any:
    """Returns the module `ray`, connected. Ray itself refuses a cluster with another Ray or Python."""
    _refuse_unreachable(address)
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    os.environ.setdefault("RAY_AUTH_MODE", "token")  # Ray's own default only from 2.61
    try:
        import ray
    except ImportError:
        raise BadInput(
            "--ray needs Ray: pip install 'generative-town[ray]', here and on each worker."
        ) from None
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ray.exceptions.AuthenticationError, ConnectionError):  # older releases do not tell them apart
        raise BadInput(
            f"--ray: the cluster at {address} cannot be joined. Check that it is running, that every node "
            "was started with RAY_AUTH_MODE=token, and that this machine has its token: set RAY_AUTH_TOKEN "
            "to what 'ray get-auth-token' prints on the head."
        ) from None
    except (RuntimeError, ValueError, ImportError) as error:
        raise BadInput(f"--ray: the cluster at {address} cannot be joined: {error}") from None
    return ray


def last_line(error: Exception) -> str:
    """Ray's messages hold a traceback."""
    return str(error).strip().rpartition("\n")[2] or type(error).__name__


def _refuse_unreachable(address: str) -> None:
    """Ray would go on trying a wrong address for minutes."""
    try:
        parts = urlsplit(address if address.startswith("ray://") else f"//{address}")
        if address != "auto" and not (parts.hostname and parts.port):
            raise ValueError
        if parts.port:
            with socket.create_connection((parts.hostname, parts.port), PATIENCE) as link:
                if not (parts.scheme or "RAY_USE_TLS" in os.environ or _may_be_head(link)):
                    raise BadInput(f"--ray: {address} is not a Ray head. Its port is usually 6379.")
    except ValueError:
        raise BadInput("--ray takes HOST:PORT, ray://HOST:PORT or auto.") from None
    except OSError as error:
        raise BadInput(f"--ray: nothing answers at {address} ({error.strerror or error}).") from None


def _may_be_head(link: socket.socket) -> bool:
    """A head speaks HTTP/2, which its dashboard and most model servers do not."""
    link.sendall(GREETING)
    try:
        return link.recv(4)[3:] == SETTINGS
    except TimeoutError:  # it may only be busy
        return True
