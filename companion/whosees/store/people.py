"""One account's people, and the edges among them."""

from collections.abc import Iterable
from sqlite3 import Connection

from whosees.model.records import EXPORT_ID, Audience, Person
from whosees.store.aliases import Aliases
from whosees.store.namesakes import Namesakes, is_only_a_name


class People:
    def __init__(self, db: Connection, account: int) -> None:
        self._db, self._account = db, account
        self._aliases, self._namesakes = Aliases(db, account), Namesakes(db, account)

    def id_of(self, site_id: str) -> int:
        """People match on the site's id alone, never on a name."""
        id = self._aliases.find("person", site_id)
        if id is None:
            query = "INSERT INTO people (account) VALUES (?) RETURNING id"
            id = int(self._db.execute(query, (self._account,)).fetchone()[0])
            self._aliases.add("person", site_id, id)
        return id

    def ids_of(self, site_ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(str(self.id_of(site_id)) for site_id in site_ids)

    def known_in(self, audience: Audience) -> Audience:
        """The audience under our ids. Nothing is stored, so anyone new keeps an id that matches nobody."""

        def ours(site_ids: Iterable[str]) -> tuple[str, ...]:
            return tuple(str(self._aliases.find("person", id) or f"new {id}") for id in site_ids)

        return audience.model_copy(update={"allow": ours(audience.allow), "deny": ours(audience.deny)})

    def put(self, seen: Person, answers_so_far: int) -> bool:
        """Lays what was seen over what is known. True if that changed anything."""
        self._claim_imported(seen)
        id = self.id_of(seen.id)
        old = self._record(id)
        new = seen.laid_over(old)
        if is_only_a_name(new):
            self._namesakes.note(id, new.name)
        elif new.follows_me and not (old and old.follows_me) and not new.id.startswith(EXPORT_ID):
            known_since = self._namesakes.give_way(new.name, id)
            answers_so_far = answers_so_far if known_since is None else known_since
        self._db.execute(
            """UPDATE people SET record = ?, answers_before = coalesce(?, answers_before),
               met_as_follower = met_as_follower OR ?, met_as_followed = met_as_followed OR ? WHERE id = ?""",
            (
                new.model_dump_json(exclude_none=True),
                None if old and _is_connected(old) else answers_so_far,
                bool(seen.follows_me),
                bool(seen.followed_by_me),
                id,
            ),
        )
        return new != old

    def connect(self, pairs: Iterable[tuple[str, str]]) -> bool:
        """True if any edge was new."""
        rows = [(self._account, *sorted((self.id_of(a), self.id_of(b)))) for a, b in pairs if a != b]
        return self._db.executemany("INSERT OR IGNORE INTO edges VALUES (?, ?, ?)", rows).rowcount > 0

    def start_census(self) -> None:
        query = "UPDATE people SET met_as_follower = 0, met_as_followed = 0 WHERE account = ?"
        self._db.execute(query, (self._account,))

    def finish_census(self) -> None:
        """Both lists have been read to the end, so whoever was not met in one has left it."""
        for flag, met in (("follows_me", "met_as_follower"), ("followed_by_me", "met_as_followed")):
            self._db.execute(
                f"UPDATE people SET record = json_set(record, ?, json('false')) "
                f"WHERE account = ? AND NOT {met}",
                (f"$.{flag}", self._account),
            )

    def current(self) -> dict[str, Person]:
        """Everyone who follows the user or is followed, under our ids."""
        people = (person.model_copy(update={"id": id}) for id, person in self.as_on_site().items())
        return {person.id: person for person in people if _is_connected(person)}

    def ever_seen(self) -> set[str]:
        query = "SELECT CAST(id AS TEXT) FROM people WHERE account = ? AND record IS NOT NULL"
        return {id for (id,) in self._db.execute(query, (self._account,))}

    def any_current(self) -> bool:
        query = """SELECT 1 FROM people WHERE account = ?
                   AND (record ->> 'follows_me' OR record ->> 'followed_by_me') LIMIT 1"""
        return self._db.execute(query, (self._account,)).fetchone() is not None

    def as_on_site(self) -> dict[str, Person]:
        """Everyone ever seen, keyed by our ids, with the site's ids in the records."""
        query = "SELECT id, record FROM people WHERE account = ? AND record IS NOT NULL ORDER BY id"
        return {
            str(id): Person.model_validate_json(row) for id, row in self._db.execute(query, (self._account,))
        }

    def edges(self) -> list[tuple[str, str]]:
        query = "SELECT CAST(low AS TEXT), CAST(high AS TEXT) FROM edges WHERE account = ?"
        return self._db.execute(query, (self._account,)).fetchall()

    def newcomers(self) -> dict[str, int]:
        """Those who came after the first answer, with the number of answers given by then."""
        query = "SELECT CAST(id AS TEXT), answers_before FROM people WHERE account = ? AND answers_before > 0"
        return dict(self._db.execute(query, (self._account,)))

    def _record(self, id: int | None) -> Person | None:
        row = self._db.execute("SELECT record FROM people WHERE id = ?", (id,)).fetchone()
        return Person.model_validate_json(row[0]) if row and row[0] else None

    def _claim_imported(self, seen: Person) -> None:
        """Someone whom an export named by handle alone takes the site's id when first met."""
        if seen.handle and (twin := self._aliases.find("person", EXPORT_ID + seen.handle.lower())):
            imported = self._record(twin)
            is_free = imported is None or imported.id.startswith(EXPORT_ID)
            if is_free and not self._record(self._aliases.find("person", seen.id)):
                self._aliases.move("person", seen.id, twin)


def _is_connected(person: Person) -> bool:
    return bool(person.follows_me or person.followed_by_me)
