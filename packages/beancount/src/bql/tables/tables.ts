import type { Account } from "../../checks/accounts.js";
import type { Entry, Transaction } from "../../entries.js";
import type { Ledger } from "../../ledger.js";
import { Directive } from "../values/value.js";
import * as shared from "./fields.js";
import { ACCOUNT, DATED, type EntryOf, type Fields, TAGGED, through } from "./fields.js";
import { postingsTable } from "./postings.js";
import { type Table, tableOf } from "./table.js";

const WORDING: Fields<Transaction> = {
  flag: shared.TRANSACTION.flag,
  payee: shared.TRANSACTION.payee,
  narration: shared.TRANSACTION.narration,
  description: ["str", shared.descriptionOf],
};

const ENTRY: Fields<Entry> = {
  id: ["str", shared.idOf],
  type: ["str", ({ type }) => type],
  filename: ["str", ({ file }) => file],
  lineno: ["int", ({ line }) => line],
  date: DATED.date,
  ...through(shared.DATE_PARTS, ({ date }: Entry) => date),
  ...through(WORDING, (entry: Entry) => (entry.type === "transaction" ? entry : null)),
  ...through(TAGGED, (entry: Entry) => ("tags" in entry ? entry : null)),
  meta: DATED.meta,
  accounts: ["set", shared.accountSet],
};

/** The column of PRINT, under beanquery's name for it. */
const WHOLE_ENTRY = "ROW(*)";

export function printTable(entries: readonly Entry[]): Table {
  return tableOf("entries", entries, { ...ENTRY, [WHOLE_ENTRY]: ["entry", (entry) => new Directive(entry)] }, [
    WHOLE_ENTRY,
  ]);
}

const ACCOUNTS: Fields<readonly [string, Readonly<Account>]> = {
  account: ["str", ([name]) => name],
  open: ["open", ([, { open }]) => open && new Directive(open)],
  close: ["close", ([, { close }]) => close && new Directive(close)],
};

type Opener = (ledger: Ledger, name: string) => Table;

function ofType<Kind extends Entry["type"]>(
  type: Kind,
  fields: Fields<EntryOf<Kind>>,
  star?: readonly string[],
): Opener {
  return ({ entries }, name) =>
    tableOf<EntryOf<Kind>>(
      name,
      entries.filter((entry) => shared.isOfType(entry, type)),
      fields,
      star,
    );
}

const OPENERS = new Map(
  Object.entries<Opener>({
    accounts: ({ accounts }, name) => tableOf(name, accounts, ACCOUNTS),
    balances: ofType("balance", {
      ...DATED,
      ...ACCOUNT,
      amount: ["amount", ({ amount }) => amount],
      tolerance: ["decimal", ({ tolerance }) => tolerance],
      // Only a failed assertion has one, and a ledger with a failed assertion is not queried.
      discrepancy: ["amount", () => null],
    }),
    commodities: ofType("commodity", { ...DATED, name: ["str", ({ currency }) => currency] }, ["meta", "date", "name"]),
    documents: ofType("document", { ...DATED, ...ACCOUNT, filename: ["str", ({ path }) => path], ...TAGGED }),
    entries: ({ entries }, name) => tableOf(name, entries, ENTRY, Object.keys(ENTRY)),
    events: ofType("event", {
      ...DATED,
      type: ["str", ({ name }) => name],
      description: ["str", (event) => event.description],
    }),
    notes: ofType("note", { ...DATED, ...ACCOUNT, comment: ["str", ({ comment }) => comment], ...TAGGED }),
    postings: ({ entries }) => postingsTable(entries),
    prices: ofType("price", {
      ...DATED,
      currency: ["str", ({ currency }) => currency],
      amount: ["amount", ({ amount }) => amount],
    }),
    transactions: ofType("transaction", shared.TRANSACTION),
  }),
);

export const TABLE_NAMES: readonly string[] = [...OPENERS.keys()];

/** The table with no name has one row and no columns. */
export function openTable(ledger: Ledger, name: string): Table | undefined {
  return name === "" ? tableOf("#", [null], {}) : OPENERS.get(name)?.(ledger, name);
}
