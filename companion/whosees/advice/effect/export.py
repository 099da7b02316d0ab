"""The wizard's settings as a file: one row for each topic and friend."""

import io
import json
from collections.abc import Mapping

from whosees.advice.plain_text import write_rows
from whosees.model.answers import Wish
from whosees.model.records import Person
from whosees.model.taxonomy import TOPICS

_COLUMNS = ("topic", "name", "handle", "may_know")


def settings_json(wishes: Mapping[str, Wish], people: Mapping[str, Person]) -> str:
    notice = "This file is not encrypted."
    return json.dumps({"notice": notice, "settings": _rows(wishes, people)}, ensure_ascii=False, indent=1)


def settings_csv(wishes: Mapping[str, Wish], people: Mapping[str, Person]) -> str:
    # Without the mark, Excel reads the names in another encoding.
    file = io.StringIO("\ufeff")
    file.seek(1)
    write_rows(
        file,
        _COLUMNS,
        ({**row, "may_know": "yes" if row["may_know"] else "no"} for row in _rows(wishes, people)),
    )
    return file.getvalue()


def _rows(wishes: Mapping[str, Wish], people: Mapping[str, Person]) -> list[dict[str, object]]:
    return [
        dict(zip(_COLUMNS, (TOPICS[topic].label, *row), strict=True))
        for topic, wish in wishes.items()
        for row in (
            ("Anyone else", None, wish.public),
            *((person.name, person.handle, id not in wish.denied) for id, person in people.items()),
        )
    ]
