"""One account's wizard, kept in step with the store."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from whosees.advice.audit import Audit
from whosees.advice.sites import SITES
from whosees.daemon.background import Chore
from whosees.model.answers import Wish
from whosees.store.account import AccountStore
from whosees.wizard.policy import Policy

T = TypeVar("T")

# Mapping brings new edges several times a second, and each rebuild starts from nothing.
REBUILD_SECONDS = 1.0


class LiveWizard:
    def __init__(self, stored: AccountStore, audit: Audit, announce: Callable[[], None]) -> None:
        self._stored, self._audit, self._announce = stored, audit, announce
        self._policy: Policy | None = None
        self._mentions: dict[str, tuple[str, ...]] = {}
        self._graph_is_stale = self._answers_are_stale = True
        self._lock = asyncio.Lock()
        self.rebuild = Chore(self.catch_up, REBUILD_SECONDS)

    def graph_changed(self) -> None:
        self._graph_is_stale = True
        self.rebuild.request()

    def note_mentions(self, item: str, people: tuple[str, ...]) -> None:
        if self._mentions.get(item, ()) != people:
            self._mentions[item] = people
            self._graph_is_stale = True

    async def answers_changed(self) -> None:
        self._answers_are_stale = True
        await self.catch_up()

    async def has_question(self) -> bool:
        """Not before any friend is known: until then there is nobody to ask about."""
        if not self._stored.people.any_current():
            return False
        return await self.ask(lambda policy: policy.next_question() is not None)

    async def catch_up(self) -> None:
        await self.ask(lambda _: None)

    async def ask(self, question: Callable[[Policy], T]) -> T:
        """A policy takes one thread at a time, and never the event loop's."""
        async with self._lock:
            if self._policy is None or self._graph_is_stale:
                self._policy = await self._build()
            if self._answers_are_stale:
                await self._replay(self._policy)
            return await asyncio.to_thread(question, self._policy)

    async def _build(self) -> Policy:
        self._graph_is_stale, self._answers_are_stale = False, True
        people, mentions = self._stored.people.current(), list(self._mentions.values())
        return await asyncio.to_thread(
            Policy,
            people,
            [(a, b) for a, b in self._stored.people.edges() if a in people and b in people],
            together=mentions,
            activity=Counter(person for group in mentions for person in group),
            mutual_counts={
                id: one.mutual_count for id, one in people.items() if one.mutual_count is not None
            },
            per_friend=SITES[self._audit.site].per_friend,
        )

    async def _replay(self, policy: Policy) -> None:
        self._answers_are_stale = False
        answers, newcomers = self._stored.answers(), self._stored.people.newcomers()

        def wishes() -> dict[str, Wish]:
            policy.set_answers(answers, newcomers)
            return policy.wishes()

        self._audit.set_wishes(await asyncio.to_thread(wishes), policy.never)
        self._announce()
