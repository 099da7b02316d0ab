// Whose export it is, and who could usually see its posts.
import { useState } from "preact/hooks";
import type { AccountKey, Destination, ExportPreview, UsualAudience } from "../../../link/protocol";
import { Notes } from "../../parts";
import { Card } from "../layout";

type Usual = UsualAudience["scope"] | null;

interface Props {
  preview: ExportPreview;
  confirm(account: AccountKey, usual: Usual): void;
  cancel(): void;
}

export function Confirm({ preview, confirm, cancel }: Props) {
  const { destinations, audiences } = preview;
  const [destination, setDestination] = useState(destinations[0] as Destination);
  const [answer, setAnswer] = useState<Usual>(null);
  const usual = answer ?? destination.usual_audience;
  const unsure = destination.usual_audience
    ? []
    : [{ scope: null, label: "I am not sure. Count them as public" }];
  return (
    <Card title={preview.title} lead={`It holds ${preview.contents}.`}>
      <Skipped preview={preview} />
      {destinations.length > 1 ? (
        <fieldset class="import-choice stack">
          <legend>Which account is it from?</legend>
          {destinations.map((each) => (
            <label key={each.key.id} class="row">
              <input
                type="radio"
                name="account"
                checked={each === destination}
                onChange={() => setDestination(each)}
              />
              <bdi>{each.label}</bdi>
            </label>
          ))}
        </fieldset>
      ) : (
        <p>
          It will be added to: <b dir="auto">{destination.label}</b>
        </p>
      )}
      {audiences.length > 0 && (
        <fieldset class="import-choice stack">
          <legend>Who could usually see your posts?</legend>
          <p class="soft">
            The export does not say. Your answer is shown as “assumed”, and serious findings still count as
            public.
          </p>
          {[...audiences, ...unsure].map(({ scope, label }) => (
            <label key={label} class="row">
              <input
                type="radio"
                name="audience"
                checked={scope === usual}
                onChange={() => setAnswer(scope)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row wrap">
        <button type="button" class="primary" onClick={() => confirm(destination.key, usual)}>
          This is my own export. Add it
        </button>
        <button type="button" onClick={cancel}>
          Cancel
        </button>
        <span class="soft small">WhoSees is for checking your own accounts only.</span>
      </div>
    </Card>
  );
}

export function Skipped({ preview }: { preview: ExportPreview }) {
  return preview.skipped_sentence ? (
    <details class="callout mild">
      <summary>{preview.skipped_sentence}</summary>
      <Notes notes={preview.skipped} />
    </details>
  ) : null;
}
