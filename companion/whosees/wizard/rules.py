"""A small decision tree that explains the settings in terms of circles and profiles."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.tree import DecisionTreeClassifier

from whosees.circles.graph import Bools, FriendGraph, Matrix, Trait, indicator
from whosees.circles.profiles import BIO, FOLLOWING
from whosees.wizard.settings import Settings
from whosees.wizard.views import CircleView, RuleNode

_MOST_LEAVES = 10
# An answer counts for this many proposed settings, so that the tree follows the user before the model.
_ANSWER_WEIGHT = 3
# A split must explain this much, or the friends that it would set apart show as exceptions.
_LEAST_GAIN = 0.006


def readable_tree(
    graph: FriendGraph, ids: Sequence[str], circles: Sequence[CircleView], settings: Settings
) -> tuple[list[RuleNode], Bools]:
    """The nodes, root first, and the friends on whom the tree and the settings disagree."""
    numbers = {id: number for number, id in enumerate(ids)}
    cells = [(numbers[id], column) for column, circle in enumerate(circles) for id in circle.members]
    rows, columns = np.array(cells, np.intp).reshape(-1, 2).T
    in_circle = indicator(rows, columns, (graph.size, len(circles)))
    # Circles read better than profile fields, so those are used only where they explain more.
    _, model, table = max(
        _fit([in_circle], settings), _fit([in_circle, graph.traits], settings), key=lambda fit: fit[0]
    )
    tree, within = model.tree_, model.decision_path(table).toarray().T.astype(bool)
    verdicts = model.classes_[tree.value[:, 0].argmax(axis=1)]
    exception: Bools = model.predict(table) != settings.proposed
    nodes: list[RuleNode] = []

    def verdicts_under(node: int) -> set[bool]:
        if tree.children_left[node] < 0:
            return {bool(verdicts[node])}
        return verdicts_under(tree.children_left[node]) | verdicts_under(tree.children_right[node])

    def add(node: int, name: str, circle: str | None) -> int:
        here, place = within[node], len(nodes)
        answers = settings.allow[here & settings.answered]
        doubtful = settings.doubtful_first
        nodes.append(
            RuleNode(
                id=place,
                name=name,
                circle=circle,
                children=(),
                allow=bool(verdicts[node]),
                friends=int(here.sum()),
                answered_allow=int(answers.sum()),
                answered_deny=int((~answers).sum()),
                allow_share=float(answers.mean()) if len(answers) else None,
                representative_rate=len(answers) / here.sum(),
                unanswered=tuple(ids[friend] for friend in doubtful[here[doubtful]]),
                exceptions=tuple(ids[friend] for friend in np.flatnonzero(here & exception).tolist()),
            )
        )
        if len(verdicts_under(node)) > 1:
            column = tree.feature[node]
            if column < len(circles):
                about = circles[column]
                yes, no, id = f"In {about.name}", f"Not in {about.name}", about.id
            else:
                (yes, no), id = _conditions(graph.trait_names[column - len(circles)]), None
            children = add(tree.children_right[node], yes, id), add(tree.children_left[node], no, id)
            nodes[place] = nodes[place].model_copy(update={"children": children})
        return place

    add(0, "All friends", None)
    return nodes, exception


def _fit(columns: list[Matrix], settings: Settings) -> tuple[float, DecisionTreeClassifier, Matrix]:
    # The empty last column keeps the table valid when there is nothing to split on.
    table = sparse.hstack([*columns, sparse.csr_array((len(settings.never), 1))], format="csr")
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    model = DecisionTreeClassifier(
        max_leaf_nodes=_MOST_LEAVES, min_samples_leaf=2, min_impurity_decrease=_LEAST_GAIN, random_state=0
    ).fit(table, settings.proposed, sample_weight=np.where(settings.answered, _ANSWER_WEIGHT, 1))
    return model.score(table, settings.proposed) - _LEAST_GAIN * model.get_n_leaves(), model, table


def _conditions(trait: Trait) -> tuple[str, str]:
    field, value = trait
    if field == FOLLOWING:
        return value, "Everyone else"
    if field == BIO:
        return f"Bio mentions “{value}”", f"Bio doesn't mention “{value}”"
    label = field.replace("_", " ").capitalize()
    return f"{label} is {value}", f"{label} is not {value}"
