// Friends, each with the buttons that set them for one topic.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type {
  CircleView,
  FriendSetting,
  TopicView,
  WizardFace,
  WizardOverview,
} from "../../../link/protocol";
import { useCall } from "../../hooks";
import { Face } from "../../parts";
import { nameMatches } from "../../question-kinds";
import { Card, Glyph } from "../layout";
import { CROSS, Paged, Search, TICK } from "./controls";
import { useEditor } from "./editor";

/** A topic, with what its views look up by id. */
export interface OpenTopic extends TopicView {
  byId: Map<string, FriendSetting>;
  circles: Map<string, CircleView>;
}

/** By name. Any topic lists every friend. */
export function useEveryone({ topics: [topic] }: WizardOverview): WizardFace[] | undefined {
  const { account } = useEditor();
  const view = useCall(topic ? { type: "topic", account, topic: topic.id } : null).value;
  return view?.friends.map(({ person }) => person);
}

interface PersonProps {
  person: Pick<WizardFace, "name" | "handle">;
  about?: string | null;
  /** Stands first, under the name. */
  note?: ComponentChildren;
  children?: ComponentChildren;
}

export function Person({ person, about, note, children }: PersonProps) {
  const line = [about, person.handle && person.handle].filter(Boolean).join(" · ");
  return (
    <div class="wizard-row">
      <div class="row grow">
        <Face name={person.name} size={36} />
        <div class="grow">
          <h3 class="clip">
            <bdi>{person.name}</bdi>
          </h3>
          <p class="soft small clip">
            {note}
            {note && line && " · "}
            {line}
          </p>
        </div>
      </div>
      {children}
    </div>
  );
}

interface SwitchProps {
  topic: OpenTopic;
  /** Whom the buttons set, in words and by id. */
  name: string;
  ids: string[];
  /** Null when they differ. */
  allow: boolean | null;
  guessed: boolean;
}

export function SeeSwitch({ topic: { summary }, name, ids, allow, guessed }: SwitchProps) {
  const { give } = useEditor();
  return (
    <fieldset class={`see-switch ${guessed ? "guessed" : ""}`} aria-label={name}>
      {[true, false].map((may) => (
        <button
          type="button"
          key={may}
          class={may ? "nothing" : "mild"}
          aria-pressed={allow === may}
          onClick={() =>
            give(
              { topic: summary.id, [may ? "allow" : "deny"]: ids },
              `Saved: ${name} ${may ? "may" : "may not"} see your ${summary.label}.`,
            )
          }
        >
          <Glyph path={may ? TICK : CROSS} size={14} /> {may ? "May see" : "May not"}
        </button>
      ))}
    </fieldset>
  );
}

function origin(friend: FriendSetting, topic: OpenTopic): string {
  if (friend.answered) return "Your answer";
  if (friend.new) return "New friend";
  if (topic.summary.stance !== "some") return "Same as all friends";
  return friend.unsure ? "Unsure guess" : "Guess";
}

export function Friend({ topic, friend }: { topic: OpenTopic; friend: FriendSetting }) {
  const { person } = friend;
  return (
    <Person
      person={person}
      about={friend.circle && topic.circles.get(friend.circle)?.name}
      note={
        !friend.never && (
          <span class={friend.unsure || friend.new ? "mild toned" : ""}>{origin(friend, topic)}</span>
        )
      }
    >
      {friend.never ? (
        <span class="chip">
          <Glyph path={CROSS} size={14} /> On your never list
        </span>
      ) : (
        <SeeSwitch
          topic={topic}
          name={person.name}
          ids={[person.id]}
          allow={friend.allow}
          guessed={!friend.answered}
        />
      )}
    </Person>
  );
}

/** Keeps the people and the order that it began with, so that no row moves from under a click or the keyboard. */
export function FriendList({ topic, ids, empty }: { topic: OpenTopic; ids: string[]; empty?: string }) {
  const [kept] = useState(ids);
  return (
    <Paged items={kept.flatMap((id) => topic.byId.get(id) ?? [])} empty={empty}>
      {(friend) => (
        <li key={friend.person.id}>
          <Friend topic={topic} friend={friend} />
        </li>
      )}
    </Paged>
  );
}

const FILTERS: Record<string, (friend: FriendSetting) => boolean> = {
  Everyone: () => true,
  "Those who may see": (friend) => friend.allow,
  "Those who may not": (friend) => !friend.allow,
  "Those you answered for": (friend) => friend.answered,
};

export function Friends({ topic }: { topic: OpenTopic }) {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("Everyone");
  const ids = topic.friends
    .filter((friend) => FILTERS[filter]?.(friend) && (!search || nameMatches(friend.person, search)))
    .map(({ person }) => person.id);
  return (
    <Card title="Set any friend" lead="Your own answer always wins over a guess.">
      <div class="row wrap">
        <Search label="Search by name" value={search} change={setSearch} />
        <select aria-label="Show" value={filter} onChange={(event) => setFilter(event.currentTarget.value)}>
          {Object.keys(FILTERS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <FriendList
        key={`${filter} ${topic.friends.length} ${search}`}
        topic={topic}
        ids={ids}
        empty="Nobody matches."
      />
    </Card>
  );
}
