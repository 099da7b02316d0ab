// The friends whose settings need the user's eye.
import { useEffect, useState } from "preact/hooks";
import { Card, Empty } from "../layout";
import { countOf } from "../wording";
import { useEditor } from "./editor";
import { FriendList, type OpenTopic } from "./friends";

function toReview(topic: OpenTopic) {
  return {
    waiting: topic.friends.filter((friend) => friend.new).map(({ person }) => person.id),
    unsure: topic.unsure.filter((id) => !topic.byId.get(id)?.new),
  };
}

export function reviewCount(topic: OpenTopic): number {
  const { waiting, unsure } = toReview(topic);
  return waiting.length + unsure.length;
}

export function Review({ topic }: { topic: OpenTopic }) {
  const { give } = useEditor();
  const now = toReview(topic);
  const [listed, list] = useState(now);
  const known = new Set([...listed.waiting, ...listed.unsure]);
  const unlisted = [...now.waiting, ...now.unsure].filter((id) => !known.has(id)).length;
  // The list holds still so that no row moves under a click. An empty one has no row to move.
  useEffect(() => {
    if (!known.size && unlisted) list(now);
  });
  const waiting = listed.waiting.filter((id) => topic.byId.get(id)?.new);
  const { id, label } = topic.summary;
  return (
    <>
      {listed.waiting.length > 0 && (
        <Card
          title="New friends"
          lead={`WhoSees treats your ${label} as not for them until you confirm.`}
          action={
            waiting.length > 1 && (
              <button
                type="button"
                onClick={() =>
                  give(
                    { topic: id, allow: waiting },
                    `Saved: ${countOf(waiting.length, "new friend")} may see your ${label}.`,
                  )
                }
              >
                All {waiting.length.toLocaleString()} may see
              </button>
            )
          }
        >
          <FriendList key={listed} topic={topic} ids={listed.waiting} />
        </Card>
      )}
      {listed.unsure.length > 0 && (
        <Card
          title="Friends WhoSees is unsure about"
          lead="The least sure come first. Check them before you change any audience on the site."
        >
          <FriendList key={listed} topic={topic} ids={listed.unsure} />
        </Card>
      )}
      {unlisted > 0 ? (
        <div class="card row wrap">
          <p class="grow">{countOf(unlisted, "more friend")} to review since you opened this list.</p>
          <button type="button" onClick={() => list(now)}>
            Update the list
          </button>
        </div>
      ) : (
        !known.size && (
          <Empty
            title="Nobody to review"
            lead="New friends, and friends WhoSees is unsure about, will be listed here."
          />
        )
      )}
    </>
  );
}
