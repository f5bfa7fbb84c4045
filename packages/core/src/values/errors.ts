export type ErrorCode = "INVALID_ARGUMENT" | "NOT_FOUND" | "LIMIT" | "READ_ONLY" | "BAD_SETTINGS" | "IO";

/** A failure that the caller can act on. `nextStep` is an instruction, so it never holds text from a file. */
export class LedgerError extends Error {
  readonly code: ErrorCode;
  readonly nextStep: string;

  constructor(code: ErrorCode, message: string, nextStep: string) {
    super(message);
    this.name = "LedgerError";
    this.code = code;
    this.nextStep = nextStep;
  }

  toJSON(): { code: ErrorCode; message: string; next_step: string } {
    return { code: this.code, message: this.message, next_step: this.nextStep };
  }
}

/** Fails the call on a bug of ours, which is better than returning a wrong figure. */
export function invariant(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${what}`);
}
