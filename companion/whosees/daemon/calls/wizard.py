"""Calls about who should see what."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from whosees.daemon.calls.base import AccountCall, Caller
from whosees.model.base import View
from whosees.model.taxonomy import TOPICS
from whosees.wizard.policy import Policy
from whosees.wizard.views import CircleList, FriendMap, Question, TopicView, WizardOverview


def _known_topic(topic: str) -> str:
    if topic not in TOPICS:
        raise ValueError("there is no such topic")
    return topic


TopicId = Annotated[str, AfterValidator(_known_topic)]


class NextQuestion(View):
    question: Question | None
    answers: int
    """How many there are to undo."""


class GetQuestion(AccountCall):
    type: Literal["question"]
    topic: TopicId | None = None
    cards: bool = False

    async def run(self, caller: Caller) -> NextQuestion:
        account = await self.live(caller)
        question = await account.wizard.ask(lambda policy: policy.next_question(self.topic, cards=self.cards))
        return NextQuestion(question=question, answers=account.stored.answer_count())


class PromptDue(View):
    due: bool


class GetPromptDue(AccountCall):
    """All that a content script may learn of the wizard."""

    type: Literal["prompt_due"]

    async def run(self, caller: Caller) -> PromptDue:
        account = await self.live(caller)
        return PromptDue(due=await account.wizard.has_question())


class GetWizardOverview(AccountCall):
    type: Literal["wizard"]

    async def run(self, caller: Caller) -> WizardOverview:
        return await (await self.live(caller)).wizard.ask(Policy.overview)


class GetTopic(AccountCall):
    type: Literal["topic"]
    topic: TopicId

    async def run(self, caller: Caller) -> TopicView:
        return await (await self.live(caller)).wizard.ask(lambda policy: policy.topic_view(self.topic))


class GetCircles(AccountCall):
    type: Literal["circles"]

    async def run(self, caller: Caller) -> CircleList:
        return await (await self.live(caller)).wizard.ask(Policy.circles)


class GetFriendMap(AccountCall):
    type: Literal["friend_map"]
    topic: TopicId | None = None

    async def run(self, caller: Caller) -> FriendMap:
        return await (await self.live(caller)).wizard.ask(lambda policy: policy.graph_view(self.topic))
