import { useMemo, useState } from "preact/hooks";
import type { WizardFace, WizardOverview } from "../../../link/protocol";

import { nameMatches } from "../../question-kinds";
import { Card } from "../layout";
import { countOf } from "../wording";
import { Paged, Search } from "./controls";
import { useEditor } from "./editor";
import { Person, useEveryone } from "./friends";

export function NeverList({ overview }: { overview: WizardOverview }) {
  const { never, never_gone } = overview;
  const { give } = useEditor();
  const [search, setSearch] = useState("");

  const listed = new Set(never.map(({ id }) => id));
  // Each answer carries the whole list, so a quick second change must build on the first.
  const whole = useMemo(() => listed.union(new Set(never_gone)), [never]);
  const found = useEveryone(overview)?.filter((person) => search && nameMatches(person, search));

  function row(person: WizardFace) {
    const on = listed.has(person.id);
    function flip(): void {
      whole[on ? "delete" : "add"](person.id);
      give({ never: [...whole] }, `${person.name} is ${on ? "off" : "on"} your never list.`);
    }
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
      {never_gone.length > 0 && (
        <p class="soft small">
          Also on the list, in case they come back: {countOf(never_gone.length, "former friend")}.
        </p>
      )}
    </Card>
  );
}
