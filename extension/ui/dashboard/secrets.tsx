// "Keep this secret": words whose every mention is flagged.
import { useState } from "preact/hooks";
import type { AccountKey } from "../../link/protocol";
import { useAction, useCall } from "../hooks";
import { Trouble } from "../parts";
import { Evidence } from "./evidence";
import { Card, Disclosure, Empty, PageHeading, Ready } from "./layout";
import type { GeneralProps } from "./routes";
import { editSettings } from "./settings";
import { useUndoable } from "./undo";
import { countOf } from "./wording";

function remove(word: string): Promise<unknown> {
  return editSettings(({ secrets = [] }) => ({ secrets: secrets.filter((other) => other !== word) }));
}

function add(word: string): Promise<unknown> {
  return editSettings(({ secrets = [] }) => {
    if (secrets.some((other) => other.toLowerCase() === word.toLowerCase()))
      throw new Error("That is already on your list.");
    return { secrets: [...secrets, word] };
  });
}

export function SecretsPage({ account }: GeneralProps) {
  const settings = useCall({ type: "settings" });
  return (
    <>
      <PageHeading
        title="Keep this secret"
        lead="List words that should stay private, such as your street, a school or a child's name. WhoSees flags every mention: in your posts, in drafts, and in others' posts about you."
      />
      <AddSecret />
      <Ready of={settings}>
        {({ secrets = [] }) =>
          secrets.length ? (
            <Card title="Your secret words" lead="The list holds for all your accounts.">
              <ul class="rows">
                {secrets.map((word) => (
                  <Secret key={word} word={word} account={account?.key} />
                ))}
              </ul>
            </Card>
          ) : (
            <Empty
              title="No secret words yet"
              lead="Add one above, and WhoSees looks through what it has read."
            />
          )
        }
      </Ready>
    </>
  );
}

function AddSecret() {
  const [word, setWord] = useState("");
  const { act, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    act(async () => {
      if (word.trim().length < 2) throw new Error("Type at least two letters.");
      await add(word.trim());
      setWord((now) => (now === word ? "" : now));
    });
  }
  return (
    <form class="card stack" style="--gap: 6px" onSubmit={submit}>
      <div class="field-row">
        <label class="stack tight grow">
          A word or phrase
          {/* Browsers remember what is typed, and some send it off for a spelling check. */}
          <input
            value={word}
            onInput={(event) => setWord(event.currentTarget.value)}
            maxLength={200}
            autocomplete="off"
            spellcheck={false}
            required
          />
        </label>
        <button type="submit" class="primary">
          Add
        </button>
      </div>
      <p class="soft small">Capitals, accents and punctuation make no difference, and hashtags count too.</p>
      <Trouble message={error} />
    </form>
  );
}

function Secret({ word, account }: { word: string; account?: AccountKey }) {
  const perform = useUndoable();
  const { value: found } = useCall(
    account ? { type: "support", account, attribute: "secret", value: word, page: { limit: 1 } } : null,
  );
  return (
    <li class="stack" style="--gap: 4px">
      <div class="row">
        <h3 class="grow">
          <bdi>{word}</bdi>
        </h3>
        <button
          type="button"
          class="quiet"
          aria-label={`Remove ${word}`}
          onClick={() =>
            perform({ done: "Taken off your list.", run: () => remove(word), undo: () => add(word) })
          }
        >
          Remove
        </button>
      </div>
      {account &&
        found &&
        (found.total ? (
          <Disclosure summary={`Mentioned in ${countOf(found.total, "place")} on this account`}>
            <Evidence account={account} fact={found.fact} />
          </Disclosure>
        ) : (
          <p class="soft small">No mention found so far on this account.</p>
        ))}
    </li>
  );
}
