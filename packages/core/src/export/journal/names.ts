import type { Account } from "../../ledger/accounts/account.js";
import type { Entry } from "../../ledger/entries.js";
import type { BookAccount } from "../../ledger/postings/double-entry.js";
import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import type { JournalDialect, Root } from "./journal.js";

export const OPENING_BALANCES = "Equity:Opening-Balances";
/** Changes in a bank's balance that no row explains. */
export const UNEXPLAINED = "Equity:Unexplained";
const BETWEEN_LEGS = {
  elsewhere: "Equity:Transfers",
  conversion: "Equity:Conversion",
  in_transit: "Assets:In-Transit",
};
/** Rows that are made on one side of a balance assertion and booked on the other. */
export const NOT_BOOKED = "Assets:Not-Yet-Booked";
export const INVESTMENTS = "Assets:Investments";
/** What sales fetch above their lots' cost. It is not under Income, so that income is still what `cashflow` says. */
export const REALISED_GAINS = "Equity:Realised-Gains";

/** Legal names for accounts and commodities. Two that differ in the ledger differ here too. */
export class Names {
  /** For each of the ledger's accounts. */
  readonly own: readonly string[];
  private readonly dialect: JournalDialect;
  private readonly given = new Map<string, string>();
  private readonly taken = new Set([BETWEEN_LEGS.in_transit, NOT_BOOKED, INVESTMENTS]);
  private readonly copies = new Map<string, number>();

  constructor(dialect: JournalDialect, accounts: readonly Account[]) {
    this.dialect = dialect;
    const paths = accounts.map(({ name, type }) =>
      this.path(type === "card" || type === "loan" ? "Liabilities" : "Assets", name),
    );
    // Beancount counts an account's children in its balance, so one with assertions must have none.
    const parents = new Set(paths.flatMap((path) => [...path.matchAll(/:/g)].map(({ index }) => path.slice(0, index))));
    for (const parent of parents) this.taken.add(parent);
    this.own = paths.map((path) => this.unique(parents.has(path) ? `${path}:Main` : path));
  }

  other(account: Exclude<BookAccount, { entry: Entry }>): string {
    if ("category" in account)
      return this.category(account.type === "income" ? "Income" : "Expenses", account.category ?? "Uncategorised");
    return account.type === "move_costs" ? this.category("Expenses", "Fees") : BETWEEN_LEGS[account.type];
  }

  private category(root: Root, name: string): string {
    return getOrAdd(this.given, `${root}:${name}`, () => this.unique(this.path(root, name)));
  }

  /** For a currency or a traded symbol. */
  commodity(code: string): string {
    return getOrAdd(this.given, `commodity:${code}`, () =>
      this.unique(this.dialect.commodity(isUnknownCurrency(code) ? code.replace(/^\w+:/, "UNKNOWN-") : code)),
    );
  }

  private path(root: Root, name: string): string {
    const segments = name.split(":").map((text) => this.dialect.segment(text));
    const hasRoot = segments.length > 1 && segments[0].toLowerCase() === root.toLowerCase();
    return [root, ...segments.slice(hasRoot ? 1 : 0)].join(":");
  }

  private unique(wanted: string): string {
    let name = wanted;
    while (this.taken.has(name)) {
      const copy = (this.copies.get(wanted) ?? 1) + 1;
      this.copies.set(wanted, copy);
      name = `${wanted}-${copy}`;
    }
    this.taken.add(name);
    return name;
  }
}
