import type { Day } from "../../values/calendar.js";
import { total } from "./engine/amounts.js";
import { daysPaidLate } from "./engine/outcome.js";
import { paidOn, settles } from "./engine/settlement.js";
import type { Item, Line, Match } from "./engine/types.js";
import type { Register } from "./register.js";

export const HEADINGS = ["open", "undecided", "overpaid", "rounding", "unknown"] as const;
export type Heading = (typeof HEADINGS)[number];

/** What some rows add to one heading of the summary. */
export interface Share {
  readonly heading: Heading;
  readonly currency: string;
  readonly items: readonly Item[];
  readonly lines: readonly Line[];
  /** Owed minus paid under `open` and `undecided`, and paid minus owed under the others. */
  readonly amount: bigint;
}

/** There may be a million, so it holds no more than it must. */
class UnknownShare implements Share {
  readonly currency: string;
  private readonly line: Line;

  constructor(line: Line, currency: string) {
    this.currency = currency;
    this.line = line;
  }

  get heading(): Heading {
    return "unknown";
  }

  get items(): readonly Item[] {
    return [];
  }

  get lines(): readonly Line[] {
    return [this.line];
  }

  get amount(): bigint {
    return this.line.amount;
  }
}

export function differenceOf({ outcome, items, lines }: Match): bigint | null {
  const paid = outcome === "ambiguous" ? null : paidOn(items, lines);
  return paid === null ? null : paid - total(items);
}

export function currencyOf(register: Register, { items, lines }: Pick<Match, "items" | "lines">): string | null {
  if (items.length > 0) return register.entries[items[0].index].currencyLabel;
  return lines.length > 0 ? register.currencyOfLine(lines[0]) : null;
}

export function headingOf(match: Match): Heading | null {
  const { outcome, items, lines } = match;
  if (outcome === "unknown") return "unknown";
  const difference = differenceOf(match);
  const isShort = outcome === "unpaid" || outcome === "partial_payment" || outcome === "dispute";
  // A part payment with no price leaves something open, and nothing says how much.
  if (difference === null) return outcome === "ambiguous" || isShort ? "undecided" : null;
  if (difference === 0n) return null;
  const wasReturned = outcome === "duplicate" && lines.some(({ amount }) => amount < 0n);
  const isSeveral = outcome === "combined_payment" || outcome === "instalments" || wasReturned;
  const isSettled = isSeveral
    ? settles(items, lines)
    : !isShort && outcome !== "duplicate" && outcome !== "overpayment";
  if (isSettled) return "rounding";
  return difference < 0n || lines.length === 0 ? "open" : "overpaid";
}

export function sharesOf(register: Register, match: Match): Share[] {
  const heading = headingOf(match);
  if (heading === null) return [];
  const [line] = match.lines;
  if (heading === "unknown" && match.items.length === 0 && match.lines.length === 1)
    return [new UnknownShare(line, register.currencyOfLine(line))];
  const share = (items: readonly Item[], lines: readonly Line[], difference: bigint): Share => ({
    heading,
    currency: currencyOf(register, { items, lines }) ?? "",
    items,
    lines,
    amount: heading === "open" || heading === "undecided" ? -difference : difference,
  });
  return heading === "undecided"
    ? match.items.map((item) => share([item], [], -item.amount))
    : [share(match.items, match.lines, differenceOf(match) ?? 0n)];
}

/** How long what is open has been due. A payment goes to the oldest entry first, so what is left is the newest's. */
export function daysOverdue({ items }: Pick<Match, "items">, asOf: Day | null): number | null {
  const due = items.reduce((last, item) => Math.max(last, item.due ?? -Infinity), -Infinity);
  return asOf === null || due === -Infinity ? null : Math.max(0, asOf - due);
}

export function daysLate(match: Match, asOf: Day | null): number | null {
  return headingOf(match) === "open" ? daysOverdue(match, asOf) : daysPaidLate(match.items, match.lines);
}
