import type { Problem } from "./protocol";

export type Code = Problem["code"] | "stopped" | "unpaired" | "forbidden" | "queue_full";

/** A failure with words fit to show. */
export class LinkError extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
