"""The questions before an import and the words after it, for the dashboard and the command line alike."""

from whosees.advice.sites import SITES
from whosees.advice.words import count_of
from whosees.archives.archive import Archive, export_id
from whosees.model.base import View
from whosees.model.errors import BadInput
from whosees.model.records import EXPORT_ID, Account, AccountKey, Observation, Scope, Site
from whosees.store.imports import Import, last_imported, same_handle, same_name
from whosees.store.store import Store

_SKIPPED_LISTED = 20

_FOLLOWERS: dict[Scope, str] = {"public": "Anyone", "followers": "Only followers whom I approved"}
_USUAL: dict[Site, dict[Scope, str]] = {
    "facebook": {
        "public": "Anyone",
        "friends_of_friends": "Friends of friends",
        "friends": "Friends",
        "only_me": "Only me",
    },
    "linkedin": {"public": "Anyone", "friends": "Connections only"},
    "x": _FOLLOWERS,
    "instagram": _FOLLOWERS,
}


class Destination(View):
    key: AccountKey
    label: str
    handle: str
    is_new: bool
    usual_audience: Scope | None
    """What the user answered at an earlier import."""


class UsualAudience(View):
    scope: Scope
    label: str


class ExportPreview(View):
    title: str
    """Whose export it is."""
    contents: str
    destinations: list[Destination]
    """The likeliest first."""
    audiences: list[UsualAudience]
    """Answers to "Who could usually see your posts?". Empty when the export says."""
    skipped_sentence: str | None
    skipped: list[str]
    """The first few."""


def preview(store: Store, archive: Archive) -> ExportPreview:
    usual = _USUAL.get(archive.site, {}) if archive.lacks_audiences else {}
    return ExportPreview(
        title=title_of(archive),
        contents=contents_of(archive),
        destinations=_destinations(store, archive),
        audiences=[UsualAudience(scope=scope, label=label) for scope, label in usual.items()],
        skipped_sentence=skipped_sentence(archive),
        skipped=skipped_lines(archive),
    )


def assume(archive: Archive, usual: str | None) -> Scope | None:
    """Labels the posts that have no audience. Returns the answer, if the export needed one."""
    if usual is None or not archive.lacks_audiences:
        return None
    for scope in _USUAL[archive.site]:
        if scope == usual:
            archive.assume(scope)
            return scope
    choices = ", ".join(scope.replace("_", "-") for scope in _USUAL[archive.site])
    raise BadInput(f"{SITES[archive.site].label} has no such audience. Choose from: {choices}.")


def start_import(store: Store, archive: Archive, key: AccountKey, usual: str | None) -> Import:
    if key not in [destination.key for destination in _destinations(store, archive)]:
        raise BadInput("This export is not from that account.")
    earlier = last_imported(store, key).usual_audience
    locked = archive.account.locked if archive.account else None
    answer = assume(archive, usual or earlier) or earlier
    # A lock that follows from the answer must not be stored as one that the site showed.
    account = archive.account and archive.account.model_copy(update={"locked": locked})
    if account and not account.name and key not in store.accounts():
        account = account.model_copy(update={"name": f"Your {SITES[key.site].label} account"})
    export = Observation.model_construct(
        account=account,
        fields=tuple(archive.fields),
        people=tuple(archive.people.values()),
        posts=tuple(archive.posts),
        likes=tuple(archive.likes.values()),
    )
    return Import(store, key, export, answer)


def outcome(archive: Archive, finished: Import) -> str:
    added = min(finished.changed_posts, archive.own_posts)
    if not archive.own_posts:
        return f"Added {contents_of(archive)}."
    known = f" WhoSees already had the other {archive.own_posts - added:,}." * (archive.own_posts > added)
    if not added:
        return "WhoSees already had every post in this export."
    return f"Added or updated {count_of(added, 'post')}.{known}"


def title_of(archive: Archive) -> str:
    whose = _called(archive.account)
    return f"{SITES[archive.site].label} export" + (f" of {whose}" if whose else "")


def contents_of(archive: Archive) -> str:
    years = sorted({post.created_at.year for post in archive.posts if post.kind != "photo"})
    span = f" from {' to '.join(map(str, sorted({years[0], years[-1]})))}" if years else ""
    places = len({post.text for post in archive.posts if post.kind == "photo"})
    parts = (
        (archive.own_posts, count_of(archive.own_posts, "post or comment", "posts and comments") + span),
        (archive.people, count_of(len(archive.people), "person", "people")),
        (archive.fields, count_of(len(archive.fields), "profile detail")),
        (archive.likes, count_of(len(archive.likes), "liked page or group", "liked pages and groups")),
        (places, count_of(places, "place from a photo", "places from photos")),
    )
    return ", ".join(words for present, words in parts if present) or "no posts"


def skipped_sentence(archive: Archive) -> str | None:
    if not archive.skipped:
        return None
    files = sum(one.record is None for one in archive.skipped)
    counts = ((len(archive.skipped) - files, "damaged record"), (files, "unreadable file"))
    skipped = " and ".join(count_of(count, what) for count, what in counts if count)
    return f"Skipped {skipped}. The rest was read."


def skipped_lines(archive: Archive) -> list[str]:
    lines = list(map(str, archive.skipped[:_SKIPPED_LISTED]))
    more = len(archive.skipped) - len(lines)
    return [*lines, f"And {more:,} more. “whosees audit --json” names them all."] if more else lines


def _destinations(store: Store, archive: Archive) -> list[Destination]:
    site, account = archive.site, archive.account
    known = {key: store.account(key).profile() for key in store.accounts() if key.site == site}

    def to(key: AccountKey) -> Destination:
        profile, label = known.get(key), SITES[site].label
        return Destination(
            key=key,
            label=_called(profile) or f"Your {label} account"
            if key in known
            else f"A new {label} account in WhoSees",
            handle=profile.handle if profile else "",
            is_new=key not in known,
            usual_audience=last_imported(store, key).usual_audience,
        )

    called = account and (account.handle or account.name)
    own = AccountKey(site=site, id=archive.account_id or export_id(called or "account"))
    if archive.account_id and own in known:
        return [to(own)]
    # Two different ids from the site are two accounts, whatever they are called.
    possible = [key for key in known if not archive.account_id or key.id.startswith(EXPORT_ID)]
    if same := [key for key in possible if same_handle(known[key], account)]:
        return [to(same[0])]
    likely = [key for key in possible if _could_be(known[key], account)]
    new, number = own, 1
    while new in known:
        number += 1
        new = AccountKey(site=site, id=f"{EXPORT_ID}{number} {own.id.removeprefix(EXPORT_ID)}")
    return [to(key) for key in (*likely, new, *(key for key in possible if key not in likely))]


def _could_be(stored: Account | None, exported: Account | None) -> bool:
    """For when handles cannot settle it. The user still confirms."""
    if stored is None or not (exported and (exported.name or exported.handle)):
        return True
    return same_name(stored, exported)


def _called(account: Account | None) -> str:
    if account is None:
        return ""
    has_both = account.name and account.handle and account.name != account.handle
    return f"{account.name} ({account.handle})" if has_both else account.name or account.handle
