"""Sets what the user wants beside what the site has been seen to do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urljoin

from whosees.advice.context import Context
from whosees.advice.effect.lists import People, Recipe, plan_lists
from whosees.advice.effect.views import (
    AccountSetting,
    NamedPerson,
    PlannedList,
    SettingState,
    SitePlan,
    SiteSetting,
)
from whosees.advice.violations import exposing_items
from whosees.advice.words import count_of
from whosees.model.actions import SiteAction
from whosees.model.answers import Wish
from whosees.model.records import FriendList, Person
from whosees.model.taxonomy import TOPICS

MOST_IN_A_MENTION = 8
_NARROW = ("friends", "followers", "custom", "only_me")


@dataclass(frozen=True, slots=True)
class Known:
    """What the plan needs beyond the audit. Every key, and every member of a list, is our id."""

    on_site: Mapping[str, Person]
    """Everyone ever seen, with the site's ids in the records."""
    lists: Sequence[FriendList]
    unsure: Mapping[str, Sequence[str]]
    """By topic."""


class Planner:
    def __init__(self, context: Context, known: Known) -> None:
        self._context, self._known, self._site = context, known, context.site_facts
        account = context.account
        self._locked = bool(account and account.locked)
        self._default = account.default_audience.scope if account and account.default_audience else "unknown"
        self._followers = frozenset(id for id, person in context.people.items() if person.follows_me)
        self._on_site = {
            one.name: None if one.members is None else frozenset(one.members)
            for one in known.lists
            if one.name
        }
        denied = (
            {topic: wish.denied for topic, wish in context.wishes.items()} if self._site.lists_url else {}
        )
        lists, self._recipes = plan_lists(self._followers, denied, self._on_site)
        self._lists = {name: self._planned(name, members) for name, members in lists.items()}

    def plan(self) -> SitePlan:
        wishes = self._context.wishes
        return SitePlan(
            limits=self._site.limits,
            first=self._first(),
            settings=[self._setting(topic, wishes[topic]) for topic in TOPICS if topic in wishes],
            lists=list(self._lists.values()),
            lists_url=self._site.lists_url,
            can_delete="delete_post" in self._site.actions,
        )

    def _first(self) -> list[AccountSetting]:
        site, account = self._site, self._context.account
        base = account.url if account and account.url else ""
        items = self._context.board.ledger.items.values()

        def is_public(kind: str) -> bool:
            audiences = [item.audience for item in items if item.kind == kind]
            return not audiences or any(one.scope not in _NARROW or one.assumed for one in audiences)

        steps = [
            AccountSetting(
                title=step.title,
                detail=step.detail,
                confirmed=self._locked if step.locks else not is_public("post"),
                url=url if (url := urljoin(base, step.url)).startswith("http") else None,
                action=SiteAction(kind="lock_account")
                if step.locks and "lock_account" in site.actions
                else None,
            )
            for step in site.steps
        ]
        if "post_to_followers_by_default" in site.actions:
            steps.append(
                AccountSetting(
                    title="Post to followers only, unless you choose otherwise",
                    detail="New posts will start as followers-only. Old posts stay as they are.",
                    confirmed=self._default in _NARROW,
                    url=None,
                    action=SiteAction(kind="post_to_followers_by_default"),
                )
            )
        if site.lists_url:
            steps.append(
                AccountSetting(
                    title="Narrow who sees your profile details",
                    detail="Each detail under About has an audience of its own. "
                    "Open each tab there, so that WhoSees can see them.",
                    confirmed=not is_public("field"),
                    url=base or None,
                    action=None,
                )
            )
        return steps

    def _setting(self, topic: str, wish: Wish) -> SiteSetting:
        denied, allowed = wish.denied & self._followers, self._followers - wish.denied
        state, how = self._state(topic, wish, denied, allowed)
        # With nobody allowed, the answer is not to post it, and not to remove every follower.
        removable = denied if allowed else denied & self._context.never
        trusted = self._context.people.keys() - wish.denied
        few = self._site.private_mentions and wish.denied and 0 < len(trusted) <= MOST_IN_A_MENTION
        return SiteSetting(
            topic=topic,
            label=TOPICS[topic].label,
            wanted=self._wanted(wish),
            state=state,
            how=how,
            exposed_posts=len(exposing_items(self._context, topic)),
            unsure=self._unsure([topic]),
            followers_to_remove=self._named(removable) if "remove_follower" in self._site.actions else [],
            mention=" ".join(one.handle or "" for one in self._named(trusted)) + " " if few else None,
        )

    def _wanted(self, wish: Wish) -> str:
        people = self._context.people
        allowed = len(people.keys() - wish.denied)
        if wish.public:
            return "Anyone but those who must never see anything" if wish.denied else "Anyone"
        if allowed == len(people) and not wish.denies_unseen:
            return "Friends only"
        return f"{allowed} of your {count_of(len(people), 'friend')}" if allowed else "No one"

    def _state(self, topic: str, wish: Wish, denied: People, allowed: People) -> tuple[SettingState, str]:
        site = self._site
        if wish.public and not wish.denied:
            return "confirmed", "There is nothing to hold back."
        if recipe := self._recipes.get(topic):
            ready = all(self._lists[name].state == "confirmed" for name in recipe.lists)
            how = _choose(recipe)
            if recipe.excluding and (unseen := self._context.board.viewers.unnamed_count):
                how += f" That also lets in {count_of(unseen, 'friend')} whom WhoSees has not seen yet."
                ready &= not wish.denies_unseen
            if recipe.excluding and TOPICS[topic].guarded:
                how += " A new friend sees these posts too, until you add them to the list."
            return "confirmed" if ready else "wanted", how
        if (denied or wish.denies_unseen) and not allowed:
            if "only_me" in site.audiences:
                return (
                    "confirmed" if self._default == "only_me" else "wanted",
                    "Choose “Only me” for such posts.",
                )
            return (
                "impossible",
                f"{site.label} has no “only me” audience, so leave this out of your posts.",
            )
        if "friends" in site.audiences and not denied:
            ready = self._default in _NARROW
            return "confirmed" if ready else "wanted", f"Choose “{site.audiences['friends']}” for such posts."
        if not any(step.locks for step in site.steps):
            return (
                "impossible",
                f"{site.label} cannot keep this from them. Leave it out, or say it more vaguely.",
            )
        if denied:
            return (
                "wanted",
                f"{count_of(len(denied), 'follower')} you would not tell can read all that you post.",
            )
        ready = self._locked and (bool(site.lock_hides) or self._default in _NARROW)
        return (
            "confirmed" if ready else "wanted",
            "Keep your account locked, and post this to followers only.",
        )

    def _planned(self, name: str, members: People) -> PlannedList:
        topics = [topic for topic, recipe in self._recipes.items() if name in recipe.lists]
        seen = self._on_site.get(name)
        to_add, to_remove = members - (seen or frozenset()), (seen or frozenset()) - members
        if name not in self._on_site:
            state, progress = (
                "missing",
                f"Make a list with this name, and add {count_of(len(members), 'friend')}.",
            )
        elif seen is None:
            state, progress = "unseen", "Open this list on the site, so that WhoSees can see who is on it."
        elif to_add or to_remove:
            state, progress = "drifted", f"{len(to_add)} to add, {len(to_remove)} to take off."
            # Topics share lists, so its old posts may be about one that these friends are still denied.
            excluding = {recipe.excluding for recipe in self._recipes.values() if name in recipe.lists}
            if seen and any(to_remove if side else to_add for side in excluding):
                progress += " Those you let in will also see older posts that used this list, on any topic."
        else:
            state, progress = "confirmed", f"It has the right {count_of(len(members), 'friend')}."
        return PlannedList(
            name=name,
            topics=[TOPICS[topic].label for topic in topics],
            members=self._named(members),
            state=state,
            to_add=self._named(to_add),
            to_remove=self._named(to_remove),
            unsure=self._unsure(topics),
            progress=progress,
        )

    def _unsure(self, topics: Iterable[str]) -> list[str]:
        ids = {id for topic in topics for id in self._known.unsure.get(topic, ())}
        return [person.name for person in self._named(ids)]

    def _named(self, ids: Iterable[str]) -> list[NamedPerson]:
        """Someone known only from a list has no name yet, but must not go unmentioned."""
        people = (self._known.on_site.get(id) or Person(id=id, name="Someone not seen yet") for id in ids)
        named = (NamedPerson(id=person.id, name=person.name, handle=person.handle) for person in people)
        return sorted(named, key=lambda person: (person.name.casefold(), person.id))


def _choose(recipe: Recipe) -> str:
    lists = " and ".join(f"“{name}”" for name in recipe.lists)
    return f"For such posts choose {f'your friends except {lists}' if recipe.excluding else lists}."
