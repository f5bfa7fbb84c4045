import type { Entry, Posting, Transaction } from "../../entries.js";
import type { Inventory } from "../../values/inventory.js";
import { Position, weightOf } from "../../values/position.js";
import { RunningBalance } from "../values/running-balance.js";
import { Directive, type Value } from "../values/value.js";
import { DATE_PARTS, descriptionOf, type Fields, idOf, metaOf, through, TRANSACTION } from "./fields.js";
import { type Table, tableOf } from "./table.js";

interface Row {
  readonly entry: Transaction;
  readonly posting: Posting;
  balance: Inventory | null;
}

function* rowsOf(entries: readonly Entry[]): Generator<Row> {
  for (const entry of entries)
    if (entry.type === "transaction") for (const posting of entry.postings) yield { entry, posting, balance: null };
}

function postingMeta({ entry, posting: { line, meta, isInterpolated } }: Row): Value {
  if (line === null) return null;
  const written = metaOf({ file: entry.file, line, meta });
  return isInterpolated ? new Map([...written, ["__automatic__", true]]) : written;
}

function otherAccounts({ entry, posting }: Row): string[] {
  return [...new Set(entry.postings.filter((other) => other !== posting).map(({ account }) => account))].sort();
}

const FIELDS: Fields<Row> = {
  type: ["str", () => "transaction"],
  id: ["str", ({ entry }) => idOf(entry)],
  ...through(TRANSACTION, ({ entry }: Row) => entry),
  ...through(DATE_PARTS, ({ entry }: Row) => entry.date),
  filename: ["str", ({ entry, posting }) => (posting.line === null ? null : entry.file)],
  lineno: ["int", ({ posting }) => posting.line],
  location: ["str", ({ entry, posting }) => (posting.line === null ? null : `${entry.file}:${posting.line}:`)],
  description: ["str", ({ entry }) => descriptionOf(entry)],
  posting_flag: ["str", ({ posting }) => posting.flag],
  account: ["str", ({ posting }) => posting.account],
  other_accounts: ["set", otherAccounts],
  number: ["decimal", ({ posting }) => posting.number],
  currency: ["str", ({ posting }) => posting.currency],
  cost_number: ["decimal", ({ posting }) => posting.cost?.number ?? null],
  cost_currency: ["str", ({ posting }) => posting.cost?.currency ?? null],
  cost_date: ["date", ({ posting }) => posting.cost?.date ?? null],
  cost_label: ["str", ({ posting }) => (posting.cost ? posting.cost.label : "")],
  position: ["position", ({ posting }) => new Position(posting.number, posting.currency, posting.cost)],
  price: ["amount", ({ posting }) => posting.price],
  weight: ["amount", ({ posting }) => weightOf(posting)],
  meta: ["dict", postingMeta],
  entry: ["transaction", ({ entry }) => new Directive(entry)],
};

/** As in beanquery, `balance` adds up the rows for which it is read. */
export function postingsTable(entries: readonly Entry[]): Table {
  const running = new RunningBalance();
  const fields: Fields<Row> = {
    ...FIELDS,
    balance: ["inventory", (row) => (row.balance ??= running.add(row.posting))],
  };
  return tableOf("postings", rowsOf(entries), fields, ["date", "flag", "payee", "narration", "position"]);
}
