"""CSV files, as the site wrote them or as a spreadsheet saved them again."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import zip_longest

from whosees.archives.archive import Archive, Damaged
from whosees.archives.dates import AmbiguousDate, day_comes_first, read_date
from whosees.archives.files import Entry
from whosees.archives.layout import Part
from whosees.model.errors import BadInput

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 50


def header(*columns: str) -> str:
    """A pattern for a line that has these columns, in any order."""
    edge = f"[{_DELIMITERS}]"
    cells = (
        rf"""(?=(?:[^\r\n]{{0,500}}{edge})? *"?{_spelled(name)}"? *(?:{edge}|[\r\n]|$))""" for name in columns
    )
    return r"(?:^|(?<=[\r\n]))" + "".join(cells)


def table_part(
    archive: Archive,
    names: str,
    read: Callable[["Row"], None],
    columns: Sequence[str],
    mark: str | None,
    *,
    needs_name: bool = False,
    backslashes: bool = False,
    headless: bool = False,
) -> Part:
    """With `backslashes`, a quotation mark in a cell may be written behind one."""

    def read_file(entry: Entry) -> None:
        text = _text_of(entry)
        # A spreadsheet doubles every quotation mark, so a single one shows the site's own writing.
        if backslashes and re.search(r'\\"[^"]', text):
            text = text.replace('\\"', '""')
        archive.each(entry, Table(entry.name, text, *columns, headless=headless), read)

    return Part(names, "csv", read_file, mark, needs_name)


def _text_of(entry: Entry) -> str:
    try:
        return entry.whole().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(
            f"{entry.name} is not UTF-8 text. Use the file as the site sent it, or save it as “CSV UTF-8”."
        ) from error


class Row:
    def __init__(self, table: "Table", line: int, cells: list[str]) -> None:
        self._table, self._line = table, line
        self._cells = dict(zip_longest(table.columns, cells[: len(table.columns)], fillvalue=""))

    def __getitem__(self, column: str) -> str:
        """Empty where the file has no such column."""
        return self._cells.get(_key(column), "").replace("\xa0", " ").strip()

    def date(self, column: str) -> datetime:
        try:
            return read_date(self[column], self._table.day_first(column))
        except AmbiguousDate:
            raise BadInput(
                f"{self._table.name}, line {self._line}: the date “{self[column]}” could have the day "
                "or the month first. Use the file as the site sent it, or save dates as 2024-12-31 23:59."
            ) from None


class Table:
    """Iterating gives each row with its line. `needed` are the columns by which the header is found."""

    def __init__(self, name: str, text: str, *needed: str, headless: bool = False) -> None:
        self.name = name
        self._lines = io.StringIO(text, newline=None).readlines()
        self._orders: dict[str, bool | None] = {}
        if found := self._find_header(needed):
            self._first, self._delimiter, self.columns = found
        elif headless:
            self._first, self.columns = int(text.startswith("sep=")), list(map(_key, needed))
            self._delimiter = max(_DELIMITERS, key=text.count)
        elif not text.strip():
            raise Damaged("the file is empty")
        else:
            raise Damaged(f"it has no header with the columns {', '.join(needed)}")
        # Files that were pasted together repeat it.
        self._header = self._first and next(
            csv.reader([self._lines[self._first - 1][:5_000]], delimiter=self._delimiter)
        )

    def __iter__(self) -> Iterator[tuple[str, Row | Damaged]]:
        for line, cells in self._records():
            if cells is None:
                yield f"line {line}", Damaged("its quotation marks do not pair up, or it is too long")
            elif any(cell.strip() for cell in cells[len(self.columns) :]):
                yield f"line {line}", Damaged("it has more cells than the header")
            elif len(cells) == 1 and len(self.columns) > 2 and cells[0].strip():
                yield f"line {line}", Damaged("it has only one cell")
            elif any(cell.strip() for cell in cells) and cells != self._header:
                yield f"line {line}", Row(self, line, cells)

    def day_first(self, column: str) -> bool | None:
        if column not in self._orders:
            rows = (row for _, row in self if isinstance(row, Row))
            self._orders[column] = day_comes_first(row[column] for row in rows)
        return self._orders[column]

    def _find_header(self, needed: tuple[str, ...]) -> tuple[int, str, list[str]] | None:
        for number, line in enumerate(self._lines[:_LINES_ABOVE_HEADER], 1):
            for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
                columns = [_key(cell) for cell in line[:5_000].split(delimiter)]
                if set(map(_key, needed)) <= set(columns):
                    return number, delimiter, columns
        return None

    def _records(self) -> Iterator[tuple[int, list[str] | None]]:
        """After a stray quotation mark it starts again on the next line, so that only one row is lost."""
        place = self._first
        while place < len(self._lines):
            start, lines = place, map(self._lines.__getitem__, range(place, len(self._lines)))
            reader = csv.reader(lines, delimiter=self._delimiter, strict=True, skipinitialspace=True)
            try:
                for cells in reader:
                    yield place + 1, cells
                    place = start + reader.line_num
            except csv.Error:
                place += 1
                yield place, None


@lru_cache(maxsize=256)
def _key(column: str) -> str:
    return re.sub(r"[\W_]", "", column.lower())


def _spelled(column: str) -> str:
    return "[ _-]?".join(column.split())
