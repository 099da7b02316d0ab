// The worker's standing link to the companion: pairs, reconnects and keeps the outbox moving.
import { readCode } from "./code";
import { Connection, type Request, type ResultOf } from "./connection";
import { signingKey } from "./crypto";
import { LinkError, messageOf } from "./errors";
import { type Change, drain, enqueue, type QueueState, queueState } from "./outbox";
import { type Pairing, vault } from "./vault";

export interface LinkStatus extends QueueState {
  state: "unpaired" | "connected" | "stopped" | "not_paired" | "version";
  /** The port that was paired with. */
  port: number | null;
  /** Why the link is down, or why changes are not being stored. */
  trouble: string | null;
}

export class Link {
  private connection: Promise<Connection> | null = null;
  private state: LinkStatus["state"] = "stopped";
  private trouble: string | null = null;
  private queued: Promise<unknown> = Promise.resolve();
  private draining: Promise<void> = Promise.resolve();
  private readonly refusals = new Map<number, LinkError | null>();

  /** `changed` is called when the companion has news, or the state of the link changes. */
  constructor(private readonly changed: () => void) {}

  /** Stopped, another program on the port, or a full disk: each can pass without a word from the companion. */
  get isWorthRetrying(): boolean {
    return (
      this.state === "stopped" ||
      this.state === "not_paired" ||
      (this.state === "connected" && this.trouble !== null)
    );
  }

  async pair(typed: string): Promise<void> {
    const code = readCode(typed);
    if (!code)
      throw new LinkError(
        "bad_input",
        "That is not a whole pairing code. It has six groups of letters and digits.",
      );
    const key = await signingKey(code.secret);
    const connection = new Connection(code.port);
    const pairing = await connection.handshake(key, null).catch((error) => {
      if (!(error instanceof LinkError && error.code === "not_paired")) throw error;
      throw new LinkError(
        "not_paired",
        "That code is mistyped, used or too old. Run “whosees pair” for a new one.",
      );
    });
    await (await vault).put("pairing", pairing, "current");
    connection.close();
    await this.connection?.then(
      (old) => old.close(),
      () => {},
    );
    await this.flush();
  }

  async status(): Promise<LinkStatus> {
    await this.connected().catch(() => {});
    const port = (await storedPairing())?.port ?? null;
    return { state: this.state, trouble: this.trouble, port, ...(await queueState()) };
  }

  async call<R extends Request>(request: R): Promise<ResultOf<R>> {
    return (await this.connected()).call(request);
  }

  /** Resolves once the change is committed or, with the companion down, safe in the outbox. */
  async change(change: Change): Promise<void> {
    // One at a time, so that an undo cannot overtake its answer while both are being sealed.
    const queued = this.queued.then(async () => {
      const number = await enqueue(change, (await requiredPairing()).queueKey);
      this.refusals.set(number, null);
      return number;
    });
    this.queued = queued.catch(() => {});
    const number = await queued;
    await this.flush();
    const refusal = this.refusals.get(number);
    this.refusals.delete(number);
    if (refusal) throw refusal;
  }

  /** Connects if need be, and sends what waits. Never fails: what cannot be sent stays. */
  flush(): Promise<void> {
    this.draining = this.draining
      .then(async () => {
        await drain(await this.connected(), (number, error) => {
          if (this.refusals.has(number)) this.refusals.set(number, error);
        });
        this.report("connected", null);
      })
      .catch((error) => this.fail(error));
    return this.draining;
  }

  private connected(): Promise<Connection> {
    this.connection ??= this.connect().catch((error) => {
      this.connection = null;
      this.fail(error);
      throw error;
    });
    return this.connection;
  }

  private async connect(): Promise<Connection> {
    const { port, secret, browser } = await requiredPairing();
    const connection = new Connection(port);
    await connection.handshake(secret, browser);
    connection.onChanged = this.changed;
    connection.onClosed = () => {
      this.connection = null;
      this.report("stopped", null);
    };
    this.report("connected", null);
    void this.flush();
    return connection;
  }

  private fail(error: unknown): void {
    const code = error instanceof LinkError ? error.code : "internal";
    if (code === "unpaired" || code === "stopped" || code === "not_paired") this.report(code, null);
    else this.report(code === "version" ? code : this.state, messageOf(error));
  }

  private report(state: LinkStatus["state"], trouble: string | null): void {
    if (state === this.state && trouble === this.trouble) return;
    this.state = state;
    this.trouble = trouble;
    this.changed();
  }
}

async function storedPairing(): Promise<Pairing | undefined> {
  return (await vault).get("pairing", "current");
}

async function requiredPairing(): Promise<Pairing> {
  const pairing = await storedPairing();
  if (!pairing) throw new LinkError("unpaired", "WhoSees is not paired yet.");
  return pairing;
}
