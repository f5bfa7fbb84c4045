import { abs } from "../../../values/decimal.js";
import { isNear, sameCurrency, total } from "./amounts.js";
import type { Item, Line } from "./types.js";

/** A bank's margin, and the drift since the user's last price. */
const FOREIGN_PERCENT = 3n;

/** The lines that are in another currency than the entries. */
export function foreignLines([item]: readonly Item[], lines: readonly Line[]): Line[] {
  return item ? lines.filter((line) => !sameCurrency(item, line)) : [];
}

function currenciesOf(rows: readonly (Item | Line)[]): string[] {
  const found: string[] = [];
  for (const { currency } of rows) if (currency !== null && !found.includes(currency)) found.push(currency);
  return found;
}

/** What the lines come to in the entries' currency. Null where a price is missing, or there is no one such currency. */
export function paidOn(items: readonly Item[], lines: readonly Line[]): bigint | null {
  const [currency, another] = currenciesOf(items);
  if (another) return null;
  if (!currency) return currenciesOf(lines).length > 1 ? null : total(lines);
  let paid = 0n;
  for (const line of lines) {
    const worth = sameCurrency({ currency }, line) ? line.amount : line.worthIn(currency);
    if (worth === null) return null;
    paid += worth;
  }
  return paid;
}

/** Whether the lines pay the entries in full, or are off by so little that nobody would ask for the rest. */
export function settles(items: readonly Item[], lines: readonly Line[]): boolean {
  const [paid, owed] = [paidOn(items, lines), total(items)];
  if (paid === null) return false;
  const off = abs(paid - owed);
  if (off === 0n || (isNear(paid, owed) && off <= items[0].maxRounding)) return true;
  // The wider bound is only on what was left for foreign money to pay.
  const foreign = foreignLines(items, lines);
  const owedAbroad = owed - (total(lines) - total(foreign));
  return foreign.length > 0 && off * 100n <= abs(owedAbroad) * FOREIGN_PERCENT;
}
