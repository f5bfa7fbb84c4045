import type { Account } from "../../ledger/books.js";
import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import type { Dialect, Root } from "./journal.js";

export const OPENING_BALANCES = "Equity:Opening-Balances";
/** Changes in a bank's balance that no row explains. */
export const UNEXPLAINED = "Equity:Unexplained";
/** Transfers whose other leg is not in the journal. */
export const TRANSFERS = "Equity:Transfers";
/** Transfers whose legs differ in currency or amount. */
export const CONVERSION = "Equity:Conversion";
/** Transfers that have left one account and not yet reached the other. */
export const IN_TRANSIT = "Assets:In-Transit";
/** Rows that are made on one side of a balance assertion and booked on the other. */
export const NOT_BOOKED = "Assets:Not-Yet-Booked";
export const INVESTMENTS = "Assets:Investments";

/** Legal names for accounts and commodities. Two that differ in the ledger differ here too. */
export class Names {
  /** For each of the ledger's accounts. */
  readonly own: readonly string[];
  private readonly dialect: Dialect;
  private readonly given = new Map<string, string>();
  private readonly taken = new Set([IN_TRANSIT, NOT_BOOKED, INVESTMENTS]);
  private readonly copies = new Map<string, number>();

  constructor(dialect: Dialect, accounts: readonly Account[]) {
    this.dialect = dialect;
    const paths = accounts.map(({ name, type }) =>
      this.path(type === "card" || type === "loan" ? "Liabilities" : "Assets", name),
    );
    // Beancount counts an account's children in its balance, so one with assertions must have none.
    const parents = new Set(paths.flatMap((path) => [...path.matchAll(/:/g)].map(({ index }) => path.slice(0, index))));
    for (const parent of parents) this.taken.add(parent);
    this.own = paths.map((path) => this.unique(parents.has(path) ? `${path}:Main` : path));
  }

  category(root: Root, category: string | null): string {
    const name = category ?? "Uncategorised";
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
