from collections.abc import Iterable

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding


class Personality:
    per_item = False

    def infer(self, presence: Presence) -> Iterable[Finding]:
        return ()
