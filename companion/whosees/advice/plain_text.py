"""Writes users' text so that no terminal or spreadsheet takes it for a command."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

# Control characters, and those that reorder the text after them.
_COMMANDS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")
# Where the separator is not a comma, a spreadsheet starts a cell after a semicolon, even inside quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]{0,20}[=+\-@＝＋－＠])""")


def plain(text: str) -> str:
    return _COMMANDS.sub(" ", text)


def write_rows(file: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_FORMULA.sub(r"\1'", plain(str(row[column] or "")).strip()) for column in columns)
