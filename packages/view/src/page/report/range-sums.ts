// The only arithmetic on any page: there are too many ranges of months for the core to work out each beforehand.
import type {
  ReportBreakdown,
  ReportBreakdowns,
  ReportCurrency,
  ReportFigure,
  ReportKinds,
  ReportMonth,
  ReportRow,
} from "@ledger-mcp/core";
import type { Range } from "./address.js";

export interface Sums extends ReportKinds {
  /** Null where some of the rows are past the page's limit. */
  readonly by: Readonly<Record<"income" | "spending", ReportBreakdowns | null>>;
}

const placesIn = (amount: string): number => amount.split(".").at(1)?.length ?? 0;

/** Exact, with no fewer places than the amount that has fewest. */
export function addAmounts(amounts: readonly string[]): string {
  const places = [...new Set(amounts.map(placesIn))];
  const [least, most] = places.length > 0 ? [Math.min(...places), Math.max(...places)] : [2, 2];
  const units = amounts.reduce(
    (sum, amount) => sum + BigInt(amount.replace(".", "") + "0".repeat(most - placesIn(amount))),
    0n,
  );
  const digits = String(units < 0n ? -units : units).padStart(most + 1, "0");
  const point = digits.length - most;
  const fraction = digits.slice(point).replace(/0+$/, "").padEnd(least, "0");
  return `${units < 0n ? "-" : ""}${digits.slice(0, point)}${fraction && "."}${fraction}`;
}

function together(figures: readonly ReportFigure[]): ReportFigure {
  if (figures.length === 1) return figures[0];
  const unlisted = figures.flatMap(({ other_parts }) => other_parts.map(({ amount }) => amount));
  return {
    value: addAmounts(figures.map(({ value }) => value)),
    rows: figures.flatMap(({ rows }) => rows),
    count: figures.reduce((sum, { count }) => sum + count, 0),
    other_parts: unlisted.length > 0 ? [{ part: "past_row_limit", amount: addAmounts(unlisted) }] : [],
    is_converted: figures.at(0)?.is_converted,
    ref: null,
  };
}

function breakdownsOf(total: ReportFigure, rows: readonly ReportRow[], direction: 1 | -1): ReportBreakdowns | null {
  if (total.rows.length < total.count) return null;
  const amountAt = (index: number): string =>
    (total.is_converted && rows[index].converted?.amount) || rows[index].amount;
  const by = (label: "purpose" | "category" | "payee"): ReportBreakdown => {
    const named = new Map<string | null, number[]>();
    for (const index of total.rows) {
      const own = named.get(rows[index][label]) ?? [];
      own.push(index);
      named.set(rows[index][label], own);
    }
    const groups = [...named].map(([name, own]) => ({
      name,
      total: { ...total, value: addAmounts(own.map(amountAt)), rows: own, count: own.length, ref: null },
    }));
    return { groups: groups.sort((a, b) => direction * (Number(a.total.value) - Number(b.total.value))), rest: null };
  };
  return { purposes: by("purpose"), categories: by("category"), payees: by("payee") };
}

export function monthsIn({ months }: ReportCurrency, range: Range | null): readonly ReportMonth[] {
  return range ? months.filter(({ key }) => key >= range.from && key <= range.to) : months;
}

export function sumsOf(money: ReportCurrency, rows: readonly ReportRow[], range: Range | null): Sums {
  if (!range) return { ...money.summary, by: { income: money.income_by, spending: money } };
  const months = monthsIn(money, range).flatMap(({ sums }) => sums ?? []);
  const [income, spending, other, net] = (["income", "spending", "other", "net"] as const).map((field) =>
    together(months.map((month) => month[field])),
  );
  return {
    income,
    spending,
    other,
    net,
    by: { income: breakdownsOf(income, rows, -1), spending: breakdownsOf(spending, rows, 1) },
  };
}
