from datetime import UTC, datetime

import pytest

from tests.archives.exports import read, texts, write
from whosees.archives.dates import read_date
from whosees.model.errors import BadInput

TABLE = (
    "id,permalink,date,subreddit,body\n"
    'a1,/r/tea/comments/p/t/a1/,2024-03-21 18:05:00 UTC,tea,"Two\nlines"\n'
    "12e4,/r/tea/comments/p/t/12e4/,2024-02-01 09:00:00 UTC,tea,Café\n"
)


def dated(first, second):
    return TABLE.replace("2024-03-21 18:05:00 UTC", first).replace("2024-02-01 09:00:00 UTC", second)


@pytest.fixture
def of(tmp_path):
    return lambda text: read(write(tmp_path, {"comments.csv": text}) / "comments.csv")


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        "sep=;\n" + TABLE.replace(",", ";"),
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        "\ufeffMy comments,,,,\n,,,,\n" + TABLE + ",,,,\n\n",
        TABLE.replace("id,permalink,date", "ID, Permalink ,Date"),
        TABLE.replace("\n12e4,", "\n1.20E+05,"),
        dated("21/03/2024 18:05", "01/02/2024 09:00"),
        dated("3/21/24 6:05 PM", "2/1/24 9:00 AM"),
        dated("21.03.2024 18:05", "01.02.2024 09:00"),
        dated("21-Mar-2024 18:05", "1 February 2024 09:00"),
        dated("45372.7534722222", "45323.375"),
    ],
)
def test_a_spreadsheet_s_copy_reads_the_same(of, saved):
    archive = of(saved)
    assert (archive.posts, archive.skipped) == (of(TABLE).posts, [])
    assert texts(archive) == ["Two\nlines", "Café"]


def test_an_ambiguous_date_is_not_guessed(of):
    with pytest.raises(BadInput, match=r"comments\.csv, line 2: the date “03/04/2024 18:05”"):
        of(dated("03/04/2024 18:05", "01/02/2024 09:00"))


@pytest.mark.parametrize(
    "row", ['x,,2024-01-01,tea,"Open\n', "x,,never,tea,Hi\n", "x,,2024-01-01,tea,Hi,more\n"]
)
def test_a_damaged_row_costs_only_itself(of, row):
    archive = of(TABLE.replace("body\n", f"body\n{row}"))
    assert (texts(archive), [one.record for one in archive.skipped]) == (["Two\nlines", "Café"], ["line 2"])


@pytest.mark.parametrize(
    "text",
    [
        "Jul 01, 2024 6:25:04 pm",
        "Jul 1, 2024, 6:25:04\u202fPM",
        "Monday, July 1, 2024 at 8:25:04 PM UTC+02:00",
        "7月 01, 2024 6:25:04 PM",
        "2024年7月1日 下午6:25:04",
        "jul 01, 2024 6:25:04 p. m.",
        "Juli 01, 2024 6:25:04 nachm.",
        "1 juillet 2024 18:25:04",
        "2024/07/01 18:25:04",
        "2024-07-01T13:25:04-05:00",
    ],
)
def test_spellings_of_a_date(text):
    assert read_date(text) == datetime(2024, 7, 1, 18, 25, 4, tzinfo=UTC)
