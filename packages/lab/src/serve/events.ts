// What the viewer is sent.
import type { Grade } from "../grade/report.js";

export interface CallEvent {
  readonly type: "call";
  /** From 1, over all clients. */
  readonly number: number;
  readonly client: number;
  readonly tool: string;
  /** As JSON, cut where it is long. */
  readonly arguments: string;
  readonly error: string | null;
  readonly latencyMs: number;
  readonly bytes: number;
}

/** Replaces the earlier event about the same client. */
export interface ClientEvent {
  readonly type: "client";
  readonly client: number;
  readonly name: string;
  readonly profile: string;
  readonly seed: number;
  readonly isConnected: boolean;
  readonly grade: Grade | null;
}

export type LabEvent = CallEvent | ClientEvent;
