import json

import pytest

from tests.companion_process import until
from whosees.daemon.client import Refused, open_client

LEAK = "Ring me on +44 20 7946 0958"


def post(id, text=LEAK, scope="public"):
    return {"id": id, "text": text, "created_at": "2026-05-01T12:00:00Z", "audience": {"scope": scope}}


def observed(me, **observation):
    return {"type": "observed", "account": me, "observation": observation}


def answered(me, **answer):
    return {"type": "answered", "account": me, "answer": answer}


def badge(client, me, id):
    def settled():
        [found] = client.call("badges", account=me, posts=[id])["badges"]
        return found["level"] != "pending" and found

    return until(settled)


def exposure(client, me):
    return client.call("summary", account=me)["exposure"]


def test_a_post_is_scored_until_it_is_deleted(client, me):
    client.deliver(1, observed(me, posts=[post("a"), post("b", "Lovely weather today")]))
    assert [badge(client, me, id)["level"] for id in ("a", "b", "unseen")] == [
        "serious",
        "nothing",
        "not_checked",
    ]
    pieces = client.call("post_report", account=me, post="a")["pieces"]
    assert [piece["text"] for piece in pieces if piece["highlighted"]] == ["+44 20 7946 0958"]
    assert exposure(client, me) > 0.5
    client.deliver(2, observed(me, deleted_posts=["a"]))
    assert exposure(client, me) == 0


def test_a_change_sent_twice_counts_once(client, me):
    client.deliver(1, observed(me, posts=[post("a")]))
    for _ in range(2):
        client.deliver(2, answered(me, topic="health", stance="no_one"))
    client.deliver(3, answered(me, topic="politics", stance="no_one"))
    for _ in range(2):
        client.deliver(4, {"type": "undone", "account": me})
    assert client.call("collected", account=me)["answers"] == 1


def test_answers_name_who_should_not_see_a_post(client, me):
    people = [{"id": name, "name": name, "follows_me": True} for name in ("Ana", "Bo")]
    account = {"name": "Me", "handle": "me", "locked": True, "follower_count": 2}
    client.deliver(1, observed(me, account=account, people=people, posts=[post("a", scope="followers")]))
    assert not badge(client, me, "a")["breaks_wish"]
    client.deliver(2, answered(me, topic="identifiers", stance="some"))
    friends = client.call("topic", account=me, topic="identifiers")["friends"]
    ana, bo = (friend["person"]["id"] for friend in friends)
    client.deliver(3, answered(me, topic="identifiers", allow=[ana], deny=[bo]))
    [finding] = client.call("post_report", account=me, post="a")["findings"]
    assert finding["violation"]["names"] == ["Bo"]


def test_what_was_acknowledged_outlives_a_kill(companion, client, me):
    client.deliver(1, observed(me, posts=[post("a"), post("b", "Write to sam.tanaka@fastmail.com")]))
    badge(client, me, "a")
    [finding] = client.call("post_report", account=me, post="a")["findings"]
    verdict = {"attribute": "phone", "value": finding["fact"]["value"], "verdict": "wrong"}
    client.call("judge", account=me, verdict=verdict)
    client.deliver(2, answered(me, topic="identifiers", stance="no_one"))
    companion.stop(kill=True)
    companion.start()
    with open_client(client.credentials) as again:
        assert badge(again, me, "a")["level"] == "nothing"
        assert badge(again, me, "b")["breaks_wish"]


def test_a_secret_word_is_found_in_posts_read_before(client, me):
    client.deliver(1, observed(me, posts=[post("a", "The bakery in Quillbury has shut")]))
    assert badge(client, me, "a")["level"] == "nothing"
    client.call("change_settings", secrets=["Quillbury"])
    until(lambda: badge(client, me, "a")["level"] == "serious")
    client.call("change_settings", secrets=[])
    until(lambda: badge(client, me, "a")["level"] == "nothing")


def test_a_post_marked_gone_leaves_the_score_and_can_be_brought_back(client, me):
    client.deliver(1, observed(me, posts=[post("a")]))
    badge(client, me, "a")
    item = client.call("post_report", account=me, post="a")["item"]
    client.call("mark_item", account=me, item=item, gone=True)
    assert exposure(client, me) == 0
    client.call("mark_item", account=me, item=item, gone=False)
    assert badge(client, me, "a")["level"] == "serious"


def test_a_draft_is_checked_and_not_stored(client, me):
    client.deliver(1, observed(me, account={"name": "Me", "handle": "me"}))
    check = client.call(
        "check_draft", account=me, text=LEAK, audience={"scope": "public", "deny": ["drafted"]}
    )
    assert [finding["fact"]["attribute"] for finding in check["findings"]] == ["phone"]
    document = client.call("export", account=me)["document"]
    assert "7946" not in document
    assert "drafted" not in document


def test_a_draft_that_tips_a_guess_over_says_so(client, me):
    hint = "The BVG, the Ringbahn, the Späti and Tempelhofer Feld are what rent here pays for"
    client.deliver(1, observed(me, posts=[post("a", hint)]))
    badge(client, me, "a")
    notes = client.call("check_draft", account=me, text=hint, audience={"scope": "public"})["notes"]
    assert any("lets people guess" in note and "Berlin" in note for note in notes), notes


def test_a_post_to_a_few_stays_narrow_when_one_of_them_leaves(client, me):
    people = [{"id": str(n), "name": f"P{n}", "follows_me": True, "followed_by_me": True} for n in range(50)]
    narrow = post("a") | {"audience": {"scope": "custom", "allow": ["1", "2"]}}
    client.deliver(1, observed(me, people=people, posts=[narrow]))
    badge(client, me, "a")
    before = exposure(client, me)
    client.deliver(2, observed(me, people=[people[1] | {"follows_me": False, "followed_by_me": False}]))
    assert exposure(client, me) == pytest.approx(before, rel=0.05)


def test_an_erased_account_is_gone(client, me):
    client.deliver(1, observed(me, posts=[post("a")]))
    client.call("erase", account=me)
    assert me not in [account["key"] for account in client.call("home")["accounts"]]
    assert json.loads(client.call("export", account=me)["document"])["accounts"] == []


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (post("b", "x" * 100_001), "100000 characters"),
        ({**post("b"), "url": "javascript:alert(1)"}, "url"),
        ({**post("b"), "created_at": "yesterday"}, "created_at"),
    ],
    ids=["long", "link", "date"],
)
def test_a_bad_record_is_refused_with_its_cause_and_the_link_goes_on(client, me, bad, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        client.deliver(1, observed(me, posts=[bad]))
    assert refusal.value.code == "bad_input"
    client.deliver(2, observed(me, posts=[post("a")]))
    assert client.call("collected", account=me)["posts"] == 1
