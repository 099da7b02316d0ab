"""What the extension draws of the settings on a site."""

from typing import Literal

from whosees.advice.views import Excerpt
from whosees.model.actions import SiteAction
from whosees.model.base import View

SettingState = Literal["wanted", "confirmed", "impossible"]


class NamedPerson(View):
    id: str
    """The site's."""
    name: str
    handle: str | None


class SiteSetting(View):
    topic: str
    label: str
    wanted: str
    """Who may know, in words."""
    state: SettingState
    how: str
    """What to do on the site, or why nothing can be done."""
    exposed_posts: int
    """Old posts that still show it to someone who should not know."""
    unsure: list[str]
    """Names to review before applying it."""
    followers_to_remove: list[NamedPerson]
    mention: str | None
    """The start of a private mention to everyone allowed, where they are few."""


class PlannedList(View):
    name: str
    topics: list[str]
    """Labels of those that use it."""
    members: list[NamedPerson]
    state: Literal["missing", "unseen", "drifted", "confirmed"]
    to_add: list[NamedPerson]
    to_remove: list[NamedPerson]
    unsure: list[str]
    progress: str


class AccountSetting(View):
    title: str
    detail: str
    confirmed: bool
    url: str | None
    action: SiteAction | None
    """Set where WhoSees can make the change."""


class SitePlan(View):
    limits: str
    """What this site allows, and what it does not."""
    first: list[AccountSetting]
    settings: list[SiteSetting]
    lists: list[PlannedList]
    lists_url: str | None
    can_delete: bool


class PostCopy(View):
    """A post that the user may pick to delete, whole, so that a copy can be saved first."""

    excerpt: Excerpt
    id: str
    """The site's."""
    text: str


class RowsToTick(View):
    places: list[int]
    doubt: str | None
    """Why it stopped before the last row."""
