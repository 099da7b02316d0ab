"""Invented people on the test server, who act through its API as any app would."""

import base64
import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import httpx


@dataclass
class Network:
    http: httpx.Client
    """At the data server's address."""
    jwt_secret: str
    settle: Callable[[], None]
    """Returns once the AppView shows everything written so far."""


class Member:
    def __init__(self, network, name, **profile):
        self.network, self.handle, self.token = network, f"{name}.test", None
        details = {"handle": self.handle, "email": f"{name}@example.com", "password": "only-a-test"}
        session = self.call("com.atproto.server.createAccount", details)
        self.did, self.token = session["did"], session["accessJwt"]
        self.create("app.bsky.actor.profile", {"displayName": name.title(), **profile}, rkey="self")

    def call(self, method, body=None, **query):
        response = self.network.http.request(
            "GET" if body is None else "POST",
            f"/xrpc/{method}",
            params=query,
            json=body,
            headers={"Authorization": f"Bearer {self.token}"} if self.token else {},
        )
        assert response.is_success, response.text
        return response.json() if response.content else None

    def create(self, collection, record, **options):
        """Returns a reference to the new record."""
        record = {"$type": collection, "createdAt": datetime.now(UTC).isoformat(), **record}
        body = {"repo": self.did, "collection": collection, "record": record, **options}
        created = self.call("com.atproto.repo.createRecord", body)
        return {"uri": created["uri"], "cid": created["cid"]}

    def delete(self, reference):
        collection, rkey = reference["uri"].split("/")[-2:]
        self.call("com.atproto.repo.deleteRecord", {"repo": self.did, "collection": collection, "rkey": rkey})

    def post(self, text, **more):
        return self.create("app.bsky.feed.post", {"text": text, **more})

    def follow(self, other):
        return self.create("app.bsky.graph.follow", {"subject": other.did})

    def revision(self):
        """Changes with every write to the account."""
        return self.call("com.atproto.sync.getLatestCommit", did=self.did)["rev"]

    def expired_token(self):
        """The account's token as the server would have issued it long ago."""
        header, claims, _ = self.token.split(".")
        old = json.loads(base64.urlsafe_b64decode(claims + "==")) | {"iat": 1, "exp": 2}
        signed = f"{header}.{_encoded(json.dumps(old).encode())}"
        return (
            f"{signed}.{_encoded(hmac.digest(self.network.jwt_secret.encode(), signed.encode(), 'sha256'))}"
        )


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
