import { useEffect, useRef, useState } from "preact/hooks";
import { Trouble } from "../../parts";
import { accountId, useChosenAccount } from "../accounts";
import { Card, Glyph, PageHeading } from "../layout";
import { Confirm, Skipped } from "./confirm";
import { chosen, dropped } from "./dropped";
import { confirm, start, stop, useStage } from "./progress";
import { Requests } from "./requests";
import "./import.css";

const WORK = {
  reading: ["Reading your export", "Keep this tab open. Nothing is stored until you confirm."],
  saving: [
    "Adding it to your account",
    "If this is interrupted, add the same file again. Nothing is doubled.",
  ],
} as const;

export function ImportPage() {
  const stage = useStage();
  const [, chooseAccount] = useChosenAccount();
  return (
    <>
      <PageHeading
        title="Add an export"
        lead="Browsing shows WhoSees only your latest posts. A site’s export has all of them."
      />
      <div class="import-stage" aria-live="polite">
        {stage.name === "waiting" && <DropZone error={stage.error} />}
        {"share" in stage && (
          <Card
            title={WORK[stage.name][0]}
            lead={WORK[stage.name][1]}
            action={
              <button type="button" onClick={stop}>
                Stop
              </button>
            }
          >
            <progress value={stage.share || undefined} aria-label={WORK[stage.name][0]} />
          </Card>
        )}
        {stage.name === "confirming" && <Confirm preview={stage.preview} confirm={confirm} cancel={stop} />}
        {stage.name === "done" && (
          <Card
            title={stage.sentence}
            lead="WhoSees checks posts newest first, and the score fills in as it goes."
          >
            <Skipped preview={stage.preview} />
            <div class="row wrap">
              <button
                type="button"
                class="primary"
                onClick={() => {
                  chooseAccount(accountId(stage.account));
                  location.hash = "overview";
                  // The frame reads the chosen account when it loads.
                  location.reload();
                }}
              >
                See what they reveal
              </button>
              <button type="button" onClick={stop}>
                Add another export
              </button>
            </div>
          </Card>
        )}
      </div>
      <Requests />
    </>
  );
}

function DropZone({ error }: { error?: string }) {
  const [over, setOver] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const take = (event: Event) => start(Promise.resolve(chosen((event.target as HTMLInputElement).files)));

  // The whole window takes the drop: a near miss would otherwise make the browser open the file.
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          event.preventDefault();
          act(event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setOver(true));
    on("dragleave", () => setOver(false));
    on("drop", (event) => event.dataTransfer && start(dropped(event.dataTransfer)));
    folder.current?.setAttribute("webkitdirectory", "");
    return () => listening.abort();
  }, []);

  return (
    <section class={`card empty stack drop-zone ${over ? "over" : ""}`}>
      <Glyph path="M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5" size={36} />
      <h2>Drop your export here</h2>
      <p class="soft">
        The zip as the site sent it, or its unpacked folder. It stays on this computer, and chats in it are
        never opened.
      </p>
      <div class="row wrap">
        <button type="button" class="primary" onClick={() => files.current?.click()}>
          Choose files
        </button>
        <button type="button" onClick={() => folder.current?.click()}>
          Choose a folder
        </button>
      </div>
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} />
      <Trouble message={error} />
    </section>
  );
}
