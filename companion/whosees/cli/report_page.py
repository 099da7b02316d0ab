"""The report as one web page that loads nothing and runs nothing."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from whosees.advice.words import count_of, points
from whosees.cli.report import Report, day_of, gain_of, where_to_find

_STEPS = 200


def report_page(report: Report) -> str:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "points": points,
        "count_of": count_of,
        "day": day_of,
        "gain": gain_of,
        "where": where_to_find,
    }
    return pages.get_template("report.html").render(
        report=report, summary=report.summary, plan=report.plan(_STEPS), stranger=report.stranger()
    )
