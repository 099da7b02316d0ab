"""The user's friends as matrices: who knows whom, and what their profiles say."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whosees.model.errors import BadInput

Floats: TypeAlias = NDArray[np.floating]
Ints: TypeAlias = NDArray[np.intp]
Bools: TypeAlias = NDArray[np.bool_]
Matrix: TypeAlias = "sparse.csr_array[np.float64, tuple[int, int]]"
Trait: TypeAlias = tuple[str, str]
"""A profile field and one of its values."""

MAX_FRIENDS = 100_000
# A post that names a crowd says little about any two people in it.
_LARGEST_PARTY = 30
_FEW_LINKS = 10
_ROWS_AT_ONCE = 500


@dataclass(frozen=True)
class FriendGraph:
    """Friends are numbered from 0."""

    links: Matrix
    """Symmetric: 1 for a connection, less for people who were only named in the same posts."""
    connections: int
    """How many links were seen as connections."""
    traits: Matrix
    """Friends by `trait_names`."""
    trait_names: tuple[Trait, ...]
    activity: Floats

    @property
    def size(self) -> int:
        return self.links.shape[0]

    @cached_property
    def degree(self) -> Floats:
        return np.asarray(self.links.sum(axis=1))

    @cached_property
    def rarity(self) -> Floats:
        """Each trait's inverse document frequency."""
        return np.asarray(np.log(self.size / self.traits.sum(axis=0)))

    @cached_property
    def cohesion(self) -> Floats:
        """How far the friends who share each trait keep to themselves, from 0 (as by chance) to 1."""
        inside = np.zeros(self.traits.shape[1])
        for start in range(0, self.size, _ROWS_AT_ONCE):
            some = slice(start, start + _ROWS_AT_ONCE)
            inside += (self.links[some] @ self.traits).multiply(self.traits[some]).sum(axis=0)
        volume = self.degree @ self.traits
        expected = volume**2 / max(self.degree.sum(), 1)
        return np.asarray(((inside - expected) / (volume + _FEW_LINKS)).clip(0))


def number_friends(ids: Iterable[Hashable]) -> dict[Hashable, int]:
    numbers = {id: number for number, id in enumerate(ids)}
    if len(numbers) > MAX_FRIENDS:
        raise BadInput(f"The wizard works with up to {MAX_FRIENDS:,} friends, and this is {len(numbers):,}.")
    return numbers


def friend_graph(
    numbers: dict[Hashable, int],
    edges: Iterable[tuple[Hashable, Hashable]],
    profiles: Sequence[Iterable[Trait]],
    together: Iterable[Sequence[Hashable]] = (),
    activity: Sequence[int] | None = None,
) -> FriendGraph:
    """Whoever is not in `numbers` is left out of `edges` and `together`."""
    size = len(numbers)
    ends = np.fromiter((numbers.get(end, -1) for edge in edges for end in edge), np.int32).reshape(-1, 2)
    ends = ends[(ends.min(axis=1) >= 0) & (ends[:, 0] != ends[:, 1])]
    known = _symmetric(ends, np.ones(len(ends)), size)

    parties = [sorted({numbers[id] for id in party if id in numbers}) for party in together]
    parties = [party for party in parties if len(party) <= _LARGEST_PARTY]
    pairs = np.array([pair for party in parties for pair in combinations(party, 2)], np.int32).reshape(-1, 2)
    weights = np.array([len(party) ** -0.5 for party in parties for _ in combinations(party, 2)])
    links = known.maximum(_symmetric(pairs, weights, size)).tocsr()

    traits, names = _shared_traits(profiles)
    counts = np.zeros(size) if activity is None else np.array(activity, float).clip(0)
    return FriendGraph(links, known.nnz // 2, traits, names, counts)


def indicator(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Matrix:
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)


def group_members(labels: Ints) -> list[Ints]:
    """The friends with label 0, those with label 1, and so on."""
    return np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])


def scaled(matrix: Matrix, rows: Floats | float = 1.0, columns: Floats | float = 1.0) -> Matrix:
    by_row = np.repeat(np.broadcast_to(rows, matrix.shape[0]), np.diff(matrix.indptr))
    by_column = np.broadcast_to(columns, matrix.shape[1])[matrix.indices]
    return sparse.csr_array((matrix.data * by_row * by_column, matrix.indices, matrix.indptr), matrix.shape)


def both_ways(matrix: Matrix) -> Matrix:
    return (matrix + matrix.T).tocsr()


def unit_rows(matrix: Matrix) -> Matrix:
    return scaled(matrix, rows=matrix.power(2).sum(axis=1).clip(1e-12) ** -0.5)


def _symmetric(pairs: NDArray[np.int32], weights: Floats, size: int) -> Matrix:
    one_way = sparse.csr_array((weights.astype(float), (pairs[:, 0], pairs[:, 1])), shape=(size, size))
    both = both_ways(one_way)
    both.data = both.data.clip(max=1)
    return both


def _shared_traits(profiles: Sequence[Iterable[Trait]]) -> tuple[Matrix, tuple[Trait, ...]]:
    """Traits that two or more friends have, under their first spelling."""
    spelling: dict[Trait, Trait] = {}
    rows: list[dict[Trait, None]] = []
    for profile in profiles:
        rows.append({})
        for field, value in profile:
            if words := " ".join(value.split()):
                trait = spelling.setdefault((field.casefold(), words.casefold()), (field, words))
                rows[-1][trait] = None
    counts = Counter(trait for row in rows for trait in row)
    columns = {trait: n for n, trait in enumerate(t for t, count in counts.items() if count > 1)}
    cells = [(n, columns[trait]) for n, row in enumerate(rows) for trait in row if trait in columns]
    friends, traits = np.array(cells, np.intp).reshape(-1, 2).T
    return indicator(friends, traits, (len(rows), len(columns))), tuple(columns)
