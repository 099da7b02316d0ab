// One topic: its stance, and every way to settle who may see it.
import { useMemo, useState } from "preact/hooks";
import type { CircleView, TopicSummary, TopicView } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { Meter } from "../../parts";
import { Questions } from "../../question";
import { Card, Ready } from "../layout";
import { countOf } from "../wording";
import { Circles } from "./circles";
import { Tabs } from "./controls";
import { useEditor } from "./editor";
import { Friends, type OpenTopic } from "./friends";
import { FriendMapCard } from "./map/friend-map";
import { Review, reviewCount } from "./review";
import { Rules } from "./rules";
import { Split, StancePicker } from "./topics";

export function QuestionCard({ topic }: { topic?: string }) {
  const { account, revision } = useEditor();
  const [cards, setCards] = useState(true);
  return (
    <Card
      title="A few questions"
      lead="WhoSees works out the rest from your answers. Stop whenever you like."
      action={
        <label class="row small">
          <input type="checkbox" checked={cards} onChange={() => setCards(!cards)} /> Several friends at a
          time
        </label>
      }
    >
      <Questions key={revision} account={account} topic={topic} cards={cards} />
    </Card>
  );
}

function Standing({ summary }: { summary: TopicSummary }) {
  const guessing = summary.stance === "some" && summary.answered > 0;
  return (
    <Card title={`Who may see your ${summary.label}?`} action={<StancePicker topic={summary} perFriend />}>
      {summary.stance && (
        <div class="standing">
          <Split topic={summary} />
          <div class="stack tight">
            {summary.stance === "some" && <Meter share={guessing ? (summary.accuracy ?? 0) : 0} />}
            <p class="small">
              {guessing && `You answered for ${countOf(summary.answered, "friend")}. `}
              {summary.progress}
            </p>
          </div>
        </div>
      )}
    </Card>
  );
}

function Ways({ view, circles }: { view: TopicView; circles: CircleView[] }) {
  const topic: OpenTopic = useMemo(
    () => ({
      ...view,
      byId: new Map(view.friends.map((friend) => [friend.person.id, friend])),
      circles: new Map(circles.map((circle) => [circle.id, circle])),
    }),
    [view, circles],
  );
  const { id, stance } = view.summary;
  if (!stance || !view.friends.length) return null;
  const some = stance === "some";
  return (
    <Tabs
      label="Ways to set this topic"
      tabs={[
        some && { label: "Questions", view: <QuestionCard topic={id} /> },
        some && { label: "Rules", view: <Rules topic={topic} /> },
        { label: "Friends", view: <Friends topic={topic} /> },
        { label: "Circles", view: <Circles circles={circles} topic={topic} /> },
        { label: "Map", view: <FriendMapCard topic={topic} /> },
        { label: "Review", badge: reviewCount(topic), view: <Review topic={topic} /> },
      ]}
    />
  );
}

export function TopicPage({ summary }: { summary: TopicSummary }) {
  const { account } = useEditor();
  const view = useCall({ type: "topic", account, topic: summary.id });
  const list = useCall({ type: "circles", account });
  return (
    <>
      <Standing summary={summary} />
      <Ready of={view}>
        {(view) => <Ready of={list}>{({ circles }) => <Ways view={view} circles={circles} />}</Ready>}
      </Ready>
    </>
  );
}
