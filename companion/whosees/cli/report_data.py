"""The report as JSON and as CSV."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

from whosees.advice.plain_text import write_rows
from whosees.cli.report import Report

_COLUMNS = ("date", "kind", "attribute", "value", "confidence", "audience", "audience_basis", "url", "text")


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
    write_rows(file, _COLUMNS, _rows(report))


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
