"""Turns findings into a best guess for each attribute."""

from collections import defaultdict
from collections.abc import Iterable

from whosees.model.findings import Finding, confidence_of, evidence_of


def best_guesses(findings: Iterable[Finding]) -> dict[str, dict[str, float]]:
    evidence: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for finding in findings:
        evidence[finding.attribute][finding.value] += evidence_of(finding.confidence)
    return {a: {value: confidence_of(e) for value, e in values.items()} for a, values in evidence.items()}
