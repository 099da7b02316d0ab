// Circles within circles: to look into, rename and, for a topic, set all at once.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CircleView, WizardFace } from "../../../link/protocol";
import { nameMatches } from "../../question-kinds";
import { Card, Glyph } from "../layout";
import { countOf } from "../wording";
import { Paged, Search } from "./controls";
import { useEditor } from "./editor";
import { FriendList, type OpenTopic, SeeSwitch } from "./friends";

const LONGEST_NAME = 60;
const NAMES_SHOWN = 24;

export function Rename({ circle }: { circle: CircleView }) {
  const { give } = useEditor();
  const [editing, setEditing] = useState<boolean>();
  const field = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (editing) field.current?.select();
    if (editing !== undefined) (editing ? field : opener).current?.focus();
  }, [editing]);

  function save(event: Event): void {
    event.preventDefault();
    const name = field.current?.value.trim() ?? "";
    if (name !== circle.name && (name || circle.renamed)) {
      const said = name ? `The circle is now called “${name}”.` : "The circle has its suggested name again.";
      give({ circle: circle.members, circle_name: name }, said);
    }
    setEditing(false);
  }

  return editing ? (
    <form class="row rename" onSubmit={save} onKeyDown={({ key }) => key === "Escape" && setEditing(false)}>
      <input
        ref={field}
        class="grow"
        aria-label="Name of the circle"
        placeholder="Leave empty for a suggested name"
        maxLength={LONGEST_NAME}
        defaultValue={circle.name}
      />
      <button type="submit" class="primary">
        Save
      </button>
      <button type="button" onClick={() => setEditing(false)}>
        Cancel
      </button>
    </form>
  ) : (
    <button
      type="button"
      class="quiet"
      ref={opener}
      aria-label={`Rename ${circle.name}`}
      onClick={() => setEditing(true)}
    >
      Rename
    </button>
  );
}

/** With a topic, members can be set. Otherwise they are only named. */
interface Members {
  topic?: OpenTopic;
  everyone?: WizardFace[];
}

interface CircleProps extends Members {
  circle: CircleView;
  within: Map<string | null, CircleView[]>;
}

function Circle({ circle, within, topic, everyone }: CircleProps) {
  const [open, setOpen] = useState(false);
  const inner = within.get(circle.id) ?? [];
  const settable = circle.members.flatMap((id) => topic?.byId.get(id) ?? []).filter(({ never }) => !never);
  const allowed = settable.filter(({ allow }) => allow).length;
  const facts = [
    countOf(circle.members.length, "friend"),
    topic && `${allowed.toLocaleString()} may see`,
    inner.length > 0 && countOf(inner.length, "smaller circle"),
  ];
  return (
    <li>
      <div class="wizard-row">
        <button type="button" class="disclose row grow" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Glyph path="M9 6l6 6l-6 6" size={16} />
          <span class="stack grow" style="--gap: 0">
            <bdi>{circle.name}</bdi>
            <span class="soft small">{facts.filter(Boolean).join(" · ")}</span>
          </span>
        </button>
        <Rename circle={circle} />
        {topic && settable.length > 0 && (
          <SeeSwitch
            topic={topic}
            name={`everyone in “${circle.name}”`}
            ids={settable.map(({ person }) => person.id)}
            allow={allowed === settable.length || (allowed ? null : false)}
            guessed={settable.some(({ answered }) => !answered)}
          />
        )}
      </div>
      {open && (
        <div class="inside stack">
          {everyone && <Names circle={circle} everyone={everyone} />}
          <Paged items={inner}>
            {(each) => (
              <Circle key={each.id} circle={each} everyone={everyone} within={within} topic={topic} />
            )}
          </Paged>
          {topic && <Rest circle={circle} inner={inner} topic={topic} />}
        </div>
      )}
    </li>
  );
}

function Names({ circle, everyone }: { circle: CircleView; everyone: WizardFace[] }) {
  const members = new Set(circle.members);
  const names = everyone.filter(({ id }) => members.has(id)).map(({ name }) => name);
  return (
    <p class="soft small">
      {names.slice(0, NAMES_SHOWN).join(", ")}
      {names.length > NAMES_SHOWN && ` and ${(names.length - NAMES_SHOWN).toLocaleString()} more`}
    </p>
  );
}

/** The members who are in none of the smaller circles. */
function Rest({ circle, inner, topic }: { circle: CircleView; inner: CircleView[]; topic: OpenTopic }) {
  const rest = [...new Set(circle.members).difference(new Set(inner.flatMap(({ members }) => members)))];
  return <FriendList key={rest.join()} topic={topic} ids={rest} />;
}

export function Circles({ circles, topic, everyone }: Members & { circles: CircleView[] }) {
  const [search, setSearch] = useState("");
  const within = useMemo(() => Map.groupBy(circles, ({ parent }) => parent), [circles]);
  const listed = search
    ? circles.filter(({ name }) => nameMatches({ name, handle: null }, search))
    : (within.get(null) ?? []);
  return (
    <Card
      title={topic ? "Set a whole circle" : "Your circles"}
      lead={
        topic
          ? "This replaces earlier answers for everyone in the circle. Your never list still holds."
          : "Groups of friends who know each other. Give them names that you will recognise."
      }
      action={circles.length > 0 && <Search label="Search circles" value={search} change={setSearch} />}
    >
      <Paged
        items={listed}
        empty={search ? "No circle has that name." : "No circles yet. It takes three friends to make one."}
      >
        {(circle) => (
          <Circle key={circle.id} circle={circle} everyone={everyone} within={within} topic={topic} />
        )}
      </Paged>
    </Card>
  );
}
