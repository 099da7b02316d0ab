// What to do when the companion cannot be reached.
import { useState } from "preact/hooks";
import type { LinkStatus } from "../link/link";
import { worker } from "../link/messages";
import { useAction } from "./hooks";
import { Trouble } from "./parts";

export function LinkHelp({ status }: { status: LinkStatus }) {
  return (
    <>
      <Advice status={status} />
      <Trouble
        message={
          status.dropped
            ? "There is no more room to keep things for later, so new pages are not being read. Your answers are still kept."
            : null
        }
      />
    </>
  );
}

function Advice({ status }: { status: LinkStatus }) {
  if (status.state === "connected" || status.state === "version") return <Trouble message={status.trouble} />;
  if (status.state !== "stopped") return <Pairing again={status.state === "not_paired"} />;
  return (
    <section class="stack">
      <h2>The companion is not running</h2>
      <p>
        It is the part of WhoSees that checks your posts, on this computer. <HowToStart />
      </p>
      <p class="soft">
        WhoSees then connects by itself. Until then, what it reads is kept for later, encrypted.
      </p>
      <details>
        <summary class="soft">It is running, and gave me a new code</summary>
        <CodeForm />
      </details>
    </section>
  );
}

function HowToStart() {
  return (
    <>
      To start it, open a terminal and run <code>whosees start</code>, or <code>make run</code> in the WhoSees
      folder.
    </>
  );
}

function Pairing({ again }: { again: boolean }) {
  return (
    <section class="stack">
      <h2>{again ? "Pair this browser again" : "Connect to your companion"}</h2>
      {again ? (
        <p>
          The program that answered does not know this browser, so nothing was sent to it. Run{" "}
          <code>whosees pair</code> for a new code.
        </p>
      ) : (
        <p>
          The companion checks your posts on this computer, so nothing leaves it. <HowToStart /> It prints a
          pairing code.
        </p>
      )}
      <CodeForm />
    </section>
  );
}

function CodeForm() {
  const [code, setCode] = useState("");
  const { act, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    act(() => worker.pair(code));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="stack tight">
        Pairing code
        <input
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
          autocomplete="off"
          spellcheck={false}
          required
        />
      </label>
      <button type="submit" class="primary" disabled={busy}>
        Pair
      </button>
      <Trouble message={error} />
    </form>
  );
}
