import type { ReportRow } from "@ledger-mcp/core";
import { formatAmount, formatPeriod, formatPurpose } from "./format.js";

/** `amount` is what counts toward the figure. */
export interface Row extends Omit<ReportRow, "converted"> {
  /** In words, what it was before it was converted. */
  readonly original?: string;
}

interface Order {
  readonly name: string;
  readonly compare: (a: Row, b: Row) => number;
}

const COLLATOR = new Intl.Collator("en");
const sizeOf = ({ amount }: Row): number => Math.abs(Number(amount));

export const ORDERS: readonly Order[] = [
  { name: "Oldest first", compare: (a, b) => COLLATOR.compare(a.date, b.date) },
  { name: "Newest first", compare: (a, b) => COLLATOR.compare(b.date, a.date) },
  { name: "Largest first", compare: (a, b) => sizeOf(b) - sizeOf(a) },
  { name: "Smallest first", compare: (a, b) => sizeOf(a) - sizeOf(b) },
  { name: "By payee", compare: (a, b) => COLLATOR.compare(a.payee ?? a.description, b.payee ?? b.description) },
];

const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("−", "-").toLowerCase();

function textOf({ date, payee, description, category, purpose, note, kind, account, amount, file }: Row): string {
  const shown = [formatPeriod(date), formatAmount(amount), formatPurpose(purpose ?? "")];
  return folded([...shown, date, payee, description, category, note, kind, account, amount, file].join(" "));
}

/** The rows that hold every word of the search, whatever its case and accents. */
export function arranged(rows: readonly Row[], search: string, { compare }: Order): Row[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  return rows.filter((row) => words.length === 0 || holdsAll(textOf(row))).sort(compare);
}
