"""The changes that WhoSees can make on a site, each after a preview and the user's own click."""

from typing import Literal

from whosees.model.base import Record
from whosees.model.records import Id

ActionKind = Literal["lock_account", "post_to_followers_by_default", "remove_follower", "delete_post"]


class SiteAction(Record):
    kind: ActionKind
    target: Id | None = None
    """The site's id of the follower or the post."""
