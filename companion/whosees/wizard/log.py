"""What the answer log comes to, once later answers have replaced earlier ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from whosees.model.answers import Answer, Stance
from whosees.model.errors import BadInput
from whosees.model.taxonomy import TOPICS

# In yes-or-no questions. Setting a whole circle counts the same.
_EFFORT_OF_A_CARD = 4


@dataclass
class TopicLog:
    stance: Stance | None = None
    stance_at: int = 0
    """The place in the log of the answer that gave the stance."""
    answers: dict[str, tuple[bool, int]] = field(default_factory=dict)
    """Each person's latest answer, and its place in the log."""
    effort: int = 0
    skips: set[str] = field(default_factory=set)
    skipped: bool = False

    def in_force(self) -> dict[str, bool]:
        """A blanket stance sets earlier answers aside. They come back with "some"."""
        since = 0 if self.stance == "some" else self.stance_at
        return {id: allow for id, (allow, at) in self.answers.items() if at >= since}


@dataclass
class Log:
    topics: dict[str, TopicLog] = field(default_factory=dict)
    """In the order of their first answers."""
    never: frozenset[str] = frozenset()
    never_asked: bool = False
    circle_names: list[tuple[tuple[str, ...], str]] = field(default_factory=list)


def check_topic(topic: str) -> None:
    if topic not in TOPICS:
        raise BadInput(f"There is no topic called {topic!r}.")


def read_log(answers: Sequence[Answer]) -> Log:
    log = Log()
    for at, answer in enumerate(answers):
        if answer.never is not None:
            log.never, log.never_asked = frozenset(answer.never), True
        if answer.circle_name is not None:
            log.circle_names.append((answer.circle, answer.circle_name.strip()))
        if answer.topic is None:
            log.never_asked |= answer.skip_topic
            continue
        check_topic(answer.topic)
        topic = log.topics.setdefault(answer.topic, TopicLog())
        if answer.stance or (topic.stance is None and (answer.allow or answer.deny)):
            topic.stance, topic.stance_at = answer.stance or "some", at
        topic.answers |= dict.fromkeys(answer.allow, (True, at)) | dict.fromkeys(answer.deny, (False, at))
        topic.effort += min(len(answer.allow) + len(answer.deny), _EFFORT_OF_A_CARD)
        topic.skips.update(answer.skip)
        topic.skipped = answer.skip_topic
    return log
