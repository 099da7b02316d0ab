// The profile that one viewer could put together.
import { useState } from "preact/hooks";
import type { AccountKey, SeenFact, Viewer } from "../../link/protocol";
import { useCall } from "../hooks";
import { points } from "../levels";
import { Face, Notes } from "../parts";
import { nameMatches } from "../question-kinds";
import { Evidence, FactName } from "./evidence";
import { Card, Choice, Disclosure, Figures, PageHeading, Ready } from "./layout";
import type { PageProps } from "./routes";
import { countOf, factKey } from "./wording";

const NAMES_SHOWN = 12;

export function ViewAsPage({ account }: PageProps) {
  const kinds = {
    stranger: "A stranger, such as an employer",
    friend: "A friend",
    circle: "A circle",
    operator: `${account.site_label} itself`,
  };
  const [kind, setKind] = useState<keyof typeof kinds>("stranger");
  const [people, setPeople] = useState<Viewer>();
  const viewer = kind === "stranger" || kind === "operator" ? { kind } : people;
  const picking = { account: account.key, viewer: people, choose: setPeople };
  return (
    <>
      <PageHeading
        title="View as"
        lead="See the profile that someone could put together from what they can see."
      />
      <div class="card stack">
        <Choice
          label="Whose eyes"
          options={kinds}
          chosen={kind}
          choose={(next) => {
            setKind(next);
            setPeople(undefined);
          }}
        />
        {kind === "friend" && <FriendPicker {...picking} />}
        {kind === "circle" && <CirclePicker {...picking} />}
      </div>
      {viewer && <Profile key={JSON.stringify(viewer)} account={account.key} viewer={viewer} />}
    </>
  );
}

interface PickerProps {
  account: AccountKey;
  viewer?: Viewer;
  choose(viewer?: Viewer): void;
}

function NotMapped({ what }: { what: string }) {
  return (
    <p class="soft">
      WhoSees knows no {what} yet. Map your circles under <a href="#sites">Sites</a>.
    </p>
  );
}

function FriendPicker({ account, viewer, choose }: PickerProps) {
  const map = useCall({ type: "friend_map", account });
  const [search, setSearch] = useState("");
  return (
    <Ready of={map}>
      {({ nodes }) => {
        if (!nodes.length) return <NotMapped what="friends" />;
        const found = nodes.filter(({ name }) => nameMatches({ name, handle: null }, search));
        return (
          <>
            <label class="stack tight slim">
              Find a friend
              <input
                type="search"
                autocomplete="off"
                value={search}
                onInput={(event) => setSearch(event.currentTarget.value)}
              />
            </label>
            <div class="row wrap">
              {found.slice(0, NAMES_SHOWN).map(({ id, name }) => (
                <button
                  type="button"
                  key={id}
                  class="person row"
                  aria-pressed={viewer?.people?.[0] === id}
                  onClick={() => choose({ kind: "people", people: [id] })}
                >
                  <Face name={name} size={26} />
                  <bdi class="clip">{name}</bdi>
                </button>
              ))}
              <span class="soft small" role="status">
                {!found.length && "Nobody has that name."}
                {found.length > NAMES_SHOWN && `and ${(found.length - NAMES_SHOWN).toLocaleString()} more`}
              </span>
            </div>
          </>
        );
      }}
    </Ready>
  );
}

function CirclePicker({ account, choose }: PickerProps) {
  const list = useCall({ type: "circles", account });
  return (
    <Ready of={list}>
      {({ circles }) => {
        if (!circles.length) return <NotMapped what="circles" />;
        const pick = (id: string) => {
          const circle = circles.find((circle) => circle.id === id);
          choose(circle && { kind: "people", people: circle.members, name: circle.name });
        };
        return (
          <label class="stack tight slim">
            Circle
            <select onChange={(event) => pick(event.currentTarget.value)}>
              <option value="">Choose a circle</option>
              {circles.map(({ id, name, members }) => (
                <option key={id} value={id}>
                  {name} ({countOf(members.length, "person", "people")})
                </option>
              ))}
            </select>
          </label>
        );
      }}
    </Ready>
  );
}

function Profile({ account, viewer }: { account: AccountKey; viewer: Viewer }) {
  const seen = useCall({ type: "view_as", account, viewer });
  return (
    <Ready of={seen}>
      {({ sentence, exposure, visible_items, total_items, sections, notes }) => (
        <>
          <Card title={sentence}>
            <Figures
              of={{
                "Exposure to them (lower is better)": `${points(exposure)} of 100`,
                "Posts and details they can see": `${visible_items.toLocaleString()} of ${total_items.toLocaleString()}`,
              }}
            />
            <Notes notes={notes} />
          </Card>
          <div class="masonry">
            {sections.map(({ dimension, label, facts, more }) => (
              <Card key={dimension} title={label}>
                <ul class="rows" style="--gap: 9px">
                  {facts.map((fact) => (
                    <Learned key={factKey(fact.fact)} account={account} viewer={viewer} seen={fact} />
                  ))}
                </ul>
                {more > 0 && <p class="soft small">And {more.toLocaleString()} more.</p>}
              </Card>
            ))}
          </div>
        </>
      )}
    </Ready>
  );
}

function Learned({ account, viewer, seen }: { account: AccountKey; viewer: Viewer; seen: SeenFact }) {
  const summary = (
    <span class="row wrap grow learned">
      <span class="grow">
        <FactName fact={seen.fact} />
      </span>
      {seen.unwanted && <span class="chip serious">You would not tell them</span>}
      <span class="soft small">{seen.sureness}</span>
    </span>
  );
  return (
    <li>
      <Disclosure summary={summary}>
        <Evidence account={account} fact={seen.fact} viewer={viewer} />
      </Disclosure>
    </li>
  );
}
