// One websocket to the companion: the handshake, then numbered calls.
import { newNonce, sign, signingKey, toHex, verify } from "./crypto";
import { LinkError } from "./errors";
import {
  type Calls,
  type Challenge,
  type Changed,
  type Failure,
  type Hello,
  PROTOCOL,
  type Proof,
  type Success,
  type Welcome,
} from "./protocol";
import type { Pairing } from "./vault";

export type Request = Calls[keyof Calls]["request"];
export type ResultOf<R extends { type: keyof Calls }> = Calls[R["type"]]["result"];

type Incoming = Challenge | Welcome | Success | Failure | Changed;
interface Waiter {
  resolve(value: unknown): void;
  reject(error: LinkError): void;
}

const HANDSHAKE = 0;
const HANDSHAKE_MS = 5000;

export class Connection {
  onChanged: () => void = () => {};
  onClosed: () => void = () => {};
  private readonly socket: WebSocket;
  private readonly waiting = new Map<number, Waiter>();
  private lastId = HANDSHAKE;

  constructor(private readonly port: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
    this.socket.onopen = () => this.settle(HANDSHAKE)?.resolve(undefined);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.close();
  }

  /** With no browser id, `key` is a pairing code's and the result holds a new secret. */
  async handshake(key: CryptoKey, browser: string | null): Promise<Pairing> {
    const deadline = setTimeout(() => this.close(), HANDSHAKE_MS);
    try {
      await this.expect(HANDSHAKE);
      const nonce = newNonce();
      const challenge = await this.send<Challenge>(HANDSHAKE, { protocol: PROTOCOL, browser, nonce });
      const text = (purpose: string) => `whosees ${purpose} ${this.port} ${nonce} ${challenge.nonce}`;
      if (!(await verify(key, text("companion"), challenge.proof))) {
        throw new LinkError("not_paired", "The companion does not know this browser.");
      }
      const proof = toHex(await sign(key, text("browser")));
      const welcome = await this.send<Welcome>(HANDSHAKE, { proof, name: browserName() });
      const secret = browser ? key : await signingKey(await sign(key, text("secret")));
      return { port: this.port, browser: welcome.browser, secret, queueKey: welcome.queue_key };
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }

  call<R extends Request>(request: R): Promise<ResultOf<R>> {
    const id = ++this.lastId;
    return this.send(id, { id, request });
  }

  close(): void {
    this.socket.onclose = null;
    this.socket.close();
    for (const id of [...this.waiting.keys()]) this.settle(id)?.reject(stopped());
    this.onClosed();
  }

  private send<T>(id: number, message: Hello | Proof | { id: number; request: Request }): Promise<T> {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(stopped());
    this.socket.send(JSON.stringify(message));
    return this.expect(id);
  }

  private expect<T>(id: number): Promise<T> {
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private settle(id: number): Waiter | undefined {
    const waiter = this.waiting.get(id);
    this.waiting.delete(id);
    return waiter;
  }

  private receive(message: Incoming): void {
    switch (message.type) {
      case "changed":
        this.onChanged();
        break;
      case "success":
        this.settle(message.id)?.resolve(message.result);
        break;
      case "failure":
        this.settle(message.id)?.reject(new LinkError(message.problem.code, message.problem.message));
        break;
      default:
        this.settle(HANDSHAKE)?.resolve(message);
    }
  }
}

export function stopped(): LinkError {
  return new LinkError("stopped", "The WhoSees companion is not running.");
}

function browserName(): string {
  return (
    ["Firefox", "Edg", "Chrome"]
      .find((name) => navigator.userAgent.includes(`${name}/`))
      ?.replace("Edg", "Edge") ?? "Browser"
  );
}
