"""Works out who can see an item now, from the audience that it had when it was seen."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from whosees.model.items import Item, ItemKind
from whosees.model.records import Audience


@dataclass(frozen=True, slots=True)
class Groups:
    people: Container[str] = ()
    lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those whose members are known."""
    set_by_lock: Mapping[ItemKind, Audience] = field(default_factory=dict)
    """On some sites, locking or unlocking the account changes every old post at once."""

    def place(self, item: Item) -> Item:
        audience = self.resolve(item.audience)
        if audience.scope in ("public", "followers", "unknown"):
            audience = self.set_by_lock.get(item.kind, audience)
        return item if audience is item.audience else replace(item, audience=audience)

    def may_move(self, item: Item, before: "Groups") -> bool:
        return bool(item.audience.allow or item.audience.deny) or self.set_by_lock != before.set_by_lock

    def resolve(self, audience: Audience) -> Audience:
        """Names people in place of lists."""
        if not (audience.allow or audience.deny):
            return audience
        # An id that we cannot place may be a list of any size, so it could let in every friend.
        unplaced = any(id not in self.people and id not in self.lists for id in audience.allow)
        scope = "friends" if unplaced and audience.scope in ("custom", "only_me") else audience.scope
        allow, deny = self._members(audience.allow), self._members(audience.deny)
        return audience.model_copy(update={"scope": scope, "allow": allow, "deny": deny})

    def _members(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(member for id in ids for member in self.lists.get(id, (id,))))
