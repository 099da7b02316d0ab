"""Whatever one paired client sends, it gets a clear refusal and the others are unharmed."""

import json
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from whosees.daemon import session
from whosees.daemon.client import Refused, open_client
from whosees.daemon.protocol import RESULTS
from whosees.daemon.server import MAX_MESSAGE_BYTES
from whosees.model.answers import Answer
from whosees.model.taxonomy import TOPICS

CALLS = {get_args(call.model_fields["type"].annotation)[0]: call for call in RESULTS}
WORDS = st.text(max_size=8) | st.sampled_from(
    ["1", "2", "3", "phone", "health", "some", "public", "stranger"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["kind", "scope", "steps", "remove", "offset"]), inner, max_size=2)
    ),
    max_leaves=5,
)
IDS = st.lists(st.sampled_from(["1", "2", "3", "gone"]), max_size=3)
seeded = settings(derandomize=True, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck))


def next_reply(link):
    while (message := json.loads(link.recv()))["type"] == "changed":
        pass
    return message


@pytest.fixture
def account(client, me):
    post = {"id": "a", "text": "Ring +44 20 7946 0958", "created_at": "2026-05-01T12:00:00Z"}
    people = [{"id": id, "name": id, "follows_me": True} for id in "xyz"]
    client.deliver(1, {"type": "observed", "account": me, "observation": {"posts": [post], "people": people}})
    return me


def test_any_request_gets_a_result_or_names_its_fault(client, account):
    @seeded
    @given(st.data(), st.sampled_from(sorted(set(CALLS) - {"erase"})))
    def ask(data, type):
        names = set(CALLS[type].model_fields) - {"type"}
        fields = data.draw(
            st.fixed_dictionaries({}, optional=dict.fromkeys(sorted(names - {"account"}), WORDS | VALUES))
        )
        try:
            client.call(type, **fields, **({"account": account} if "account" in names else {}))
        except Refused as refusal:
            assert refusal.code == "bad_input", (type, fields)

    ask()


def test_no_answer_can_break_the_wizard(client, account):
    numbers = iter(range(2, 10**6))

    @seeded
    @given(
        st.builds(
            Answer,
            topic=st.none() | st.sampled_from(list(TOPICS)[:2]),
            stance=st.sampled_from([None, "anyone", "friends", "some", "no_one"]),
            allow=IDS, deny=IDS, skip=IDS, never=st.none() | IDS, circle=IDS,
        )
    )  # fmt: skip
    def answer(given):
        client.deliver(next(numbers), {"type": "answered", "account": account, "answer": given.model_dump()})
        assert len(client.call("topic", account=account, topic="health")["friends"]) == 3

    answer()


@pytest.mark.parametrize(
    "message", ["[" * 100_000, "{", b"\x00", '{"id": 7, "request": {"type": "none"}}'], ids=range(4)
)
def test_a_malformed_message_is_refused_and_the_link_goes_on(client, message):
    client.socket.send(message)
    assert next_reply(client.socket)["problem"]["code"] == "bad_input"
    assert "accounts" in client.call("home")


def test_an_oversized_message_ends_only_its_own_link(client):
    with open_client(client.credentials) as other, pytest.raises(ConnectionClosed):
        other.socket.send("x" * (MAX_MESSAGE_BYTES + 1))
        next_reply(other.socket)
    assert "accounts" in client.call("home")


def test_the_rate_limit_counts_calls_in_the_last_second():
    limit = session.RateLimit()
    assert not any(limit.is_passed(at=call / 2000) for call in range(session.CALLS_A_SECOND))
    assert limit.is_passed(at=0.6)
    assert not limit.is_passed(at=1.6)
