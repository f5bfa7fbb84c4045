import type { Transaction } from "@ledger-mcp/core";
import { stepForPerson } from "../steps.js";
import { type Screen, styled, table, wrap } from "../table.js";
import { notice } from "./frame.js";
import { amountColumns, shortId } from "./transactions.js";
import { type Block, counted, figure, place, text, type View, words } from "./view.js";

type Row = Pick<Transaction, "id" | "date" | "description" | "amount" | "currency"> & {
  readonly source: Parameters<typeof place>[0];
};

/** The rows that a finding is about, indented under it and with no heading. */
function evidence(screen: Screen, rows: readonly Row[], omitted = 0): Block {
  const columns = [
    text<Row>("", (row) => shortId(row.id)),
    ...amountColumns,
    text<Row>("", (row) => place(row.source)),
  ];
  const [_titles, _rule, ...lines] = table({ ...screen, width: screen.width - 4 }, rows, columns);
  return [...lines, ...(omitted > 0 ? [`and ${omitted} more`] : [])].map((line) => `    ${line}`);
}

export const checkView: View<"check"> = ({ ok, summary, findings }, context) => {
  const { screen } = context;
  const kinds = summary.map(({ kind, count }) => `${words(kind)} (${count})`).join(", ");
  const verdict = ok
    ? styled(screen, "green", "No errors.")
    : styled(screen, "red", "Some figures are wrong or incomplete.");
  return {
    blocks: [
      ...findings.map((finding) => [
        ...notice(context, finding.severity, { ...finding, code: finding.kind }),
        ...evidence(screen, finding.rows, finding.rows_omitted),
      ]),
      [verdict, ...(kinds ? wrap(screen, `Found: ${kinds}.`) : [])],
    ],
    figures: findings.flatMap(({ kind, amount, ref }) =>
      ref ? [{ label: `the ${words(kind)} of ${amount}`, ref }] : [],
    ),
    // Each warning is one of the findings.
    isOwnCaveat: true,
    failed: !ok,
  };
};

export const reconcileView: View<"reconcile"> = (result, { screen }) => {
  const { account, currency, tied, implied_opening_balance: implied, suspects } = result;
  const lines = [
    { name: `Statement of ${result.statement_date}`, amount: result.statement_balance },
    { name: `Cleared, with ${counted(result.cleared_count, "new row")}`, amount: result.cleared_balance ?? "unknown" },
    ...(implied ? [{ name: `Implied opening balance on ${implied.date}`, amount: implied.amount }] : []),
  ];
  const difference = result.difference === null ? [] : [{ name: "Difference", amount: result.difference }];
  const verdict = tied === null ? "There is no opening balance to tie from." : tied ? "It ties." : "It does not tie.";
  return {
    blocks: [
      table(screen, lines, [text(account, (row) => row.name), figure(currency, (row) => row.amount)], difference),
      [
        styled(screen, tied ? "green" : "yellow", verdict) +
          (result.open_count > 0 ? ` Still open: ${counted(result.open_count, "row")}.` : ""),
      ],
      ...suspects.map(({ reason, transactions, transactions_omitted }) => [
        ...wrap(screen, reason),
        ...evidence(screen, transactions, transactions_omitted),
      ]),
      tied === null ? wrap(screen, stepForPerson(result.step)) : [],
      tied === false ? wrap(screen, "Choose which rows to clear with --except, --only or --through-date.") : [],
    ],
    figures: [{ label: implied ? "the implied opening balance" : "the cleared balance", ref: result.ref }],
    canSave: tied === true,
  };
};
