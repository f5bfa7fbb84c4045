import { LedgerError, userStep } from "@ledger-mcp/core";

/** Any failure in the one shape that callers know. A fault of our own also goes to stderr, with its stack. */
export function asLedgerError(error: unknown): LedgerError {
  if (error instanceof LedgerError) return error;
  console.error(error);
  return new LedgerError(
    "IO",
    "ledger-mcp stopped this call on a fault of its own, rather than give a figure that might be wrong.",
    userStep("This is a bug, and its details are on stderr. Other calls may still work."),
  );
}

export function errorText(error: LedgerError): string {
  return JSON.stringify({ error });
}
