"""Adds an export to an account, without undoing what browsing has shown."""

import secrets
import time
from collections import Counter
from collections.abc import Generator, Iterator

from whosees.model.base import Record
from whosees.model.errors import BadInput
from whosees.model.records import (
    EXPORT_ID,
    Account,
    AccountKey,
    Observation,
    Person,
    Post,
    ProfileField,
    Scope,
)
from whosees.store.namesakes import is_only_a_name
from whosees.store.store import Store

LAST_IMPORT = "last_import"
"""A setting that changes after each import, for a running companion to notice."""

_RECORDS_AT_ONCE = 10
# The wizard cannot ask about someone with no name, so beyond this many only their number is kept.
_MOST_NAMELESS = 5_000


class Imported(Record):
    """What exports have said of an account. A later one may replace this, but not what the site showed."""

    account: Account | None = None
    fields: tuple[ProfileField, ...] = ()
    usual_audience: Scope | None = None


def last_imported(store: Store, key: AccountKey) -> Imported:
    notes = store.account(key).notes("import", Imported) if key in store.accounts() else []
    return notes[0] if notes else Imported()


def same_handle(one: Account | None, other: Account | None) -> bool:
    handles = {account and account.handle.lstrip("@").lower() for account in (one, other)}
    return len(handles) == 1 and all(handles)


def same_name(one: Account | None, other: Account) -> bool:
    """For when a handle is missing, as it is on Facebook until the user opens their own profile."""
    return bool(one and one.name and one.name == other.name and not (one.handle and other.handle))


def imported_twin(store: Store, key: AccountKey, seen: Account) -> AccountKey | None:
    """The account that an export made before the site's own id for it was known."""
    known = store.accounts()
    if key in known:
        return None
    unclaimed = (one for one in known if one.site == key.site and one.id.startswith(EXPORT_ID))
    profiles = {one: store.account(one).profile() for one in unclaimed}
    twins = [one for one, had in profiles.items() if same_handle(had, seen) or same_name(had, seen)]
    return twins[0] if len(twins) == 1 else None


class Import:
    """Storing is the same however often it is done, so one that was cut short can simply be run again."""

    def __init__(
        self, store: Store, key: AccountKey, export: Observation, usual_audience: Scope | None
    ) -> None:
        self._store, self._key, self._export, self._usual = store, key, export, usual_audience
        self._stored = store.account(key)
        self._site_ids: dict[str, str] = {}
        self._stored_is_imported = False
        self.total = len(export.people) + len(export.posts) + len(export.likes) + 1
        self.done = 0
        self.changed_posts = 0
        """The user's posts and comments that were new, or that the export added something to."""

    def steps(self, seconds: float) -> Generator[None]:
        """Each step is one transaction of about this long. Between them, others can use the store."""
        batches = self._batches()
        batch = next(batches, None)
        try:
            while batch:
                until = time.monotonic() + seconds
                with self._store.transaction():
                    if self._key not in self._store.accounts():
                        raise BadInput("The account was erased or changed meanwhile. Add the export again.")
                    while batch:
                        self._save(batch)
                        batch = next(batches, None)
                        if time.monotonic() > until:
                            break
                yield
        finally:
            self._store.set_setting(LAST_IMPORT, secrets.token_hex(8))

    def _save(self, batch: Observation) -> None:
        changes = self._stored.observe(batch, imported=True)
        posts = (item.record for item in changes.items if isinstance(item.record, Post))
        self.changed_posts += sum(post.kind != "photo" for post in posts)
        self.done += len(batch.people) + len(batch.posts) + len(batch.likes)
        if batch.fields is not None:
            before = last_imported(self._store, self._key)
            note = Imported(
                account=batch.account if self._stored_is_imported else None,
                fields=self._exported_fields(before),
                usual_audience=self._usual,
            )
            self._stored.keep("import", "last", note)

    def _batches(self) -> Iterator[Observation]:
        yield self._profile()
        people, posts, likes = self._people(), self._export.posts, self._export.likes
        for start in range(0, len(people), _RECORDS_AT_ONCE):
            yield Observation(people=tuple(people[start : start + _RECORDS_AT_ONCE]))
        for start in range(0, len(posts), _RECORDS_AT_ONCE):
            yield Observation(posts=tuple(map(self._with_site_ids, posts[start : start + _RECORDS_AT_ONCE])))
        for start in range(0, len(likes), _RECORDS_AT_ONCE):
            yield Observation(likes=likes[start : start + _RECORDS_AT_ONCE])

    def _profile(self) -> Observation:
        before, account, known = (
            last_imported(self._store, self._key),
            self._export.account,
            self._stored.profile(),
        )
        self._stored_is_imported = known == before.account
        if account and known:
            exported = account.model_copy(
                update={key: getattr(known, key) for key in ("name", "handle") if not getattr(account, key)}
            )
            account = exported.laid_over(known) if self._stored_is_imported else known.laid_over(account)
        fields = self._stored.items.fields()
        if self._export.fields:
            fields = [field for field in fields if field not in before.fields]
            browsed = {field.kind for field in fields}
            fields += [field for field in self._exported_fields(before) if field.kind not in browsed]
        return Observation(account=account or known, fields=tuple(fields))

    def _exported_fields(self, before: Imported) -> tuple[ProfileField, ...]:
        """An export may come a file at a time, so it replaces only the kinds of detail that it has."""
        fields = self._export.fields or ()
        kinds = {field.kind for field in fields}
        return (*(field for field in before.fields if field.kind not in kinds), *fields)

    def _people(self) -> list[Person]:
        known = {person.id: person for person in self._stored.people.as_on_site().values()}
        self._site_ids = {EXPORT_ID + one.handle.lower(): id for id, one in known.items() if one.handle}
        # A bare name cannot say which friend it is. It is never merged, but nor is one friend counted twice.
        browsed = Counter(
            one.name for id, one in known.items() if one.follows_me and not id.startswith(EXPORT_ID)
        )
        gave_way = {id for id, one in known.items() if is_only_a_name(one) and one.follows_me is False}
        browsed.subtract(known[id].name for id in gave_way)
        people, nameless = [], 0
        for person in self._export.people:
            id = self._site_id(person.id)
            old = known.get(id)
            if id in gave_way:
                continue
            if is_only_a_name(person) and browsed[person.name] > 0:
                browsed[person.name] -= 1
                if not old:
                    continue
            nameless += not person.name
            if old and not id.startswith(EXPORT_ID):
                fields = (person.fields or {}) | (old.fields or {})
                people.append(old.laid_over(person).model_copy(update={"fields": fields or None}))
            elif person.name or nameless <= _MOST_NAMELESS:
                people.append(person.model_copy(update={"id": id}))
        return people

    def _site_id(self, id: str) -> str:
        """Mastodon's own pages leave the server out of the handles of people on the user's."""
        if self._key.site == "mastodon":
            id = id.removesuffix("@" + self._key.id.rpartition("@")[2])
        return self._site_ids.get(id, id)

    def _with_site_ids(self, post: Post) -> Post:
        if not post.people:
            return post
        audience = post.audience.model_copy(update={"allow": tuple(map(self._site_id, post.audience.allow))})
        return post.model_copy(
            update={"people": tuple(map(self._site_id, post.people)), "audience": audience}
        )
