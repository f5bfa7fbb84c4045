// When the tax in a firm's books counts: on the day of the entry, or on the days of its payments.
import type { Day } from "../../values/calendar.js";
import { placesOf } from "../../values/currencies.js";
import { abs, roundedQuotient } from "../../values/decimal.js";
import { total } from "./engine/amounts.js";
import { paidOn } from "./engine/settlement.js";
import type { Line, Match } from "./engine/types.js";
import type { Taxed } from "./entry-tax.js";
import type { BookEntry } from "./register.js";
import { headingOf } from "./standing.js";

/** What an entry adds to the tax of one day. */
export interface TaxShare extends Taxed {
  readonly entry: BookEntry;
  readonly day: Day;
  /** The payment that it comes with, where tax is counted as paid. */
  readonly line: Line | null;
}

const NOTHING: Taxed = { net: 0n, tax: 0n, gross: 0n };

function taxedOf({ amount, parts }: BookEntry): Taxed {
  return { gross: amount, ...(parts ?? { net: amount, tax: 0n }) };
}

export function asInvoiced(entry: BookEntry): TaxShare {
  return { ...taxedOf(entry), entry, day: entry.date, line: null };
}

/**
 * Each payment carries the same share of each of the match's entries, up to the whole. The one that settles them carries
 * all that is left. Null where the payments' value is not known.
 */
export function asPaid(match: Match, entries: readonly BookEntry[], scale: number): TaxShare[] | null {
  const { items } = match;
  const lines = match.lines.toSorted((a, b) => a.index - b.index);
  const owed = total(items);
  const heading = headingOf(match);
  const isSettled = heading === null || heading === "rounding";
  const shares: TaxShare[] = [];
  let [paid, carried] = [0n, entries.map(() => NOTHING)];
  for (const line of lines) {
    const isLast = isSettled && line === lines.at(-1);
    const worth = isLast ? 0n : paidOn(items, [line]);
    if (worth === null) return null;
    paid += owed < 0n ? -worth : worth;
    const isWhole = isLast || paid >= abs(owed);
    // Running totals are rounded, so that the shares of a paid entry add up to its own figures.
    const through = entries.map((entry) =>
      isWhole ? taxedOf(entry) : paid <= 0n ? NOTHING : partOf(entry, paid, abs(owed), scale),
    );
    for (const [at, entry] of entries.entries()) {
      const [now, before] = [through[at], carried[at]];
      const share = { net: now.net - before.net, tax: now.tax - before.tax, gross: now.gross - before.gross };
      if (share.gross !== 0n || share.tax !== 0n) shares.push({ ...share, entry, day: line.date, line });
    }
    carried = through;
  }
  return shares;
}

function partOf(entry: BookEntry, paid: bigint, owed: bigint, scale: number): Taxed {
  const cent = 10n ** BigInt(scale - placesOf(entry.currencyLabel));
  const part = (units: bigint): bigint => roundedQuotient(units * paid, owed * cent) * cent;
  const whole = taxedOf(entry);
  const [gross, tax] = [part(whole.gross), part(whole.tax)];
  return { gross, tax, net: gross - tax - part(whole.gross - whole.tax - whole.net) };
}
