import { accountsNamed, type BankRow, type Comparison, Day, Decimal, findMissing, ZERO } from "@ledger-mcp/beancount";
import { LedgerError, type Transaction } from "@ledger-mcp/core";
import type { Result } from "../tools/index.js";
import { folderOf } from "./query.js";
import { brokenLedger, checkedDay, ledgerOf, withList } from "./results.js";
import type { Call } from "./call.js";

const IDS_SHOWN = 10;

interface Request {
  readonly account?: string;
  readonly ledger_account?: string;
  readonly from?: string;
  readonly to?: string;
  readonly offset: number;
}

/** A file that names no currency is taken to be in the ledger's own, which the amounts then have to bear out. */
function bankRow(
  { id, account, date, posted, amount, currency, description, payee, category, kind, paired_with }: Transaction,
  assumed: string,
): BankRow {
  return {
    id,
    account,
    date: checkedDay(Day.parse(date)),
    posted: posted === null ? null : Day.parse(posted),
    number: Decimal.parse(amount) ?? ZERO,
    currency: /^[A-Z][A-Z\d]+$/.test(currency) ? currency : assumed,
    description,
    payee,
    category,
    kind: kind === "transfer" || kind === "trade" ? kind : "payment",
    otherLeg: paired_with ?? null,
  };
}

/** By id. What a card paid for through a wallet is booked once, from the card's own row. */
function bookable(transactions: Iterable<Transaction>): Map<string, Transaction> {
  return new Map([...transactions].filter((each) => !each.funded_elsewhere).map((each) => [each.id, each]));
}

function about(rows: readonly BankRow[], question: string, more: Result = {}): Result[] {
  return rows.length === 0
    ? []
    : [{ question, ...more, count: rows.length, ids: rows.slice(0, IDS_SHOWN).map(({ id }) => id) }];
}

function questionsOf(
  { homes, entries, unbookable, asserted, idlePads }: Comparison,
  accounts: ReadonlySet<string>,
): Result[] {
  const unhoused = [...homes].flatMap(([account, home]) => {
    if (!accounts.has(account) || "account" in home) return [];
    const question =
      "Which of the ledger's accounts is this bank account? Its rows are left out until account and ledger_account say.";
    return { question, account, candidates: home.candidates };
  });
  const unsure = entries.filter(({ basis }) => basis === "unclear" || basis === "unknown").map(({ rows }) => rows[0]);
  const assertion = asserted.at(0)?.assertion;
  return [
    ...unhoused,
    ...about(
      unsure,
      "Which account is the other side of each entry flagged with !? The ledger's history does not settle it.",
    ),
    ...about(
      unbookable.map(({ row }) => row),
      "Should the ledger's account be open on these rows' days, and for their currency? It is not, so they have no entry.",
    ),
    ...about(
      asserted.map(({ row }) => row),
      "Are these rows in the ledger under another amount or date? A later balance assertion holds without them, so they have no entry.",
      { file: assertion?.file, line: assertion?.line },
    ),
    ...idlePads.slice(0, IDS_SHOWN).map(({ file, line }) => ({
      question: "Remove this pad when pasting? The entries leave it nothing to do, which is an error.",
      file,
      line,
    })),
  ];
}

export async function missingEntries(call: Call, { offset, ledger_account, ...filters }: Request): Promise<Result> {
  const [folder, ledger] = [await folderOf(call), ledgerOf(call)];
  // A failed assertion is often just what missing entries cause.
  if (ledger.problems.some(({ type }) => type !== "BalanceError")) return brokenLedger(ledger, call);
  const { complete, warnings, input_hash } = folder.export({ format: "csv", ...filters });
  const wanted = bookable(folder.transactions(filters));
  const names = new Set(Array.from(wanted.values(), ({ account }) => account));

  const given = new Map<string, string>();
  if (ledger_account !== undefined) {
    const found = accountsNamed(ledger, ledger_account);
    if ("error" in found || !ledger.accounts.has(found[0]))
      throw new LedgerError(
        "NOT_FOUND",
        "error" in found ? found.error : "ledger_account is never opened.",
        "See list_accounts.",
      );
    if (names.size > 1)
      throw new LedgerError("INVALID_ARGUMENT", "ledger_account is for one bank account.", "Name it in account.");
    for (const name of names) given.set(name, found[0]);
  }

  const assumed =
    ledger.options.operatingCurrencies[0] ??
    ledger.entries.find((entry) => entry.type === "transaction")?.postings[0]?.currency ??
    "UNKNOWN";
  const all = bookable(folder.transactions({}));
  const comparison = findMissing(
    ledger,
    Array.from(all.values(), (each) => bankRow(each, assumed)),
    new Set(wanted.keys()),
    given,
  );
  const shown = ({ id }: BankRow): Result => {
    const { date, amount, currency, description, payee, account, source } = all.get(id) ?? {};
    return {
      id,
      date,
      amount,
      currency,
      description,
      payee,
      account,
      source: { file: source?.file, line: source?.line },
    };
  };
  const entries = comparison.entries.map(({ rows: [row, otherLeg], text, otherAccount, basis, rivals }) => ({
    transaction: shown(row),
    ...(otherLeg && { other_leg: shown(otherLeg) }),
    text,
    other_account: otherAccount,
    basis,
    ...(rivals.length > 0 && { candidates: [otherAccount, ...rivals] }),
  }));
  const accounts = [...comparison.homes]
    .filter(([account]) => names.has(account))
    .map(([account, home]) => ({ account, ledger_account: "account" in home ? home.account : null }));
  const isWhole =
    accounts.every((each) => each.ledger_account) && comparison.unbookable.length + comparison.asserted.length === 0;
  const questions = questionsOf(comparison, names);
  const rest = {
    complete: complete && isWhole,
    warnings,
    accounts,
    questions,
    count: entries.length,
    next_offset: null,
    input_hash,
  };
  return withList(rest, "entries", entries, offset, call);
}
