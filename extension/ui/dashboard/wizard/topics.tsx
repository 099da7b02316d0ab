// Every topic at a glance, and the choice of a stance.
import type { TopicSummary } from "../../../link/protocol";
import { Meter } from "../../parts";
import { STANCES } from "../../question-kinds";
import { Card } from "../layout";
import { countOf } from "../wording";
import { capital } from "./controls";
import { useEditor } from "./editor";

type Stance = keyof typeof STANCES;

export function StancePicker({ topic, perFriend }: { topic: TopicSummary; perFriend: boolean }) {
  const { give } = useEditor();
  const stances = (Object.keys(STANCES) as Stance[]).filter((stance) => perFriend || stance !== "some");
  return (
    <fieldset class="stance-picker" aria-label={`Who may see your ${topic.label}`}>
      {stances.map((stance) => (
        <button
          type="button"
          key={stance}
          aria-pressed={topic.stance === stance}
          onClick={() =>
            topic.stance === stance ||
            give(
              { topic: topic.id, stance },
              `Saved: your ${topic.label}, for ${STANCES[stance].toLowerCase()}.`,
            )
          }
        >
          {STANCES[stance]}
        </button>
      ))}
    </fieldset>
  );
}

export function Split({ topic: { allowed, denied } }: { topic: TopicSummary }) {
  return allowed + denied > 0 ? (
    <div class="stack tight nothing">
      <Meter share={allowed / (allowed + denied)} />
      <p class="small">
        {countOf(allowed, "friend")} may see, {denied.toLocaleString()} may not
      </p>
    </div>
  ) : null;
}

export function TopicTiles({ topics, open }: { topics: TopicSummary[]; open(id: string): void }) {
  return (
    <ul class="topic-tiles" aria-label="Topics">
      {topics
        .toSorted((one, other) => Number(!one.stance) - Number(!other.stance))
        .map((topic) => (
          <li key={topic.id} class={`card stack ${topic.stance ? "" : "unset"}`}>
            <div class="row">
              <h2 class="grow">
                <button type="button" data-topic={topic.id} onClick={() => open(topic.id)}>
                  {capital(topic.label)}
                </button>
              </h2>
              <span class="chip">{topic.stance ? STANCES[topic.stance] : "Not set"}</span>
            </div>
            <Split topic={topic} />
            <p class="soft small">{topic.stance ? topic.progress : "Choose who may see it."}</p>
          </li>
        ))}
    </ul>
  );
}

/** For a site that has no audience for single friends. */
export function PublicTopics({ topics, site }: { topics: TopicSummary[]; site: string }) {
  return (
    <Card
      title="What may be public?"
      lead={`On ${site}, a post's audience is not chosen friend by friend, so there are no questions about people.`}
    >
      <ul class="rows wizard-rows" aria-label="Topics">
        {topics.map((topic) => (
          <li key={topic.id} class="wizard-row">
            <h3 class="grow">{capital(topic.label)}</h3>
            <StancePicker topic={topic} perFriend={false} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
