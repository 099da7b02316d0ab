"""Checks a whole export, and gathers what every form of the report shows."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial

from whosees.advice.audit import Audit
from whosees.advice.queries import Paging, Viewer
from whosees.advice.sites import SITES
from whosees.advice.views import FixChange, FixPlan, FixStep, ScoreSummary, SeenProfile
from whosees.advice.words import count_of, fact_label, points
from whosees.archives.archive import Archive
from whosees.daemon.importing import contents_of, skipped_sentence, title_of
from whosees.inference.engine import Engine
from whosees.inference.mechanism import Presence, friends_of
from whosees.model.findings import Finding
from whosees.model.items import Item

_BATCH = 200
# The model runs outside Python's lock, so a second thread fills a second core. More would only wait.
_THREADS = 2


@dataclass(frozen=True)
class Report:
    archive: Archive
    """Without its posts, which the audit holds."""
    title: str
    contents: str
    lacks_audiences: bool
    audit: Audit
    findings: list[tuple[Finding, Item]]
    """What each item states, newest first, and what the places of photos suggest."""

    @property
    def site(self) -> str:
        return SITES[self.archive.site].label

    @property
    def skipped_sentence(self) -> str | None:
        return skipped_sentence(self.archive)

    @cached_property
    def summary(self) -> ScoreSummary:
        return self.audit.summary()

    def plan(self, steps: int) -> FixPlan:
        return self.audit.fix_plan(page=Paging(limit=steps))

    def stranger(self) -> SeenProfile:
        return self.audit.view_as(Viewer(kind="stranger"))

    def photo_places(self) -> dict[str, list[str]]:
        """By what they suggest, the most telling first."""
        places: dict[str, list[str]] = {}
        from_photos = (finding for finding, item in self.findings if item.kind == "photo")
        for finding in sorted(from_photos, key=lambda one: (one.strength != "clue", -one.confidence)):
            label = fact_label((finding.attribute, finding.value)).label
            places.setdefault(label + " (a guess)" * (finding.strength == "clue"), []).append(finding.value)
        return places


def where_to_find(change: FixChange) -> str:
    """For a post with no link."""
    if change.excerpt.url or change.excerpt.kind not in ("post", "comment"):
        return ""
    return f"Search your activity for: {change.search_words}"


def gain_of(step: FixStep) -> str:
    """A setting is weighed alone, and a fact after the facts before it."""
    if not points(step.gain):
        return ""
    return f"{count_of(points(step.gain), 'point')} lower{' on its own' * (step.kind == 'account')}"


def day_of(change: FixChange) -> str:
    time = change.excerpt.created_at
    return f"{time.day} {time:%B %Y}" if time else ""


def audited(archive: Archive, advance: Callable[[float], None]) -> Report:
    audit, findings = Audit(archive.site), list[tuple[Finding, Item]]()
    report = Report(
        archive, title_of(archive), contents_of(archive), archive.lacks_audiences, audit, findings
    )
    names = (archive.account.name, archive.account.handle) if archive.account else ()
    if archive.account:
        audit.set_account(archive.account)
    audit.set_people(archive.people)
    items = {item.id: item for item in _take_items(archive)}
    listed, unreadable = list(items.values()), set()
    batches = [listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH)]
    engine = Engine()
    read = partial(engine.read, names=names)
    # Models load on first use, which two threads must not both begin.
    read([Item("", "I moved to Leeds with my wife. Ring me on +44 20 7946 0958.")])
    gc.freeze()
    pool = ThreadPoolExecutor(_THREADS)
    try:
        for done, (batch, readings) in enumerate(zip(batches, pool.map(read, batches), strict=True), 1):
            for item, reading in zip(batch, readings, strict=True):
                audit.put(item, reading)
                findings += [(one, item) for one in reading.findings if one.strength != "clue"]
                if not reading.readable:
                    unreadable.add(item.id)
            advance(done / len(batches))
    finally:
        pool.shutdown(cancel_futures=True)
    friends = friends_of(archive.people)
    whole = engine.read_whole(Presence(listed, friends, names, unreadable=frozenset(unreadable)))
    audit.set_whole(whole)
    findings += [(one, items[one.item]) for one in whole if one.item and items[one.item].kind == "photo"]
    return report


def _take_items(archive: Archive) -> Iterator[Item]:
    """Lets go of each post as it goes, since its item needs a tenth of the memory."""
    url = archive.account.url if archive.account else None
    yield from (Item.of_field(f"field {number}", one, url) for number, one in enumerate(archive.fields))
    archive.posts.reverse()
    while archive.posts:
        yield Item.of_post(f"post {len(archive.posts)}", archive.posts.pop())
    yield from (Item.of_like(id, like) for id, like in archive.likes.items())
