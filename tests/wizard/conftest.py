import networkx as nx
import pytest

from whosees.model.records import Person

CLUBS = ("chess", "choir", "rowing", "hiking")


@pytest.fixture
def clubs():
    """Four clubs of 25 who mostly know only each other. A friend's id is like "chess7"."""
    graph = nx.planted_partition_graph(len(CLUBS), 25, 0.5, 0.01, seed=1)
    return nx.Graph(nx.relabel_nodes(graph, lambda n: f"{CLUBS[n // 25]}{n % 25}").edges)


@pytest.fixture
def people(clubs):
    return {id: Person(id=id, name=id.title(), bio=f"I love {id.rstrip('0123456789')}") for id in clubs}
