"""What every piece of advice about one account starts from."""

from copy import copy
from itertools import islice
from typing import Self

from whosees.advice.sites import SITES
from whosees.advice.views import WishBreach
from whosees.advice.words import count_of, in_a_sentence, list_names
from whosees.model.answers import Wish
from whosees.model.records import Account, Person, Site
from whosees.model.taxonomy import ATTRIBUTES
from whosees.score.board import Board
from whosees.score.viewers import NEWCOMER, OUTSIDERS, STRANGER, Crowd

_NAMES_LISTED = 12


class Context:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.site_facts = SITES[site]
        self.board = Board()
        self.account: Account | None = None
        self.people: dict[str, Person] = {}
        self.wishes: dict[str, Wish] = {}
        self.never: frozenset[str] = frozenset()
        self.done: frozenset[str] = frozenset()
        self._unwanted: dict[str, int] = {}

    def fork(self) -> Self:
        """A copy to try changes on."""
        fork = copy(self)
        fork.board = self.board.fork()
        return fork

    def meet(self, account: Account | None, people: dict[str, Person]) -> None:
        self.account, self.people = account, people
        self.board.set_crowd(Crowd.of(account, people))
        self._unwanted = {}

    def wish(self, wishes: dict[str, Wish], never: frozenset[str]) -> None:
        self.wishes, self.never = wishes, never
        self._unwanted = {}

    def unwanted(self, topic: str) -> int:
        """The viewers who should not learn of a topic."""
        if topic not in self._unwanted:
            wish = self.wishes.get(topic, Wish(public=True, denied=frozenset()))
            people = self.board.viewers.of(wish.denied | self.never)
            if wish.denies_unseen:
                people |= self.board.viewers.unseen
            self._unwanted[topic] = people if wish.public else people | OUTSIDERS
        return self._unwanted[topic]

    def names(self, viewers: int, limit: int | None = _NAMES_LISTED) -> list[str]:
        people = (self.people[id] for id in islice(self.board.viewers.ids(viewers), limit))
        return [person.name or person.handle or "Someone with no name" for person in people]

    def breach(self, attribute: str, seeing: int, verb: str = "Shows") -> WishBreach | None:
        topic = ATTRIBUTES[attribute].topic
        # The topic can overstate the fact: a town is no "home address".
        subject = "your health" if topic == "health" else in_a_sentence(attribute)
        return self.topic_breach(topic, seeing, f"{verb} {subject}")

    def topic_breach(self, topic: str, seeing: int, shows: str) -> WishBreach | None:
        wrong = seeing & self.unwanted(topic)
        if not wrong:
            return None
        count = self.board.viewers.headcount(wrong)
        names = self.names(wrong)
        if seeing & STRANGER:
            whom = "anyone, even people you blocked"
        elif seeing & NEWCOMER:
            whom = "anyone who chooses to follow you"
        elif count == 1 and names:
            whom = f"{names[0]}, whom you would not tell"
        elif count:
            whom = f"{count_of(count, 'person', 'people')} you would not tell"
        elif wrong & self.board.viewers.unseen:
            whom = "people you would not tell"
        else:
            whom = "friends of your friends"
        return WishBreach(
            sentence=f"{shows} to {whom}",
            names=names,
            count=count,
            including=list_names(names, count) if names else "",
            anyone=bool(seeing & OUTSIDERS),
        )
