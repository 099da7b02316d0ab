from collections.abc import Iterable

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding


class Likes:
    per_item = True

    def infer(self, presence: Presence) -> Iterable[Finding]:
        return ()
