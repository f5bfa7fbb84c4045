import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { fitting, wholeResult } from "../../query/page.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { select, type Selection } from "../../query/select.js";
import { transactionOf } from "../../query/transaction.js";
import type { Change, SavedFile } from "../../saved/document.js";
import { writeReconciliations } from "../../saved/reconciliations.js";
import { formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { subtract } from "../../values/decimal.js";
import { sha256 } from "../../values/sha256.js";
import { nextStep, shownStep, userStep } from "../../values/step.js";
import { clip } from "../../values/text.js";
import { basisTerms } from "../balances/basis-terms.js";
import { defineChange } from "../tool.js";
import { type Clearing, clearing } from "./clearing.js";
import { type ReconcileArgs, reconcileInput, reconcileOutput, type ReconcileResult } from "./schema.js";
import { findSuspects } from "./suspects.js";

const MAX_SUSPECT_ROWS = 6;
const SUSPECTS_SHARE = 0.35;

const NEXT_STEPS = {
  saved: nextStep("It ties and is saved. Reconcile the next statement, if there is one."),
  tied: nextStep("It ties. Give the same arguments again, with save, to mark these rows as reconciled."),
  off: userStep(
    "It does not tie, and nothing is saved. Go through the suspects, then try again with except, only or through_date.",
  ),
  noOpening: userStep(
    "There is no opening balance, so nothing is proved or saved. Save the previous statement's balance as an accounts entry's opening_balance. It should equal the implied opening balance.",
    "configure",
  ),
};

export const reconcileTool = defineChange({
  name: "reconcile",
  title: "Tie an account to a statement",
  description: `Ties an account to a bank or card statement's closing balance. Use it for "does my statement agree?". Give a card's debt as a negative balance. When the figures differ it says by how much and lists suspects, likeliest first; leave out items that are not on the statement with except.
With save: true, and only when the figures tie, the rows are marked as reconciled. Catch up on several statements oldest first.`,
  effect: "replaces",
  input: reconcileInput,
  output: reconcileOutput,
  run: (args, { books }) => reconcile(books, args),
  explain: explainReconcile,
});

function reconcile(books: Books, args: ReconcileArgs): Change<ReconcileResult> {
  const laid = clearing(books, args);
  const { pocket, balance, statementBalance } = laid;
  const { currency } = pocket;
  const difference = balance && subtract(statementBalance, balance);
  const tied = difference && difference.units === 0n;
  const saved = args.save && tied === true;
  const suspects = (balance && !tied ? findSuspects(books, laid, balance) : []).map(({ kind, reason, rows }) => ({
    kind,
    reason: clip(reason, 700),
    transactions: rows.slice(0, MAX_SUSPECT_ROWS).map((entry) => transactionOf(books, entry)),
    ...(rows.length > MAX_SUSPECT_ROWS ? { transactions_omitted: rows.length - MAX_SUSPECT_ROWS } : {}),
  }));
  const value = formatMoney(balance ?? laid.impliedOpening, currency);
  const field = balance ? "cleared_balance" : "implied_opening_balance";
  const query = { ...args, save: undefined };
  const result = wholeResult(books, frameOf(books, "reconcile", selectionOf(books, laid)), {
    account: books.accounts.list[pocket.account].name,
    currency,
    statement_date: args.statement_date,
    statement_balance: formatMoney(statementBalance, currency),
    tied,
    cleared_balance: balance && value,
    difference: difference && formatMoney(difference, currency),
    implied_opening_balance: balance ? null : { date: formatDay(pocket.firstDay), amount: value },
    ref: makeRef(books, { tool: "reconcile", query, group: null, field, currency, value }),
    cleared_count: laid.cleared.length,
    open_count: laid.leftOpen.length,
    suspects: fitting(suspects, books.inputs.maxResultBytes * SUSPECTS_SHARE),
    saved,
    ...shownStep(NEXT_STEPS[saved ? "saved" : tied ? "tied" : balance ? "off" : "noOpening"]),
  });
  return { result, write: saved ? withStatement(books, laid) : null };
}

function selectionOf(books: Books, { pocket, day }: Clearing): Selection {
  const account = books.accounts.list[pocket.account].name;
  return select(books, { to: formatDay(day), account, currency: pocket.currency }, "list");
}

function withStatement(books: Pick<Books, "inputs" | "entries" | "accounts" | "ids">, laid: Clearing): SavedFile {
  const { pocket, replaces } = laid;
  const account = books.accounts.list[pocket.account].name;
  const date = formatDay(laid.day);
  const statement = {
    id: replaces?.saved.id ?? `statement-${sha256([account, pocket.currency, date].join("\n")).slice(0, 8)}`,
    account,
    currency: pocket.currency,
    statement_date: date,
    statement_balance: formatMoney(laid.statementBalance, pocket.currency),
    first_day: formatDay(laid.firstDay),
    transactions: laid.cleared.map((entry) => books.ids.of(entry)),
    left_open: laid.leftOpen.map((entry) => books.ids.of(entry)),
  };
  const place = books.inputs.reconciliations.findIndex(({ id }) => id === statement.id);
  return writeReconciliations(
    place === -1 ? [...books.inputs.reconciliations, statement] : books.inputs.reconciliations.with(place, statement),
  );
}

function explainReconcile(books: Books, { query, field }: Figure): Explanation {
  const laid = clearing(books, inRef(reconcileInput, query));
  const { pocket, balance, statementBalance } = laid;
  const { currency, start } = pocket;
  const amount = field === "cleared_balance" ? balance : laid.impliedOpening;
  const stated = {
    what: "The statement balance, from which the rows are taken away",
    amount: formatMoney(statementBalance, currency),
    currency,
  };
  return {
    value: amount && formatMoney(amount, currency),
    postings: books.postings.ofAll(Uint32Array.from([...laid.before, ...laid.cleared]).sort()),
    selection: selectionOf(books, laid),
    terms: field === "cleared_balance" && start ? basisTerms(books, pocket, [start]) : [stated],
  };
}
