// What the viewer is sent.
import type { Grade } from "../grade/report.js";

export const MAX_CALLS_KEPT = 5000;

/** A line of the table of calls. */
export interface CallSummary {
  /** From 1, over all clients. */
  readonly number: number;
  /** Null for a request that belongs to no session. */
  readonly client: number | null;
  /** The tool, or else the request's method. */
  readonly name: string;
  /** The start of the arguments. */
  readonly preview: string;
  readonly error: string | null;
  readonly latencyMs: number;
  readonly bytes: number;
}

/** The whole of a call, which the viewer asks for when its line is opened. */
export interface CallDetail {
  readonly arguments: string;
  readonly result: string;
}

/** Of every call since the lab started, kept or not. */
export interface Totals {
  readonly calls: number;
  readonly failed: number;
  readonly bytes: number;
  readonly medianMs: number;
}

/** A client that is `disconnected` went without ending its session, and finds its world again if it comes back. */
export type Presence = "connected" | "disconnected" | "left" | "timed out";

export interface ClientState {
  readonly client: number;
  readonly name: string;
  readonly profile: string;
  readonly seed: number;
  readonly presence: Presence;
  /** When it last sent anything, in milliseconds since 1970. */
  readonly heardAt: number;
  readonly totals: Totals;
}

/** The lab as it is now, with only those calls and grades that came after the revision which the viewer has. */
export interface Update {
  readonly revision: number;
  readonly totals: Totals;
  readonly clients: readonly ClientState[];
  readonly calls: readonly CallSummary[];
  readonly grades: readonly (readonly [client: number, grade: Grade | null])[];
}
