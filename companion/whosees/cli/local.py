"""Lets a command, which can open the store, talk to the running companion."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.exceptions import WebSocketException

from whosees.daemon.client import Client, Credentials, Refused, open_client
from whosees.model.errors import BadInput
from whosees.store.store import Store


@contextmanager
def local_client(store: Store, port: int) -> Iterator[Client]:
    id, secret = secrets.token_hex(16), secrets.token_bytes(32)
    store.browsers.add(id, "Command line", secret)
    try:
        with open_client(Credentials(port, secret, id)) as client:
            yield client
    except (Refused, OSError, WebSocketException) as error:
        raise BadInput(f"The running companion did not answer: {error}") from error
    finally:
        store.browsers.remove(id)
