import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.advice.invented import account, friends, no_one_for, not_for
from whosees.advice.audit import Audit
from whosees.advice.effect.export import settings_csv, settings_json
from whosees.advice.effect.lists import plan_lists
from whosees.advice.effect.plan import Known
from whosees.advice.effect.ticking import EditorRow, rows_to_tick
from whosees.model.answers import Wish
from whosees.model.findings import Finding, Reading
from whosees.model.items import Item
from whosees.model.records import Account, Audience, FriendList, Person
from whosees.model.taxonomy import TOPICS

FRIENDS = frozenset("abcdefghij")
PEOPLE = {id: Person(id=id, name=id.upper(), handle=f"@{id}", follows_me=True) for id in sorted(FRIENDS)}
SETS = st.frozensets(st.sampled_from(sorted(FRIENDS)))


def lists_for(on_site=None, **denied):
    return plan_lists(FRIENDS, {topic: frozenset(ids) for topic, ids in denied.items()}, on_site or {})[0]


def plan(site, denied, *, lists=(), public=False, **details):
    audit = Audit(site)
    audit.set_account(Account(name="Me", handle="me", url="https://site.example/me", **details))
    audit.set_people(PEOPLE)
    for id, scope in (("open", "public"), ("closed", "only_me")):
        finding = Finding("chronic_disease", "asthma", 0.9, id, 3, 9, "text")
        audit.put(Item(id, "my asthma", audience=Audience(scope=scope)), Reading((finding,)))
    audit.set_wishes({"health": Wish(public, frozenset(denied))})
    return audit.site_plan(Known(PEOPLE, lists, {"health": ["c"]}))


@settings(derandomize=True)
@given(
    st.dictionaries(st.sampled_from(list(TOPICS)), SETS),
    st.dictionaries(st.sampled_from(["Family", "Share 2", "Except 2", "Share 3"]), st.none() | SETS),
)
def test_every_recipe_reaches_exactly_those_allowed(denied, on_site):
    lists, recipes = plan_lists(FRIENDS, denied, on_site)
    assert set(recipes) == {topic for topic, out in denied.items() if out and out != FRIENDS}
    for topic, recipe in recipes.items():
        named = frozenset().union(*(lists[name] for name in recipe.lists))
        assert (FRIENDS - named if recipe.excluding else named) == FRIENDS - denied[topic]


def test_lists_are_few_and_short():
    assert lists_for(health="cdefghij") == {"Share 2": set("ab")}
    assert lists_for(health="ab", politics="ab", religion="cdefghij") == {"Except 2": set("ab")}
    assert len(lists_for(health="ab", politics="c", religion="abc")) == 2
    assert lists_for({"Family": frozenset("ab")}, health="cdefghij") == {"Family": set("ab")}


def test_a_list_on_the_site_keeps_its_meaning_when_the_other_side_gets_shorter():
    assert lists_for({"Share 2": frozenset("ab")}, health="j") == {"Share 2": FRIENDS - {"j"}}


@pytest.mark.parametrize(
    ("members", "state", "add", "remove"),
    [(None, "unseen", "AB", ""), (("a", "j"), "drifted", "B", "J"), (("a", "b"), "confirmed", "", "")],
)
def test_a_list_is_confirmed_only_when_seen_to_be_right(members, state, add, remove):
    result = plan("facebook", "cdefghij", lists=[FriendList(id="9", name="Share 2", members=members)])
    [planned], [setting] = result.lists, result.settings
    names = ["".join(person.name for person in people) for people in (planned.to_add, planned.to_remove)]
    assert (planned.state, names, planned.unsure) == (state, [add, remove], ["C"])
    assert (setting.state, setting.exposed_posts) == ("confirmed" if state == "confirmed" else "wanted", 1)


def test_mastodon_needs_a_lock_a_default_and_no_unwanted_follower():
    narrow = {"locked": True, "default_audience": Audience(scope="followers")}
    assert plan("mastodon", "", **narrow).settings[0].state == "confirmed"
    assert plan("mastodon", "", locked=True).settings[0].state == "wanted"
    [setting] = plan("mastodon", "cdefghij", **narrow).settings
    assert (setting.state, setting.mention, len(setting.followers_to_remove)) == ("wanted", "@a @b ", 8)
    [secret] = plan("mastodon", FRIENDS, **narrow).settings
    assert (secret.state, secret.followers_to_remove) == ("impossible", [])


def test_bluesky_gets_no_lists():
    result = plan("bluesky", "ab")
    assert (result.settings[0].state, result.lists, result.first, result.can_delete) == (
        "impossible",
        [],
        [],
        True,
    )


@pytest.mark.parametrize(
    ("rows", "places", "doubt"),
    [
        ([("Ana", None, False), ("Stranger", None, False), ("Bo", None, True)], [0], None),
        ([("Ana", None, False), ("Jo", None, False), ("Bo", None, False)], [0], "More than one"),
        ([("Jo", "3", False), ("Jo", "4", False)], [0], None),
        ([("Ana", None, False), ("ana", None, False)], [], "More than one"),
        ([("Ana", None, None), ("Bo", None, False)], [], "cannot tell"),
    ],
)
def test_ticking_stops_at_any_doubt(rows, places, doubt):
    friends = [Person(id=str(id), name=name) for id, name in enumerate(["Ana", "Bo", "Jo", "Jo"], 1)]
    shown = [EditorRow(name=name, id=id, ticked=ticked) for name, id, ticked in rows]
    result = rows_to_tick(shown, {"1", "2", "3"}, friends)
    assert result.places == places
    assert doubt in result.doubt if doubt else result.doubt is None


def test_exported_names_stay_text():
    people = {"a": Person(id="a", name="=1+1"), "b": Person(id="b", name="Zoë")}
    wishes = {"health": Wish(False, frozenset("a"))}
    rows = list(csv.DictReader(io.StringIO(settings_csv(wishes, people).removeprefix("\ufeff"))))
    assert [(row["name"], row["may_know"]) for row in rows] == [
        ("Anyone else", "no"),
        ("'=1+1", "no"),
        ("Zoë", "yes"),
    ]
    assert json.loads(settings_json(wishes, people))["settings"][1]["name"] == "=1+1"


@pytest.mark.parametrize(("site", "state"), [("facebook", "wanted"), ("x", "impossible")])
def test_no_one_is_not_taken_for_friends_only_before_any_friend_is_seen(site, state):
    audit = account(site, people=0, locked=True, default_audience=Audience(scope="friends"))
    audit.set_wishes(no_one_for("health", 0))
    [setting] = audit.site_plan(Known({}, [], {})).settings
    assert (setting.wanted, setting.state) == ("No one", state)


@pytest.mark.parametrize("wishes", [{"health": not_for("p0")}, no_one_for("health", 3, but=("p1", "p2"))])
def test_a_list_of_exceptions_says_that_it_lets_in_friends_who_were_not_seen_yet(wishes):
    audit = account(people=3, follower_count=300)
    audit.set_wishes(wishes)
    [setting] = audit.site_plan(Known(friends(3), [], {})).settings
    assert setting.how.endswith("That also lets in 297 friends whom WhoSees has not seen yet.")


@pytest.mark.parametrize(
    ("name", "members", "warns"),
    [("Share 2", "a", True), ("Share 2", "abc", False), ("Share 2", "", False), ("Except 2", FRIENDS, True)],
)
def test_letting_someone_in_through_a_list_warns_of_its_older_posts(name, members, warns):
    [planned] = plan(
        "facebook", "cdefghij", lists=[FriendList(id="9", name=name, members=tuple(members))]
    ).lists
    assert ("older posts" in planned.progress) == warns
