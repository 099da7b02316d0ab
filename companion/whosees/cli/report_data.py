"""The report as JSON and as CSV."""

import csv
import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from whosees.cli.report import Report
from whosees.cli.terminal import plain

_COLUMNS = ("date", "kind", "attribute", "value", "confidence", "audience", "audience_basis", "url", "text")
# Where the separator is not a comma, a spreadsheet starts a cell after a semicolon, even inside quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]{0,20}[=+\-@＝＋－＠])""")


def write_json(report: Report, file: TextIO) -> None:
    stranger = report.stranger()
    document = {
        "site": report.archive.site,
        "posts": report.summary.coverage.posts,
        "friends": len(report.archive.people),
        "score": report.summary.exposure,
        "verdict": report.summary.verdict,
        "notes": report.summary.coverage.notes,
        "skipped": [one._asdict() for one in report.archive.skipped],
        "strangers_learn": [
            {"attribute": one.fact.attribute, "value": one.fact.value, "confidence": one.confidence}
            for section in stranger.sections
            for one in section.facts
        ],
        "findings": list(_rows(report)),
    }
    json.dump(document, file)
    file.write("\n")


def write_csv(report: Report, file: TextIO) -> None:
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for row in _rows(report):
        writer.writerow(_FORMULA.sub(r"\1'", plain(str(row[column] or "")).strip()) for column in _COLUMNS)


def _rows(report: Report) -> Iterator[dict[str, Any]]:
    for finding, item in report.findings:
        is_known = item.audience.scope != "unknown"
        yield {
            "attribute": finding.attribute,
            "value": finding.value,
            "confidence": round(finding.confidence, 4),
            "text": item.text,
            "start": finding.start,
            "end": finding.end,
            "audience": item.audience.scope if is_known else "public",
            "audience_basis": "assumed" if item.audience.assumed else "export" if is_known else "unknown",
            "kind": item.kind,
            "date": item.created_at and item.created_at.isoformat(),
            "url": item.url,
        }
