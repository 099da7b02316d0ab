// How one friend list on the site differs from the one that is wanted.
import type { NamedPerson, PlannedList } from "../link/protocol";

export function State({ confirmed }: { confirmed: boolean }) {
  return (
    <span class={`pill ${confirmed ? "nothing" : "mild"}`}>
      {confirmed ? "✓ Confirmed on the site" : "Wanted"}
    </span>
  );
}

function Names({ lead, people }: { lead: string; people: NamedPerson[] }) {
  return people.length ? (
    <p class="small">
      <strong>{lead}:</strong> <bdi>{people.map(({ name }) => name).join(", ")}</bdi>
    </p>
  ) : null;
}

export function Unsure({ names }: { names: string[] }) {
  return names.length ? (
    <p class="callout mild small">
      <strong>Check these first.</strong> WhoSees is unsure about <bdi>{names.join(", ")}</bdi>. You can set
      them under “Who should see what”.
    </p>
  ) : null;
}

export function ListDrift({ list }: { list: PlannedList }) {
  return (
    <li class="stack tight">
      <div class="row wrap">
        <h3 class="grow">{list.name}</h3>
        <State confirmed={list.state === "confirmed"} />
      </div>
      <p class="soft small">
        For your {list.topics.join("; ")}. {list.progress}
      </p>
      {list.state !== "confirmed" && <Unsure names={list.unsure} />}
      <Names lead="Add" people={list.to_add} />
      <Names lead="Take off" people={list.to_remove} />
    </li>
  );
}
