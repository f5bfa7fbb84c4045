import type { ToolResult } from "@ledger-mcp/core";
import { type Column, styled, table, wrap } from "../table.js";
import { counted, extra, figure, omitted, origin, place, prose, text, type View, words } from "./view.js";

type Listed = ToolResult<"list_transactions">["transactions"][number];
type Explained = ToolResult<"explain">["rows"][number];

// Tools take any unique prefix of 8 or more. Ids of one day start alike, so 8 would too often fit two.
const SHORT_ID = 10;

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
      extra("Purpose", (row) => row.purpose),
      extra("Category", (row) => row.category),
      extra("Account", (row) => row.account),
      extra("Tags", (row) => row.tags.join(", ")),
      extra("Reconciled", (row) => (row.reconciled ? "yes" : "")),
    ]),
  ],
});

export const explainView: View<"explain"> = (result, { screen }) => {
  const { figure: reported, rows, sums, terms = [], rates = [] } = result;
  const quoted = [...rates, ...rows.flatMap((row) => row.converted?.rates ?? [])];
  // Many rows have the same reason, so each reason is one numbered note.
  const isByPurpose = !reported || "purpose" in reported.query || [reported.query.group_by].flat().includes("purpose");
  const reasonsOf = ({ why, purpose, purpose_reason: reason }: Explained): string[] => [
    ...(why ? [why] : []),
    ...(isByPurpose && reason ? [purpose ? `Purpose: ${purpose}. ${reason}` : reason] : []),
  ];
  const reasons = [...new Set(rows.flatMap(reasonsOf))];
  const original = (row: Explained): string[] => [
    ...wrap(screen, `${place(row.source)}  ${row.cells.join(" | ")}`),
    ...row.sightings.flatMap((other) => wrap(screen, `also at ${place(other)}`, 2)),
    ...row.rules.flatMap((id) => wrap(screen, `changed by ${id}`, 2)),
  ];
  const verdict = result.sum_matches_figure
    ? styled(screen, "green", "Today's files give the same figure.")
    : styled(screen, "yellow", `Today's files give ${result.value_now ?? "no figure"}.`);
  return {
    blocks: [
      reported ? wrap(screen, headingOf(reported)).map((line) => styled(screen, "bold", line)) : [],
      [
        ...table(screen, terms, [
          prose("Part", (term) => term.what),
          figure("Amount", (term) => term.amount),
          text("", (term) => term.currency),
          text("Source", origin),
        ]),
        ...omitted(result.terms_omitted),
      ],
      table<Explained>(screen, rows, [
        ...amountColumns,
        figure("Converted", (row) => row.converted?.amount),
        text("", (row) => row.converted?.currency),
        text("Source", (row) => place(row.source)),
        text("", (row) =>
          reasonsOf(row)
            .map((reason) => `[${reasons.indexOf(reason) + 1}]`)
            .join(""),
        ),
        extra("See", (row) => row.linked_to && place(row.linked_to)),
      ]),
      reasons.flatMap((why, index) => wrap(screen, `[${index + 1}] ${why}`)),
      reported ? [] : rows.flatMap(original),
      table(
        screen,
        [...new Map(quoted.map((rate) => [JSON.stringify(rate), rate])).values()],
        [
          text("Rate of", (rate) => rate.date),
          text("For one", (rate) => rate.symbol),
          figure("Price", (rate) => rate.price),
          text("", (rate) => rate.currency),
          text("Source", origin),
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

function headingOf({ tool, group, field, value, currency }: NonNullable<ToolResult<"explain">["figure"]>): string {
  if (currency === null) return `${words(field)} in ${words(tool)}: ${value ?? "unknown"}`;
  const keys = [group].flat().filter((key) => key !== null);
  return `${[words(tool), ...keys, words(field)].join(", ")}: ${value ?? "unknown"} ${currency}`;
}
