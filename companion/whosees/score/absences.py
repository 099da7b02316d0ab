"""An empty home is grave while it is empty. Long after, the same words tell only of a trip."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from whosees.model.findings import Reading
from whosees.model.items import Item

# Long enough to cover a trip that was announced well ahead.
_STILL_CURRENT = timedelta(days=365)


def without_past_absences(item: Item, reading: Reading) -> Reading:
    if not any(finding.attribute == "away_from_home" for finding in reading.findings):
        return reading
    if item.created_at is None or datetime.now(UTC) - item.created_at < _STILL_CURRENT:
        return reading
    findings = (
        replace(one, attribute="visited_places", value="a past trip")
        if one.attribute == "away_from_home"
        else one
        for one in reading.findings
    )
    return replace(reading, findings=tuple(findings))
