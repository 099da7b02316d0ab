from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import cdist

from whosees.circles.communities import nested_communities
from whosees.circles.diffusion import diffuse
from whosees.circles.graph import friend_graph, group_members, number_friends
from whosees.circles.hierarchy import Hierarchy
from whosees.circles.layout import force_layout
from whosees.circles.mapping import worth_opening
from whosees.circles.profiles import traits_of
from whosees.model.records import Person


def graph_of(size, edges=(), profiles=None, together=()):
    return friend_graph(number_friends(range(size)), edges, profiles or [[]] * size, together)


def planted(groups, size, inside=0.5, between=0.01):
    return graph_of(groups * size, nx.planted_partition_graph(groups, size, inside, between, seed=1).edges)


def blocks(size, step):
    return [list(range(start, start + step)) for start in range(0, size, step)]


def test_repeats_loops_and_strangers_make_no_links():
    graph = graph_of(4, [(0, 1), (1, 0), (2, 2), (3, 99)], together=[[0, 1], [2, 3, 99]])
    assert graph.connections == 1
    assert graph.degree == pytest.approx([1, 1, 0.5**0.5, 0.5**0.5])


def test_only_shared_traits_are_kept_whatever_their_case():
    graph = graph_of(3, profiles=[[("work", "Acme  Ltd")], [("Work", "acme ltd")], [("work", "Other")]])
    assert graph.trait_names == (("work", "Acme Ltd"),)
    assert graph.traits.toarray().tolist() == [[1], [1], [0]]


def test_traits_of_a_profile():
    person = Person(
        id="1", name="Ana Silva", handle="@ana@town.example", bio="I love the cello. At Acme Labs https://a.example/b",
        follows_me=True, followed_by_me=False, fields={"work": ("Acme",)},
    )  # fmt: skip
    assert set(traits_of(person)) == {
        ("work", "Acme"),
        ("bio", "love"),
        ("bio", "cello"),
        ("bio", "Acme"),
        ("bio", "Labs"),
        ("bio", "Acme Labs"),
        ("surname", "Silva"),
        ("server", "town.example"),
        ("following", "You don't follow back"),
    }


def test_each_community_is_split_as_a_network_of_its_own():
    # Twelve pairs of cliques. In the whole graph modularity cannot tell a pair's halves apart.
    edges = [pair for clique in blocks(144, 6) for pair in combinations(clique, 2)]
    edges += [(n, n + 6) for n in range(144) if n % 12 < 6]
    wide, narrow = nested_communities(graph_of(144, edges).links, 2)
    assert sorted(members.tolist() for members in group_members(wide)) == blocks(144, 12)
    assert sorted(members.tolist() for members in group_members(narrow)) == blocks(144, 6)


def test_circles_are_named_by_what_sets_them_apart():
    profiles = [[("home", "Leeds"), ("gender", "ab"[n >= 20])] for n in range(60)]
    for n in range(15):
        profiles[n].append(("work", "Acme"))
        profiles[20 + n].append(("surname", "Silva"))
    graph = graph_of(60, nx.planted_partition_graph(3, 20, 0.6, 0.01, seed=1).edges, profiles)
    circles = Hierarchy(graph, [f"P{n}" for n in range(60)]).circles
    names = {circle.members[0]: circle.name for circle in circles if circle.parent is None}
    assert (names[0], names[20]) == ("Acme", "Silva family")
    assert names[40].endswith("and 18 more")
    assert len({circle.name for circle in circles}) == len(circles) > 3
    for circle in circles[3:]:
        assert set(circle.members) < set(circles[circle.parent].members)


def test_friends_with_no_links_fall_into_circles_by_profile():
    graph = graph_of(90, profiles=[[("work", f"Firm {n // 30}")] for n in range(90)])
    widest = [circle for circle in Hierarchy(graph, ["A"] * 90).circles if circle.parent is None]
    assert sorted(circle.members.tolist() for circle in widest) == blocks(90, 30)


@pytest.mark.parametrize("size", [20, 120])
def test_walks_from_one_circle_end_up_alike(size):
    directions = diffuse(planted(4, size).links).directions(10)
    likeness, labels = directions @ directions.T, np.arange(4 * size) // size
    same = labels[:, None] == labels
    assert likeness[same].min() > 0.5 > likeness[~same].max()


def test_the_layout_keeps_circles_apart_and_friends_visible():
    labels = np.arange(600) // 100
    places = force_layout(planted(6, 100, 0.2, 0.003).links, labels)
    distances = cdist(places, places) + np.eye(600)
    assert 0 <= places.min() < places.max() <= 1
    assert (labels[distances.argmin(axis=1)] == labels).mean() > 0.98
    assert np.median(distances.min(axis=1)) > 0.005


def test_lists_worth_opening_are_long_and_in_unmapped_parts():
    graph = graph_of(6, [(0, 1), (0, 2)])
    opened, lengths = np.arange(6) == 0, np.array([2, 30, 2, 20, 10, 0], float)
    assert worth_opening(graph, opened, ~opened, lengths, 15) == [3, 4, 1, 2]
