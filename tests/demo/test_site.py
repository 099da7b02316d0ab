import pytest
from fastapi.testclient import TestClient

from whosees.demo.seed import build_network
from whosees.demo.site import create_site
from whosees.model.errors import BadInput


def visit(**options):
    app = create_site(**options)
    headers = {"Authorization": f"Bearer {app.state.tokens['nora']}"}
    return TestClient(app, base_url="http://127.0.0.1/api/v1", headers=headers), app.state.network


def test_a_seed_fixes_two_hundred_friends_in_circles():
    friends = build_network(1).friends
    assert len(friends) == 200
    assert [one.name for one in friends] == [one.name for one in build_network(1).friends]
    inside = [one.circle == other.circle for one in friends for other in one.following if other.circle]
    assert 0.7 < sum(inside) / len(inside) < 1


def test_link_headers_page_through_every_follower():
    client, network = visit()
    ids, url = [], f"accounts/{network.user.id}/followers?limit=500"
    while url:
        page = client.get(url)
        assert len(page.json()) <= 80
        ids += [account["id"] for account in page.json()]
        url = page.links.get("next", {}).get("url")
    assert sorted(ids) == sorted(one.id for one in network.user.followers)


def test_hidden_lists_drop_out_at_both_ends():
    client, network = visit()
    hidden = {one.id for one in network.friends if one.hide_collections}
    assert client.get(f"accounts/{min(hidden)}/following").json() == []
    rows = client.get("accounts/familiar_followers", params={"id[]": [one.id for one in network.friends]})
    edges = [(row["id"], account["id"]) for row in rows.json() for account in row["accounts"]]
    assert edges
    assert not hidden & {id for edge in edges for id in edge}


def test_calls_past_the_limit_are_refused_and_logged():
    client, _ = visit(rate_limit=2)
    left = [client.get("followed_tags").headers["X-RateLimit-Remaining"] for _ in range(3)]
    assert left == ["1", "0", "0"]
    assert [call.status for call in client.app.state.calls] == [200, 200, 429]


def test_a_post_is_escaped_edited_and_deleted():
    client, _ = visit()
    post = client.post("statuses", json={"status": "<b>hi", "visibility": "private"}).json()
    assert post["content"] == "<p>&lt;b&gt;hi</p>"
    path = f"statuses/{post['id']}"
    assert client.get(path, headers={"Authorization": ""}).status_code == 404
    assert client.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert client.put(path, json={"status": "bye", "visibility": "public"}).json()["visibility"] == "private"
    assert client.delete(path).json()["text"] == "bye"
    assert client.get(path).status_code == 404
    assert client.post("statuses", json={"status": " "}).status_code == 422


def test_settings_take_effect():
    client, network = visit()
    client.patch("accounts/update_credentials", json={"locked": False, "source": {"privacy": "private"}})
    assert (network.user.locked, network.user.default_visibility) == (False, "private")
    tie = client.post(f"accounts/{network.by_username['theo'].id}/remove_from_followers").json()
    assert (tie["followed_by"], tie["following"]) == (False, True)


def test_only_a_signed_in_page_carries_a_token():
    assert "access_token" in TestClient(create_site()).get("/home").text
    assert "access_token" not in TestClient(create_site(signed_in=None)).get("/home").text
    with pytest.raises(BadInput):
        create_site(signed_in="nobody")
