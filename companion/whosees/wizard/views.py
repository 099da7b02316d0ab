"""What the extension draws of the wizard."""

from typing import Literal

from whosees.model.answers import Stance
from whosees.model.base import View


class WizardFace(View):
    id: str
    name: str
    handle: str | None = None
    avatar: str | None = None
    url: str | None = None
    ticked: bool = False
    """On a card: the proposed setting. On the never question: already on the list."""


class Question(View):
    """Each kind is answered by one `Answer`.

    stance: `topic` and `stance`. never: `never`. friend and card: `topic`, with `allow`, `deny` or `skip`.
    `skip_topic` passes over the topic, or, with no topic, over the never question.
    """

    kind: Literal["stance", "never", "friend", "card"]
    topic: str | None = None
    topic_label: str | None = None
    stances: tuple[Stance, ...] = ()
    """The choices of a stance question."""
    people: tuple[WizardFace, ...] = ()
    """One for a friend, up to eight for a card, and everyone, to search among, for never."""
    circle: str | None = None
    """The name of the circle that the people are from."""
    new_friends: bool = False
    """These people came after the topic was set, and are denied it until this is answered."""
    progress: str
    enough: bool = False
    """The wizard is sure enough of this topic: a good time to stop."""


class TopicSummary(View):
    id: str
    label: str
    stance: Stance | None
    answered: int
    allowed: int
    denied: int
    unsure: int
    waiting: int
    """New friends who are denied until the user confirms."""
    accuracy: float | None
    """The estimated share of settings that are right. None until there is a stance."""
    progress: str
    enough: bool
    skipped: bool


class WizardOverview(View):
    topics: tuple[TopicSummary, ...]
    friends: int
    connections: int
    per_friend: bool
    never: tuple[WizardFace, ...]
    never_gone: tuple[str, ...]
    """People on the never list who are no longer friends. Send them back with any change to the list."""
    lists_opened: int
    basis: str
    """What the circles rest on, as a sentence."""
    worth_opening: tuple[WizardFace, ...]
    """The friends whose mutual-friends lists would teach the most, best first. `url` is that list."""


class FriendSetting(View):
    person: WizardFace
    circle: str | None
    """The id of their widest circle."""
    allow: bool
    answered: bool
    sureness: float
    """The chance, 0 to 1, that the setting is what the user wants."""
    unsure: bool
    new: bool
    """Denied until the user confirms."""
    never: bool
    exception: bool
    """The tree says otherwise."""


class RuleNode(View):
    """One node of the readable tree."""

    id: int
    name: str
    """The condition that leads here from the parent, such as "In Chess club"."""
    circle: str | None
    """The id of the circle in that condition, if it is about one."""
    children: tuple[int, ...]
    allow: bool
    friends: int
    answered_allow: int
    answered_deny: int
    allow_share: float | None
    """The class distribution: the share of answers here that allow. None with no answers."""
    representative_rate: float
    """The share of the friends here that the user has answered for."""
    unanswered: tuple[str, ...]
    """Most uncertain first."""
    exceptions: tuple[str, ...]


class TopicView(View):
    summary: TopicSummary
    friends: tuple[FriendSetting, ...]
    """By name."""
    unsure: tuple[str, ...]
    """To review before any setting is applied to a site, most uncertain first."""
    tree: tuple[RuleNode, ...]
    """A node's id is its place here, and the root is first. Empty unless the stance is "some"."""


class CircleView(View):
    id: str
    """Holds until the friends or their connections change. Answers name circles by their members."""
    name: str
    renamed: bool
    parent: str | None
    members: tuple[str, ...]


class CircleList(View):
    circles: tuple[CircleView, ...]
    """Parents come before their children."""


class FriendDot(View):
    id: str
    name: str
    x: float
    y: float
    """Both from 0 to 1."""
    circle: int | None
    """A place in `FriendMap.circles`."""
    allow: bool | None
    """None unless a topic with a stance was asked for."""


class FriendMap(View):
    nodes: tuple[FriendDot, ...]
    edges: tuple[tuple[int, int], ...]
    """Places in `nodes`. A very dense graph is thinned, so that drawing stays smooth."""
    connections: int
    """The number of edges before thinning."""
    circles: tuple[CircleView, ...]
    """The widest circles, largest first."""
