import type { ToolResult } from "@ledger-mcp/core";
import { type Column, styled, table, wrap } from "../table.js";
import { counted, figure, place, prose, text, type View, words } from "./view.js";

type Listed = ToolResult<"list_transactions">["transactions"][number];
type Explained = ToolResult<"explain">["rows"][number];

// The shortest prefix that tools take in place of a whole id.
const SHORT_ID = 8;

export function shortId(id: string): string {
  return id.slice(0, SHORT_ID);
}

export const amountColumns: readonly Column<Pick<Listed, "date" | "description" | "amount" | "currency">>[] = [
  text("Date", (row) => row.date),
  prose("Description", (row) => row.description),
  figure("Amount", (row) => row.amount),
  text("", (row) => row.currency),
];

export const listTransactionsView: View<"list_transactions"> = ({ transactions }, { screen }) => ({
  blocks: [
    table<Listed>(screen, transactions, [
      text("Id", (row) => shortId(row.id)),
      ...amountColumns,
      text("Kind", (row) => row.kind),
      prose("Category", (row) => row.category),
      prose("Tags", (row) => row.tags.join(", ")),
      prose("Account", (row) => row.account),
      text("Reconciled", (row) => (row.reconciled ? "yes" : "")),
    ]),
  ],
});

export const explainView: View<"explain"> = (result, { screen }) => {
  const { figure: reported, rows, sums, terms = [], rates = [] } = result;
  const name = reported && [reported.tool, reported.field].map(words).join(", ");
  const amount = reported && [reported.value ?? "unknown", reported.currency ?? []].flat().join(" ");
  const verdict = result.sum_matches_figure
    ? styled(screen, "green", "Today's files give the same figure.")
    : styled(screen, "yellow", `Today's files give ${result.value_now ?? "no figure"}.`);
  const detail = (row: Explained): string[] => [
    ...wrap(screen, `${place(row.source)}  ${row.cells.join(" | ")}`),
    ...row.sightings.flatMap((other) => wrap(screen, `also at ${place(other)}`, 2)),
    ...row.rules.flatMap((id) => wrap(screen, `changed by ${id}`, 2)),
  ];
  const reason = ({ source, why, linked_to }: Explained): string[] =>
    why ? wrap(screen, `${place(source)}: ${why}${linked_to ? ` See ${place(linked_to)}.` : ""}`) : [];
  return {
    blocks: [
      reported ? wrap(screen, `${name}: ${amount}`).map((line) => styled(screen, "bold", line)) : [],
      table(screen, terms, [
        prose("Part", (term) => term.what),
        figure("Amount", (term) => term.amount),
        text("", (term) => term.currency),
        text("Source", ({ file, line }) => (file && line ? place({ file, line }) : "")),
      ]),
      table<Explained>(screen, rows, [
        ...amountColumns,
        figure("Converted", (row) => row.converted?.amount),
        text("", (row) => row.converted?.currency),
        text("Source", (row) => place(row.source)),
      ]),
      reported ? rows.flatMap(reason) : rows.flatMap((row) => [...detail(row), ...reason(row)]),
      table(
        screen,
        [...new Map([...rates, ...rows.flatMap((row) => row.converted?.rates ?? [])].map(byContent)).values()],
        [
          text("Rate of", (rate) => rate.date),
          text("For one", (rate) => rate.symbol),
          figure("Price", (rate) => rate.price),
          text("", (rate) => rate.currency),
          text("Source", ({ file, line, setting }) => (file && line ? place({ file, line }) : setting)),
        ],
      ),
      reported
        ? [
            ...sums.flatMap((sum) => wrap(screen, `Sum of ${counted(sum.count, "row")}: ${sum.total} ${sum.currency}`)),
            verdict,
          ]
        : [],
    ],
  };
};

function byContent<T>(value: T): [string, T] {
  return [JSON.stringify(value), value];
}
