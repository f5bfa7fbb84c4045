import { nextStep, shownStep, type Step } from "./step.js";

export type ErrorCode = "INVALID_ARGUMENT" | "NOT_FOUND" | "LIMIT" | "READ_ONLY" | "BAD_SETTINGS" | "IO";

/** A failure that the caller can act on. */
export class LedgerError extends Error {
  readonly code: ErrorCode;
  readonly step: Step;
  /** `step`, worded for an agent. */
  readonly nextStep: string;

  constructor(code: ErrorCode, message: string, step: Step | string) {
    super(message);
    this.name = "LedgerError";
    this.code = code;
    this.step = typeof step === "string" ? nextStep(step) : step;
    this.nextStep = shownStep(this.step).next_step;
  }

  toJSON(): { code: ErrorCode; message: string; next_step: string; step: Step } {
    return { code: this.code, message: this.message, ...shownStep(this.step) };
  }
}

/** Fails the call on a bug of ours, which is better than returning a wrong figure. */
export function invariant(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${what}`);
}
