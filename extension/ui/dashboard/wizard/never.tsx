import { useState } from "preact/hooks";
import type { WizardFace, WizardOverview } from "../../../link/protocol";
import { useCall } from "../../hooks";
import { nameMatches } from "../../question-kinds";
import { Card } from "../layout";
import { Paged, Search } from "./controls";
import { useEditor } from "./editor";
import { Person } from "./friends";

export function NeverList({ overview: { never, topics } }: { overview: WizardOverview }) {
  const { account, give } = useEditor();
  const [search, setSearch] = useState("");
  // Every topic lists every friend.
  const friends = useCall(topics[0] ? { type: "topic", account, topic: topics[0].id } : null).value?.friends;
  const listed = new Set(never.map(({ id }) => id));
  const found = friends
    ?.map(({ person }) => person)
    .filter((person) => search && nameMatches(person, search));

  function row(person: WizardFace) {
    const on = listed.has(person.id);
    const flip = () =>
      give(
        { never: [...listed.symmetricDifference(new Set([person.id]))] },
        `${person.name} is ${on ? "off" : "on"} your never list.`,
      );
    return (
      <li key={person.id}>
        <Person person={person}>
          <button type="button" aria-label={`${on ? "Remove" : "Add"} ${person.name}`} onClick={flip}>
            {on ? "Remove" : "Add"}
          </button>
        </Person>
      </li>
    );
  }

  return (
    <Card
      title="People who must never see anything private"
      lead="WhoSees treats every topic as not for them, whatever their circle, and never asks about them again. They are not told, and they are not blocked on the site."
    >
      <div class="row">
        <Search label="Search by name to add someone" value={search} change={setSearch} />
      </div>
      {search ? (
        <Paged items={found ?? []} empty={found && "Nobody by that name has been seen yet."}>
          {row}
        </Paged>
      ) : (
        <Paged items={never} empty="Nobody is on this list.">
          {row}
        </Paged>
      )}
    </Card>
  );
}
