from datetime import UTC, datetime, timedelta, timezone

import networkx as nx
import pytest

from whosees.inference.hours import PostingHours
from whosees.inference.mechanism import Presence
from whosees.inference.network import Network
from whosees.inference.personality import Personality, shipped_model
from whosees.model.items import Item
from whosees.model.records import PUBLIC, Audience

WAKING_HOURS = (7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0)


def posts_at(hours, offset=0, audience=PUBLIC, kind="post"):
    start = datetime(2024, 1, 1, tzinfo=timezone(timedelta(hours=offset)))
    times = (start + timedelta(days=day, hours=hour) for day, hour in enumerate(hours))
    return [
        Item(f"{audience.scope}{i}", "", kind, audience, time.astimezone(UTC)) for i, time in enumerate(times)
    ]


@pytest.mark.parametrize(("offset", "value"), [(0, "around UTC"), (9, "around UTC+9"), (-8, "around UTC-8")])
def test_hours_give_the_zone(offset, value):
    [finding] = PostingHours().infer(Presence(posts_at(WAKING_HOURS * 6, offset)))
    assert finding.value == value
    assert 0.3 < finding.confidence <= 0.5


def test_public_posts_are_the_support_where_they_are_enough():
    items = posts_at(WAKING_HOURS * 6) + posts_at(WAKING_HOURS[::-1] * 6, audience=Audience(scope="friends"))
    [finding] = PostingHours().infer(Presence(items))
    assert len({finding.item, *finding.also_needs}) == 12
    assert all(id.startswith("public") for id in (finding.item, *finding.also_needs))


@pytest.mark.parametrize(
    "items",
    [
        posts_at(WAKING_HOURS),
        posts_at([0] * 200),
        posts_at(list(range(24)) * 10),
        posts_at(WAKING_HOURS * 6, kind="incidental"),
        [Item("1", "undated")],
    ],
    ids=["too few", "dates only", "round the clock", "other people's", "undated"],
)
def test_hours_that_say_nothing(items):
    assert list(PostingHours().infer(Presence(items))) == []


def friends(*profiles, edges=()):
    graph = nx.Graph()
    graph.add_nodes_from((str(i), profile) for i, profile in enumerate(profiles))
    graph.add_edges_from((str(a), str(b)) for a, b in edges)
    return list(Network().infer(Presence([], graph)))


def test_friends_spellings_of_one_city_agree():
    [finding] = friends(
        {"home": ["NYC"]}, {"home": ["New York, NY"]}, {"home": ["new york"]}, {"home": ["Oslo"]}
    )
    assert (finding.attribute, finding.value, finding.item) == (
        "home_location",
        "New York, United States",
        None,
    )


def test_silent_friends_borrow_their_neighbours_labels():
    profiles = [{"work": ["Acme"]}] * 3 + [{"work": ["Zenith"]}] * 3 + [{}] * 9
    for first, winner in ((0, "Acme"), (3, "Zenith")):
        [finding] = friends(*profiles, edges=[(first + i % 3, 6 + i) for i in range(9)])
        assert finding.value == winner


def test_a_few_friends_or_their_beliefs_say_nothing():
    assert friends() == []
    assert friends({"home": ["Oslo"]}, {"home": ["Oslo"]}, {"home": ["Lima"]}) == []
    assert friends(*[{"religion": ["Islam"], "politics": ["left"], "gender": ["male"]}] * 50) == []


@pytest.mark.parametrize(("sign", "value"), [(1, "high"), (-1, "low")])
def test_personality_is_a_weak_guess_with_the_posts_that_carry_it(sign, value):
    model = shipped_model()
    column = list(model.traits).index("openness")
    telling = max(model.rows, key=lambda word: sign * model.weights[model.rows[word], column])
    items = [Item(str(i), "zzz") for i in range(9)] + [Item("telling", f"{telling} " * 120)]
    [finding] = (f for f in Personality().infer(Presence(items)) if f.attribute == "openness")
    assert (finding.value, finding.item, finding.also_needs) == (value, "telling", ())
    assert finding.confidence == model.traits["openness"].accuracy < 0.62


def test_personality_needs_enough_of_the_users_own_words():
    assert list(Personality().infer(Presence([]))) == []
    assert list(Personality().infer(Presence([Item("1", "I love people")]))) == []
    assert list(Personality().infer(Presence([Item("1", "I love people " * 99, "incidental")]))) == []
