import type { ToolResult } from "@ledger-mcp/core";
import { table, wrap } from "../table.js";
import { shortId } from "./transactions.js";
import { figure, omitted, prose, text, type View, words } from "./view.js";

type Match = ToolResult<"match">["matches"][number];
type Reading = Pick<Match, "entries" | "entries_omitted" | "transactions" | "transactions_omitted">;

const SUMS = ["open", "overdue", "undecided", "overpaid", "rounding", "unknown"] as const;

const listed = (names: readonly string[], more = 0): string => [...names, ...(more ? [`${more} more`] : [])].join(", ");
const references = ({ entries, entries_omitted }: Reading): string =>
  listed(
    entries.map((entry) => entry.reference || shortId(entry.id)),
    entries_omitted,
  );
const payments = ({ transactions, transactions_omitted }: Reading): string =>
  listed(
    transactions.map(({ id }) => shortId(id)),
    transactions_omitted,
  );

export const matchView: View<"match"> = (
  { matches, summary, tax = [], tax_omitted, decisions, stale_decisions = [] },
  { screen },
) => {
  const sums = summary.flatMap(({ currency, ...all }) =>
    SUMS.filter((name) => name === "open" || all[name].count > 0).map((name) => ({ ...all[name], name, currency })),
  );
  const parties = summary.flatMap(({ currency, parties: own }) => own.map((party) => ({ ...party, currency })));
  return {
    blocks: [
      table(screen, matches, [
        text("Outcome", (row) => words(row.outcome)),
        prose("Entries", references),
        prose("Party", (row) => row.entries.at(0)?.party ?? row.transactions.at(0)?.description),
        prose("Payments", payments),
        figure("Difference", (row) => row.difference),
        text("", (row) => row.currency),
        figure("Days late", (row) => row.days_late || null),
      ]),
      matches
        .flatMap(({ candidates = [] }) => candidates)
        .flatMap((one) => wrap(screen, `Perhaps ${references(one)} by ${payments(one)}: ${one.evidence.join(" ")}`)),
      [
        ...table(screen, parties, [
          prose("Still open", (row) => row.party),
          figure("Amount", (row) => row.total),
          text("", (row) => row.currency),
          figure("Entries", (row) => row.count),
          figure("Days late", (row) => row.days_late || null),
        ]),
        ...summary.flatMap(({ parties_omitted }) => omitted(parties_omitted)),
      ],
      table(screen, sums, [
        text("In all", (row) => row.name),
        figure("Amount", (row) => row.total),
        text("", (row) => row.currency),
        figure("Count", (row) => row.count),
      ]),
      [
        ...table(screen, tax, [
          text("Period", (row) => row.key),
          figure("Net", (row) => row.net),
          figure("Tax", (row) => row.tax),
          figure("Gross", (row) => row.gross),
          text("", (row) => row.currency),
        ]),
        ...omitted(tax_omitted),
      ],
      stale_decisions.flatMap(({ id, why }) => wrap(screen, `Decision ${id} no longer applies: ${why}`)),
      decisions
        ? [`Decisions: ${decisions.added} added, ${decisions.replaced} replaced, ${decisions.removed} removed.`]
        : [],
    ],
    figures: [
      ...tax.map(({ key, currency, ref }) => ({ label: `tax ${key} (${currency})`, ref })),
      ...sums.map(({ name, currency, ref }) => ({ label: `${name} (${currency})`, ref })),
      ...parties.map(({ party, currency, ref }) => ({ label: `${party} (${currency})`, ref })),
      ...matches.flatMap((row) => (row.ref ? [{ label: references(row) || payments(row), ref: row.ref }] : [])),
    ],
    canSave: decisions !== undefined,
  };
};
