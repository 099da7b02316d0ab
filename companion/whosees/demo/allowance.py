"""Mastodon's rate limit: a number of calls per token in each window."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from whosees.demo.entities import timestamp


@dataclass
class Allowance:
    limit: int
    window: timedelta
    _spent: dict[str, tuple[datetime, int]] = field(default_factory=dict)

    def spend(self, caller: str) -> tuple[bool, dict[str, str]]:
        """Whether the call may go ahead, and the headers for its reply."""
        now = datetime.now(UTC)
        reset, calls = self._spent.get(caller, (now, 0))
        if reset <= now:
            reset, calls = now + self.window, 0
        self._spent[caller] = reset, calls + 1
        return calls < self.limit, {
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(max(self.limit - calls - 1, 0)),
            "X-RateLimit-Reset": timestamp(reset),
        }
