"""The paper's three tools and ours, behind one interface."""

from typing import Protocol

import numpy as np
from sklearn.naive_bayes import BernoulliNB
from sklearn.tree import DecisionTreeClassifier

from benchmarks.wizard.egos import prior_of
from whosees.circles.communities import nested_communities
from whosees.circles.graph import Bools, FriendGraph, Ints, group_members
from whosees.wizard.belief import Belief
from whosees.wizard.choice import best_friend

Answers = dict[int, bool]
DEPTH = 6


class Tool(Protocol):
    def __init__(self, graph: FriendGraph) -> None: ...

    def ask(self, answers: Answers, open: Ints, count: int) -> Ints:
        """`open` holds the unanswered friends in random order."""

    def predict(self, answers: Answers, majority: bool) -> Bools:
        """Only BruteForce may use `majority`: the paper grants it the better default."""


class BruteForce:
    def __init__(self, graph: FriendGraph) -> None:
        self.size = graph.size

    def ask(self, answers: Answers, open: Ints, count: int) -> Ints:
        return open[:count]

    def predict(self, answers: Answers, majority: bool) -> Bools:
        return np.full(self.size, majority)


class DecisionTree(BruteForce):
    def __init__(self, graph: FriendGraph) -> None:
        super().__init__(graph)
        everyone = np.arange(graph.size)
        communities = {
            members.tobytes(): np.isin(everyone, members)
            for labels in nested_communities(graph.links, DEPTH)
            for members in [everyone, *group_members(labels)]
            if len(members) > 1
        }
        self.features = np.column_stack([*communities.values(), graph.traits.toarray()]).astype(np.float32)

    def predict(self, answers: Answers, majority: bool) -> Bools:
        if not answers:
            return np.zeros(self.size, bool)
        tree = DecisionTreeClassifier(criterion="entropy", random_state=0)
        return np.asarray(
            tree.fit(self.features[list(answers)], list(answers.values())).predict(self.features)
        )


class DTreeActive(DecisionTree):
    def ask(self, answers: Answers, open: Ints, count: int) -> Ints:
        if len(set(answers.values())) < 2:
            return open[:count]
        # Smoothing over hundreds of communities with no answers would swamp those that have some.
        features = self.features[:, self.features[list(answers)].any(axis=0)]
        bayes = BernoulliNB(binarize=None).fit(features[list(answers)], list(answers.values()))
        odds = np.diff(bayes.predict_joint_log_proba(features[open]))[:, 0]
        return open[np.argsort(abs(odds), kind="stable")[:count]]


class WhoSees:
    def __init__(self, graph: FriendGraph) -> None:
        self._prior = prior_of(graph)
        self._last: tuple[Answers, Belief] = {}, Belief(self._prior, {})

    def ask(self, answers: Answers, open: Ints, count: int) -> Ints:
        belief = self._belief(answers)
        if count == 1:
            return np.array([best_friend(belief, ~belief.answered)])
        return open[np.argsort(abs(belief.chance[open] - 0.5))[:count]]

    def predict(self, answers: Answers, majority: bool) -> Bools:
        return self._belief(answers).allow.copy()

    def _belief(self, answers: Answers) -> Belief:
        if self._last[0] != answers:
            self._last = dict(answers), Belief(self._prior, answers)
        return self._last[1]


TOOLS: dict[str, type[Tool]] = {
    "WhoSees": WhoSees,
    "DTree-Active": DTreeActive,
    "DecisionTree": DecisionTree,
    "BruteForce": BruteForce,
}
