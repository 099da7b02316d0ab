"""Everything stored about one account."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import TypeVar

from pydantic import BaseModel

from whosees.model.answers import Answer
from whosees.model.jobs import JobKind, JobProgress
from whosees.model.records import Account, FriendList, Observation
from whosees.store.database import transaction
from whosees.store.items import Items, StoredItem
from whosees.store.people import People

Note = TypeVar("Note", bound=BaseModel)


@dataclass(slots=True)
class Changes:
    """What an observation added to what was known."""

    account: bool = False
    people: bool = False
    items: list[StoredItem] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


class AccountStore:
    def __init__(self, db: Connection, id: int) -> None:
        self._db, self._id = db, id
        self.people = People(db, id)
        self.items = Items(db, id)

    def observe(
        self, seen: Observation, *, job: JobProgress | None = None, imported: bool = False
    ) -> Changes:
        """Stores all of it or none. Observing the same thing twice changes nothing."""
        changes = Changes()
        with transaction(self._db):
            mapping = job is not None and job.kind is JobKind.CIRCLES
            if mapping and not self._is_under_way(JobKind.CIRCLES):
                self.people.start_census()
            changes.account = seen.account is not None and self._put_profile(seen.account)
            answers = self.answer_count()
            people_changed = [self.people.put(person, answers) for person in seen.people]
            lists_changed = [self._put_list(friend_list) for friend_list in seen.lists]
            changes.people = self.people.connect(seen.edges) or any(people_changed) or any(lists_changed)
            if seen.fields is not None:
                changes.items, changes.removed = self.items.replace_fields(
                    seen.fields, seen.field_kinds, imported=imported
                )
            changes.items += filter(
                None, (self.items.put_post(post, imported=imported) for post in seen.posts)
            )
            changes.items += filter(
                None, (self.items.put_like(like, imported=imported) for like in seen.likes)
            )
            changes.removed += map(self.items.delete_post, seen.deleted_posts)
            if job:
                self.keep("job", job.kind, job)
                if mapping and job.bookmark is None:
                    self.people.finish_census()
                    changes.people = True
        return changes

    def profile(self) -> Account | None:
        [(record,)] = self._db.execute("SELECT record FROM accounts WHERE id = ?", (self._id,))
        return Account.model_validate_json(record) if record else None

    def jobs(self) -> list[JobProgress]:
        return self.notes("job", JobProgress)

    def lists(self) -> list[FriendList]:
        """Under our ids, which lists share with people because an audience does not tell them apart."""
        return self.notes("list", FriendList)

    def answers(self) -> list[Answer]:
        rows = self._db.execute("SELECT record FROM answers WHERE account = ? ORDER BY id", (self._id,))
        return [Answer.model_validate_json(record) for (record,) in rows]

    def answer_count(self) -> int:
        return int(
            self._db.execute("SELECT count(*) FROM answers WHERE account = ?", (self._id,)).fetchone()[0]
        )

    def add_answer(self, answer: Answer) -> None:
        query = "INSERT INTO answers (account, record) VALUES (?, ?)"
        self._db.execute(query, (self._id, answer.model_dump_json(exclude_defaults=True)))

    def undo_answer(self) -> None:
        query = "DELETE FROM answers WHERE id = (SELECT max(id) FROM answers WHERE account = ?)"
        with transaction(self._db):
            self._db.execute(query, (self._id,))
            # A newcomer's place in the log must not point past its end.
            self._db.execute(
                """UPDATE people SET answers_before = min(answers_before,
                   (SELECT count(*) FROM answers WHERE account = ?1))
                   WHERE account = ?1 AND answers_before > 0""",
                (self._id,),
            )

    def notes(self, kind: str, model: type[Note]) -> list[Note]:
        """Oldest first."""
        query = "SELECT record FROM notes WHERE account = ? AND kind = ? ORDER BY rowid"
        return [model.model_validate_json(record) for (record,) in self._db.execute(query, (self._id, kind))]

    def keep(self, kind: str, name: str, note: BaseModel) -> None:
        self._db.execute(
            "REPLACE INTO notes VALUES (?, ?, ?, ?)", (self._id, kind, name, note.model_dump_json())
        )

    def forget(self, kind: str, name: str) -> None:
        self._db.execute(
            "DELETE FROM notes WHERE account = ? AND kind = ? AND name = ?", (self._id, kind, name)
        )

    def _is_under_way(self, kind: JobKind) -> bool:
        return any(job.kind is kind and job.bookmark is not None for job in self.jobs())

    def _put_list(self, seen: FriendList) -> bool:
        id = str(self.people.id_of(seen.id))
        members = None if seen.members is None else self.people.ids_of(seen.members)
        old = next((known for known in self.lists() if known.id == id), None)
        new = FriendList(id=id, name=seen.name, members=members).laid_over(old)
        self.keep("list", id, new)
        return new != old

    def _put_profile(self, seen: Account) -> bool:
        if seen.default_audience:
            seen = seen.model_copy(
                update={"default_audience": self.items.with_our_ids(seen.default_audience)}
            )
        old = self.profile()
        new = seen.laid_over(old)
        if old and not new.handle:
            new = new.model_copy(update={"handle": old.handle})
        self._db.execute(
            "UPDATE accounts SET record = ? WHERE id = ?",
            (new.model_dump_json(exclude_defaults=True), self._id),
        )
        return new != old
