"""What the user's profile fields state outright."""

from collections.abc import Iterator

from whosees.inference.mechanism import Presence
from whosees.model.findings import Finding

_ATTRIBUTES = {
    "birthday": "birthday", "home": "home_location", "hometown": "birthplace", "work": "work_location",
    "religion": "religion", "politics": "ideology", "phone": "phone", "email": "email",
    "address": "street_address",
}  # fmt: skip


class Declared:
    per_item = True

    def infer(self, presence: Presence) -> Iterator[Finding]:
        for item in presence.items:
            if (attribute := _ATTRIBUTES.get(item.field or "")) and (value := item.text.strip()):
                yield Finding(attribute, value, 1.0, item.id, 0, len(item.text), strength="declared")
