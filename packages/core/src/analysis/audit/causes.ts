import type { Books } from "../../ledger/books.js";
import { type Finding, type Money, moneyText } from "../../ledger/faults/finding.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { abs, add, compareDecimals, type Decimal, ZERO } from "../../values/decimal.js";
import { hull } from "../../values/spans.js";
import { clip } from "../../values/text.js";

const FEWEST_GROUPED = 3;
const DAYS_NAMED = 6;

/** A finding, which may stand for several of one cause: it is then the largest of them, with the days and rows of all. */
export interface Cause extends Finding {
  readonly first: Finding;
  readonly count: number;
  /** The sizes of all their amounts together. */
  readonly atStake: Money | undefined;
}

const sizeOf = ({ money }: Finding): Decimal => (money ? { ...money.amount, units: abs(money.amount.units) } : ZERO);

/** The most money first. An error of unknown size, such as a file that is not read, comes before any. */
export function byStake(books: Pick<Books, "labels">, findings: readonly Finding[], grouped: boolean): Cause[] {
  const causeOf = ({ kind, accounts, money, file, step, rows }: Finding): string =>
    JSON.stringify([
      kind,
      accounts,
      money?.currency,
      file,
      step.reason,
      kind === "double_charge" && rows && books.labels.payee(rows[0]),
    ]);
  const groups = [...groupBy(findings, causeOf).values()].flatMap((same) =>
    grouped && same.length >= FEWEST_GROUPED ? [same] : same.map((finding) => [finding]),
  );
  const rank = ({ atStake, severity }: Cause): number => (atStake ? 1 : severity === "error" ? 0 : 2);
  return groups.map(together).sort((a, b) => rank(a) - rank(b) || compareDecimals(worth(b), worth(a)));
}

const worth = ({ atStake }: Cause): Decimal => atStake?.amount ?? ZERO;

function together(same: readonly Finding[]): Cause {
  const [first, ...others] = same.toSorted((a, b) => compareDecimals(sizeOf(b), sizeOf(a)));
  const atStake = first.money && { amount: same.map(sizeOf).reduce(add), currency: first.money.currency };
  if (others.length === 0) return { ...first, first, count: 1, atStake };
  const days = others.filter(({ firstDay, lastDay }) => lastDay - firstDay < Infinity).slice(0, DAYS_NAMED);
  const named = days.map(({ firstDay, lastDay }) => [...new Set([firstDay, lastDay])].map(formatDay).join(" to "));
  const when = named.length > 0 ? ` (${named.join(", ")}${others.length > named.length ? ", …" : ""})` : "";
  const sum = atStake ? `, ${moneyText(atStake)} in all` : "";
  const message = `${clip(first.message, 400)} ${others.length} more have the same cause${when}${sum}. Give kind to list each.`;
  const rows = [first, ...others].flatMap((finding) => finding.rows ?? []);
  return { ...first, ...hull(same), message, rows, first, count: same.length, atStake };
}
