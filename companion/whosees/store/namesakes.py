"""Friends whom an export gave only a name, once the site shows a friend of that name.

A name cannot say that the two are one person, so they are never merged. But the export's friend gives
way, so that nobody is counted twice, and whatever was kept from them is kept from the other too.
"""

import json
from sqlite3 import Connection

from whosees.model.answers import Answer
from whosees.model.records import EXPORT_ID, Person
from whosees.store.aliases import Aliases


def is_only_a_name(person: Person) -> bool:
    return person.id.startswith(EXPORT_ID) and not (person.handle or person.url)


class Namesakes:
    def __init__(self, db: Connection, account: int) -> None:
        self._db, self._account = db, account

    def note(self, id: int, name: str) -> None:
        Aliases(self._db, self._account).add("name", f"{name}\n{id}", id)

    def give_way(self, name: str, successor: int) -> int | None:
        """If anyone did, how many answers there were when they came."""
        namesakes = self._db.execute(
            """SELECT id, record ->> 'follows_me', answers_before FROM aliases JOIN people ON id = target
               WHERE aliases.account = ? AND kind = 'name' AND alias BETWEEN ? AND ? ORDER BY id""",
            (self._account, f"{name}\n0", f"{name}\n:"),
        ).fetchall()
        waiting = [(id, answers_before) for id, is_listed, answers_before in namesakes if is_listed]
        if not waiting:
            return None
        self._db.execute(
            """UPDATE people SET record = json_set(record, '$.follows_me', json('false'),
               '$.followed_by_me', json('false')) WHERE id = ?""",
            (waiting[0][0],),
        )
        self._pass_on_denials({str(row[0]) for row in namesakes}, str(successor), is_last=len(waiting) == 1)
        return int(waiting[0][1])

    def _pass_on_denials(self, namesakes: set[str], successor: str, is_last: bool) -> None:
        query = """SELECT id, record FROM answers WHERE account = ?
                   AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(record, json_quote(value)))"""
        for id, row in self._db.execute(query, (self._account, json.dumps(list(namesakes)))).fetchall():
            answer = Answer.model_validate_json(row)
            if namesakes.intersection(answer.deny):
                answer = answer.model_copy(update={"deny": (*answer.deny, successor)})
            if answer.never and namesakes.intersection(answer.never):
                # The list is shown whole, so the last namesake leaves it.
                others = [one for one in answer.never if not (is_last and one in namesakes)]
                answer = answer.model_copy(update={"never": (*others, successor)})
            record = answer.model_dump_json(exclude_defaults=True)
            self._db.execute("UPDATE answers SET record = ? WHERE id = ?", (record, id))
