import networkx as nx
import pytest

from whosees import Wizard
from whosees.circles.graph import MAX_FRIENDS
from whosees.model.errors import BadInput


def answer(wizard, wanted, questions):
    asked = []
    for _ in range(questions):
        asked.append(friend := wizard.next_friend())
        wizard.answer(friend, wanted(friend))
    return asked


def mistakes(wizard, wanted):
    return [friend for friend, allow in wizard.settings().items() if allow != wanted(friend)]


@pytest.mark.parametrize("allowed", [("chess",), ("chess", "rowing"), ("choir", "rowing", "hiking")])
def test_a_few_answers_set_whole_circles(clubs, allowed):
    wizard = Wizard(clubs)
    answer(wizard, lambda friend: friend.startswith(allowed), 10)
    assert mistakes(wizard, lambda friend: friend.startswith(allowed)) == []


def test_nobody_is_allowed_before_any_answer(clubs):
    assert not any(Wizard(clubs).settings().values())


@pytest.mark.parametrize("allow", [True, False])
def test_answers_that_all_agree_cover_everyone(clubs, allow):
    wizard = Wizard(clubs)
    answer(wizard, lambda _: allow, 8)
    assert set(wizard.settings().values()) == {allow}


def test_an_answer_wins_over_its_circle_and_over_an_earlier_answer(clubs):
    wizard = Wizard(clubs)
    for number in range(20):
        wizard.answer(f"chess{number}", True)
    wizard.answer("chess0", False)
    assert not wizard.settings()["chess0"]
    assert wizard.settings()["chess24"]


@pytest.mark.parametrize(
    "graph",
    [
        nx.empty_graph(0),
        nx.empty_graph(1),
        nx.empty_graph(2),
        nx.path_graph(2),
        nx.MultiDiGraph([(0, 0), (0, 1)]),
    ],
)
def test_each_friend_is_asked_about_once(graph):
    wizard = Wizard(graph)
    assert sorted(answer(wizard, lambda friend: friend == 0, len(graph))) == list(graph)
    assert wizard.next_friend() is None
    assert wizard.settings() == {friend: friend == 0 for friend in graph}


@pytest.mark.parametrize(
    "make",
    [
        nx.star_graph,
        nx.path_graph,
        nx.complete_graph,
        nx.empty_graph,
        lambda n: nx.complete_bipartite_graph(5, n),
    ],
)
def test_large_graphs_without_circles(make):
    wizard = Wizard(make(450))
    answer(wizard, lambda _: True, 12)
    assert sum(wizard.settings().values()) > 400


def test_more_answers_than_are_fitted_still_set_every_circle():
    graph = nx.random_partition_graph([400, 20], 0.3, 0.001, seed=1)
    wizard = Wizard(nx.Graph(graph.edges))
    for friend in [400, 401, 402, *range(0, 400, 2)]:
        wizard.answer(friend, friend < 400)
    assert mistakes(wizard, lambda friend: friend < 400) == []


def test_profiles_stand_in_for_connections():
    graph = nx.empty_graph(90)
    nx.set_node_attributes(graph, {n: {"work": [f"Firm {n % 3}"], "gender": "ab"[n % 2]} for n in graph})
    wizard = Wizard(graph)
    answer(wizard, lambda friend: friend % 3 == 0, 15)
    assert mistakes(wizard, lambda friend: friend % 3 == 0) == []


def test_the_same_seed_asks_the_same_questions(clubs):
    first, second = (answer(Wizard(clubs, seed=3), lambda friend: "ch" in friend, 6) for _ in range(2))
    assert first == second


def test_bad_input(clubs):
    with pytest.raises(BadInput, match="not one of the friends"):
        Wizard(clubs).answer("stranger", True)
    with pytest.raises(BadInput, match="up to 100,000 friends"):
        Wizard(nx.empty_graph(MAX_FRIENDS + 1))
