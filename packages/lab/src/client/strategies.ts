// Ways to decide a file of books. Each sees only what the public tools give.
import type { ToolArguments, ToolResult } from "@ledger-mcp/core";
import { allPages, type Call } from "./connection.js";

export type Decision = NonNullable<ToolArguments<"match">["decisions"]>[number];
type Match = ToolResult<"match">["matches"][number];
type Entry = Match["entries"][number];
type Line = Match["transactions"][number];

export type Strategy = (matches: readonly Match[], call: Call, direction: "in" | "out") => Promise<Decision[]>;

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);
const sizeOf = ({ amount }: Entry | Line): number => Math.abs(Number(amount));
const daysAfter = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / 86_400_000;

/** Confirms what `match` is sure of and flags the rest. It adds no judgement of its own. */
const reference: Strategy = async (matches) =>
  matches
    .filter(({ entries, transactions }) => entries.length + transactions.length > 0)
    .map(({ entries, transactions, outcome, evidence }) => ({
      entries: idsOf(entries),
      transactions: idsOf(transactions),
      outcome,
      reason: evidence.join(" "),
    }));

/** Takes only the entries from `match`, and gives each the line that `choose` picks from those still free. */
function oneByOne(reason: string, choose: (entry: Entry, free: readonly Line[]) => Line | undefined): Strategy {
  return async (matches, call, direction) => {
    const pages = await allPages((offset) =>
      call("list_transactions", { direction, transfers: "exclude", limit: 500, offset }),
    );
    const free = new Set(pages.flatMap(({ transactions }) => transactions));
    const paired = matches
      .flatMap(({ entries }) => entries)
      .toSorted((a, b) => daysAfter(b.date, a.date))
      .map((entry): Decision => {
        const line = entry.amount.startsWith("-") ? undefined : choose(entry, [...free]);
        if (!line) return { entries: [entry.id], outcome: "unpaid", reason };
        free.delete(line);
        const outcome = daysAfter(entry.due ?? entry.date, line.date) > 14 ? "timing" : "exact";
        return { entries: [entry.id], transactions: [line.id], outcome, reason };
      });
    return [...paired, ...[...free].map((line): Decision => ({ transactions: [line.id], outcome: "unknown", reason }))];
  };
}

const naive = oneByOne("The first equal amount within 120 days.", (entry, free) =>
  free.find(
    (line) => sizeOf(line) === sizeOf(entry) && line.date >= entry.date && daysAfter(entry.date, line.date) <= 120,
  ),
);

const eager = oneByOne("The nearest amount.", (entry, free) =>
  free.toSorted((a, b) => Math.abs(sizeOf(a) - sizeOf(entry)) - Math.abs(sizeOf(b) - sizeOf(entry))).at(0),
);

export const STRATEGIES = { reference, naive, eager };
export type StrategyName = keyof typeof STRATEGIES;
