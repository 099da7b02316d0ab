"""The wizard of one account, over every topic. Its state is a pure function of its inputs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

import numpy as np
from scipy import sparse

from whosees.circles.diffusion import diffuse
from whosees.circles.graph import Bools, Floats, friend_graph, number_friends
from whosees.circles.hierarchy import Hierarchy
from whosees.circles.layout import force_layout
from whosees.circles.mapping import worth_opening
from whosees.circles.profiles import traits_of
from whosees.model.answers import Answer, Stance, Wish
from whosees.model.records import Person
from whosees.model.taxonomy import TOPICS
from whosees.wizard import wording
from whosees.wizard.belief import Belief
from whosees.wizard.choice import CARD_FACES, best_card, best_friend
from whosees.wizard.log import Log, TopicLog, check_topic, read_log
from whosees.wizard.prior import Prior
from whosees.wizard.rules import readable_tree
from whosees.wizard.settings import Settings
from whosees.wizard.views import (
    CircleList,
    CircleView,
    FriendDot,
    FriendMap,
    FriendSetting,
    Question,
    TopicSummary,
    TopicView,
    WizardFace,
    WizardOverview,
)

_LISTS_TO_OPEN = 15
_MOST_EDGES_DRAWN = 10_000
_NONE: Mapping[str, int] = MappingProxyType({})


class Policy:
    def __init__(
        self,
        people: Mapping[str, Person],
        edges: Iterable[tuple[str, str]],
        *,
        together: Iterable[Sequence[str]] = (),
        activity: Mapping[str, int] = _NONE,
        mutual_counts: Mapping[str, int] = _NONE,
        per_friend: bool = True,
    ) -> None:
        """`together` lists the people named in each post, and `activity` counts each person's posts.

        `mutual_counts` holds the site's own count of each person's mutual friends, where it showed one.
        Without `per_friend` the site has no audience for single friends, so only stances are asked.
        """
        self._numbers = number_friends(sorted(people))
        self._ids = sorted(people)
        self._people = [people[id] for id in self._ids]
        self._per_friend = per_friend
        self._graph = friend_graph(
            self._numbers,
            edges,
            [traits_of(person) for person in self._people],
            together,
            [activity.get(id, 0) for id in self._ids],
        )
        self._mutual_counts = np.array([mutual_counts.get(id, np.nan) for id in self._ids], float)
        self._log = Log()
        self._new_friends: Mapping[str, int] = {}
        self._beliefs: dict[str, tuple[object, Belief]] = {}
        self._settings: dict[str, Settings] = {}

    def set_answers(self, answers: Sequence[Answer], new_friends: Mapping[str, int] = _NONE) -> None:
        """`new_friends` maps a person to the number of answers that existed when they first appeared."""
        self._log = read_log(answers)
        self._new_friends = dict(new_friends)
        self._settings = {}

    @property
    def never(self) -> frozenset[str]:
        """The people who are denied everything, topics with no stance included."""
        return self._log.never

    def wishes(self) -> dict[str, Wish]:
        """Who may know each topic that has a stance."""
        return {
            topic: Wish(
                log.stance == "anyone",
                self.never.union(
                    (self._ids[friend] for friend in np.flatnonzero(~self._settings_of(topic).allow)),
                    (id for id, allow in log.in_force().items() if not allow),
                ),
                denies_unseen=log.stance == "no_one",
            )
            for topic, log in self._log.topics.items()
            if log.stance
        }

    def next_question(self, topic: str | None = None, *, cards: bool = False) -> Question | None:
        """A named topic is asked about for as long as the user likes; otherwise each until sure enough."""
        if topic is not None:
            check_topic(topic)
            return self._question(topic, cards, insist=True)
        # Topics that are under way come first.
        for id in dict.fromkeys([*reversed(self._log.topics), *TOPICS]):
            if not self._topic_log(id).skipped and (question := self._question(id, cards, insist=False)):
                return question
        return None

    def overview(self) -> WizardOverview:
        return WizardOverview(
            topics=tuple(map(self._summary, TOPICS)),
            friends=len(self._ids),
            connections=self._graph.connections,
            per_friend=self._per_friend,
            never=tuple(self._face(friend) for friend in self._by_name if self._ids[friend] in self.never),
            never_gone=tuple(sorted(id for id in self.never if id not in self._numbers)),
            lists_opened=sum(person.connections is not None for person in self._people),
            basis=wording.basis(self._graph),
            worth_opening=self._worth_opening,
        )

    def topic_view(self, topic: str) -> TopicView:
        check_topic(topic)
        settings, circles = self._settings_of(topic), self.circles().circles
        tree, exception = (
            readable_tree(self._graph, self._ids, circles, settings)
            if settings.belief and self._ids
            else ([], np.zeros(len(self._ids), bool))
        )
        unsure = settings.unsure
        friends = tuple(
            FriendSetting(
                person=self._face(friend),
                circle=None if (widest := self._widest[friend]) is None else circles[widest].id,
                allow=bool(settings.allow[friend]),
                answered=bool(settings.answered[friend]),
                sureness=round(float(settings.sureness[friend]), 3),
                unsure=bool(unsure[friend]),
                new=bool(settings.waiting[friend]),
                never=bool(settings.never[friend]),
                exception=bool(exception[friend]),
            )
            for friend in self._by_name
        )
        review = tuple(self._ids[friend] for friend in settings.doubtful_first if unsure[friend])
        return TopicView(summary=self._summary(topic), friends=friends, unsure=review, tree=tuple(tree))

    def circles(self) -> CircleList:
        names = self._own_names()
        return CircleList(
            circles=tuple(
                CircleView(
                    id=f"c{place}",
                    name=names.get(place) or circle.name,
                    renamed=bool(names.get(place)),
                    parent=None if circle.parent is None else f"c{circle.parent}",
                    members=tuple(self._ids[friend] for friend in circle.members),
                )
                for place, circle in enumerate(self._hierarchy.circles)
            )
        )

    def graph_view(self, topic: str | None = None) -> FriendMap:
        """With a topic, each friend also carries their setting."""
        allow: Sequence[bool | None] = [None] * len(self._ids)
        if topic is not None:
            check_topic(topic)
            if (settings := self._settings_of(topic)).stance:
                allow = settings.allow.tolist()
        links = sparse.triu(self._graph.links).tocoo()
        drawn = np.random.default_rng(0).permutation(links.nnz)[:_MOST_EDGES_DRAWN]
        return FriendMap(
            nodes=tuple(
                FriendDot(id=id, name=person.name, x=x, y=y, circle=circle, allow=setting)
                for id, person, (x, y), circle, setting in zip(
                    self._ids, self._people, self._layout.round(4).tolist(), self._widest, allow, strict=True
                )
            ),
            edges=tuple(zip(links.row[drawn].tolist(), links.col[drawn].tolist(), strict=True)),
            connections=links.nnz,
            circles=tuple(circle for circle in self.circles().circles if circle.parent is None),
        )

    def _question(self, topic: str, cards: bool, insist: bool) -> Question | None:
        settings = self._settings_of(topic)
        about = Question(
            kind="stance",
            topic=topic,
            topic_label=TOPICS[topic].label,
            progress=wording.progress(settings),
            enough=settings.enough,
        )
        if settings.stance is None:
            some: tuple[Stance, ...] = ("some",) if self._per_friend else ()
            return about.model_copy(update={"stances": ("anyone", "friends", *some, "no_one")})
        if not (self._per_friend and self._ids):
            return None
        if not self._log.never_asked:
            return Question(kind="never", people=tuple(map(self._face, self._by_name)), progress="")
        open = ~settings.answered & ~self._mask(self._topic_log(topic).skips)
        if confirming := bool((settings.waiting & open).any()):
            friends = np.flatnonzero(settings.waiting & open)[: CARD_FACES if cards else 1].tolist()
        elif settings.belief and open.any() and (insist or not settings.enough):
            belief = settings.belief
            friends = (
                best_card(belief, open, self._hierarchy.widest) if cards else [best_friend(belief, open)]
            )
        else:
            return None
        return about.model_copy(
            update={
                "kind": "card" if len(friends) > 1 else "friend",
                "people": tuple(self._face(friend, bool(settings.allow[friend])) for friend in friends),
                "circle": self._circle_name(friends),
                "new_friends": confirming,
            }
        )

    def _summary(self, topic: str) -> TopicSummary:
        settings = self._settings_of(topic)
        allowed = int(settings.allow.sum())
        return TopicSummary(
            id=topic,
            label=TOPICS[topic].label,
            stance=settings.stance,
            answered=len(settings.given),
            allowed=allowed,
            denied=len(self._ids) - allowed if settings.stance else 0,
            unsure=int(settings.unsure.sum()),
            waiting=int(settings.waiting.sum()),
            accuracy=settings.accuracy if settings.stance else None,
            progress=wording.progress(settings),
            enough=settings.enough,
            skipped=self._topic_log(topic).skipped,
        )

    def _topic_log(self, topic: str) -> TopicLog:
        return self._log.topics.get(topic) or TopicLog()

    def _settings_of(self, topic: str) -> Settings:
        if topic not in self._settings:
            log = self._topic_log(topic)
            given = {
                self._numbers[id]: allow
                for id, allow in log.in_force().items()
                if id in self._numbers and id not in self.never
            }
            # Holding a friend back from what strangers may know would protect nothing.
            guarded = TOPICS[topic].guarded and log.stance != "anyone" and self._per_friend
            newcomers = self._mask(
                id for id, at in self._new_friends.items() if guarded and at > log.stance_at
            )
            belief = self._belief(topic, given) if log.stance == "some" else None
            self._settings[topic] = Settings(
                log.stance, belief, given, log.effort, self._mask(self.never), newcomers
            )
        return self._settings[topic]

    def _belief(self, topic: str, given: dict[int, bool]) -> Belief:
        """Learns from the topics that were begun before this one. Kept until its inputs change."""
        begun = list(self._log.topics)
        before = map(self._settings_of, begun[: begun.index(topic)])
        earlier = [settings.belief for settings in before if settings.belief and settings.given]
        inputs = (list(given.items()), earlier)
        if topic not in self._beliefs or self._beliefs[topic][0] != inputs:
            self._beliefs[topic] = inputs, Belief(self._prior, given, earlier)
        return self._beliefs[topic][1]

    def _mask(self, ids: Iterable[str]) -> Bools:
        mask = np.zeros(len(self._ids), bool)
        mask[[self._numbers[id] for id in ids if id in self._numbers]] = True
        return mask

    def _face(self, friend: int, ticked: bool = False) -> WizardFace:
        id, person = self._ids[friend], self._people[friend]
        return WizardFace(
            id=id, name=person.name, handle=person.handle, avatar=person.avatar, url=person.url, ticked=ticked
        )

    def _own_names(self) -> dict[int, str]:
        """Each name that the user gave goes to the circle that is now most like the one they named."""
        named = ((self._hierarchy.most_like(self._mask(ids)), name) for ids, name in self._log.circle_names)
        return {place: name for place, name in named if place is not None}

    def _circle_name(self, friends: list[int]) -> str | None:
        if (place := self._hierarchy.narrowest_with(friends)) is None:
            return None
        # The widest circle has the clearest name, unless the user has named a narrower one.
        names, circles = self._own_names(), self._hierarchy.circles
        while not names.get(place) and (parent := circles[place].parent) is not None:
            place = parent
        return names.get(place) or circles[place].name

    @cached_property
    def _prior(self) -> Prior:
        return Prior(self._graph, diffuse(self._graph.links))

    @cached_property
    def _hierarchy(self) -> Hierarchy:
        return Hierarchy(self._graph, [person.name for person in self._people])

    @cached_property
    def _widest(self) -> list[int | None]:
        return [None if place < 0 else place for place in self._hierarchy.widest.tolist()]

    @cached_property
    def _by_name(self) -> list[int]:
        return sorted(range(len(self._ids)), key=lambda friend: self._people[friend].name.casefold())

    @cached_property
    def _layout(self) -> Floats:
        return force_layout(self._hierarchy.links, self._hierarchy.widest)

    @cached_property
    def _worth_opening(self) -> tuple[WizardFace, ...]:
        opened = np.array([person.connections is not None for person in self._people], bool)
        linked = np.array([person.mutual_url is not None for person in self._people], bool)
        possible = ~opened & linked if linked.any() else ~opened
        return tuple(
            self._face(friend).model_copy(update={"url": person.mutual_url or person.url})
            for friend in worth_opening(self._graph, opened, possible, self._mutual_counts, _LISTS_TO_OPEN)
            for person in [self._people[friend]]
        )
