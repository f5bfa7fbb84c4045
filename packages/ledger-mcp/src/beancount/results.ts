import { Day, type LoadedLedger } from "@ledger-mcp/beancount";
import { LedgerError } from "@ledger-mcp/core";
import type { Result } from "../tools/index.js";
import { currentLedger } from "./ledger-file.js";
import type { Call } from "./call.js";

/** Room for the counts and offsets that go with a list. */
const SPARE_BYTES = 200;

const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** As many of `items` as fit in a result beside `rest`. */
export function fitting<Item>(items: readonly Item[], rest: Result, { maxResultBytes }: Call): Item[] {
  let room = maxResultBytes - sizeOf(rest) - SPARE_BYTES;
  const end = items.findIndex((item) => (room -= sizeOf(item) + 1) < 0);
  return items.slice(0, end < 0 ? undefined : end);
}

/** A result with a list under `name`. Only a list that is cut has a `next_offset`. */
export function withList(rest: Result, name: string, items: readonly unknown[], offset: number, call: Call): Result {
  const end = offset + Math.max(1, fitting(items.slice(offset), rest, call).length);
  return { ...rest, [name]: items.slice(offset, end), ...(end < items.length && { next_offset: end }) };
}

// As in beanie-mcp, these failures are results, and not MCP errors.
export const badQuery = (error: string): Result => ({ error, error_type: "bql" });

export function brokenLedger({ problems, problemCount }: LoadedLedger, call: Call): Result {
  const error =
    problems.find(({ type }) => type === "PluginError")?.message ??
    "Ledger has bean-check errors; fix them before querying.";
  const rest = { error, error_type: "ledger", error_count: problemCount };
  return { ...rest, errors: fitting(problems, rest, call) };
}

export function ledgerOf({ ledger }: Call): LoadedLedger {
  if (ledger) return currentLedger(ledger);
  throw new LedgerError(
    "INVALID_ARGUMENT",
    "No Beancount ledger is named.",
    "Give --ledger FILE, or set BEANCOUNT_LEDGER.",
  );
}

export function fromSoundLedger(call: Call, answer: (ledger: LoadedLedger) => Result): Result {
  const ledger = ledgerOf(call);
  return ledger.problemCount > 0 ? brokenLedger(ledger, call) : answer(ledger);
}

export function checkedDay(day: Day | null): Day {
  if (!day) throw new RangeError("A date is outside the years 1 to 9999.");
  return day;
}

export function today(): Day {
  const now = new Date();
  return checkedDay(Day.of(now.getFullYear(), now.getMonth() + 1, now.getDate()));
}
