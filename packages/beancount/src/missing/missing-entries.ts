import { type Balance, isWithin, type Pad, type Transaction } from "../entries.js";
import type { LoadedLedger } from "../load.js";
import { printEntry } from "../print.js";
import { ensure } from "../values/collections.js";
import type { BankRow } from "./bank-row.js";
import { entryFor, type Housed, opening, placeholderFor, takes, transferPairs } from "./drafting.js";
import { Habits } from "./habits.js";
import { type Home, homeOf } from "./own-accounts.js";
import { matchRows, Register } from "./register.js";
import { upsetBy } from "./trial.js";

export interface MissingEntry {
  /** One row, or the two legs of a transfer. */
  readonly rows: readonly BankRow[];
  readonly text: string;
  readonly otherAccount: string;
  readonly basis: "transfer" | "history" | "unclear" | "unknown";
  readonly rivals: readonly string[];
}

export interface Comparison {
  readonly homes: ReadonlyMap<string, Home>;
  readonly entries: readonly MissingEntry[];
  /** Rows that the ledger lacks, and that its account is not open for, on their day or in their currency. */
  readonly unbookable: readonly Housed[];
  /** Rows that the ledger seems to lack, though a later assertion holds without them. */
  readonly asserted: readonly { readonly row: BankRow; readonly assertion: Balance }[];
  /** Pads that the entries leave nothing to do. */
  readonly idlePads: readonly Pad[];
}

type Draft = Omit<MissingEntry, "text"> & { readonly entry: Transaction };

function habitsOf({ entries }: LoadedLedger, matched: ReadonlyMap<string, ReadonlyMap<Transaction, BankRow>>): Habits {
  const habits = new Habits();
  for (const entry of entries) {
    if (entry.type !== "transaction" || entry.flag === "P" || entry.flag === "!") continue;
    for (const account of new Set(entry.postings.map((posting) => posting.account)))
      if (matched.has(account)) habits.learn(entry, account, matched.get(account)?.get(entry));
  }
  return habits;
}

function withTexts(drafts: readonly Draft[], ledger: LoadedLedger, { date }: BankRow): MissingEntry[] {
  const opened = new Set(ledger.accounts.keys());
  return drafts.map(({ entry, ...rest }) => {
    const head = opened.has(rest.otherAccount) ? "" : `${printEntry(opening(rest.otherAccount, date))}\n\n`;
    opened.add(rest.otherAccount);
    return { ...rest, text: `${head}${printEntry(entry)}\n` };
  });
}

/**
 * Finds the `wanted` rows that the ledger lacks. All `rows`, oldest first, serve to tell accounts apart and to learn.
 * `given` names the ledger's account for a bank account, where the user has said it.
 */
export function findMissing(
  ledger: LoadedLedger,
  rows: readonly BankRow[],
  wanted: ReadonlySet<string>,
  given: ReadonlyMap<string, string>,
): Comparison {
  const register = new Register(ledger);
  const byAccount = new Map<string, BankRow[]>();
  for (const row of rows) if (!row.number.isZero) ensure(byAccount, row.account, () => []).push(row);
  const homes = new Map<string, Home>();
  const byHome = new Map<string, BankRow[]>();
  for (const [name, own] of byAccount) {
    const account = given.get(name);
    const home = account ? { account } : homeOf(name, own, ledger, register);
    homes.set(name, home);
    if ("account" in home) byHome.set(home.account, [...(byHome.get(home.account) ?? []), ...own]);
  }

  const byDate = (a: BankRow, b: BankRow): number => a.date.serial - b.date.serial;
  const matched = new Map<string, Map<Transaction, BankRow>>();
  const lacking = [...byHome].flatMap(([account, own]): Housed[] => {
    const matches = matchRows(own.sort(byDate), account, register);
    matched.set(account, new Map(Array.from(matches, ([row, { entry }]) => [entry, row])));
    return own.filter((row) => !matches.has(row)).map((row) => ({ row, account }));
  });
  const missing = lacking
    .filter(({ row, account }) => takes(ledger, account, row))
    .sort((a, b) => byDate(a.row, b.row));
  const pairs = transferPairs(missing, ledger);
  const laterLegs = new Set(pairs.values());
  const habits = habitsOf(ledger, matched);

  function draft(own: Housed): Draft {
    const { row } = own;
    const partner = pairs.get(own);
    if (partner)
      return {
        rows: [row, partner.row],
        entry: entryFor(own, partner, "*"),
        otherAccount: partner.account,
        basis: "transfer",
        rivals: [],
      };
    // An account whose own export covers the day, and shows no such row, cannot be the other side.
    const isCovered = (other: readonly BankRow[] = []): boolean =>
      other.length > 0 && byDate(other[0], row) <= 0 && byDate(row, other[other.length - 1]) <= 0;
    const isUsable = (account: string): boolean => takes(ledger, account, row) && !isCovered(byHome.get(account));
    // A trade needs its units and lots, and has the same name as the security's dividends.
    const guess = row.kind === "trade" ? null : habits.guess(row, isUsable);
    const basis = !guess ? "unknown" : guess.rivals.length > 0 ? "unclear" : "history";
    const otherAccount = guess?.account ?? placeholderFor(row, ledger);
    const entry = entryFor(own, otherAccount, basis === "history" ? "*" : "!");
    return { rows: [row], entry, otherAccount, basis, rivals: guess?.rivals ?? [] };
  }

  const isWanted = (own: Housed): boolean => [own, pairs.get(own)].some((leg) => leg && wanted.has(leg.row.id));
  let drafts = missing.filter((own) => !laterLegs.has(own) && isWanted(own)).map(draft);
  const asserted: { row: BankRow; assertion: Balance }[] = [];
  for (;;) {
    const upset = upsetBy(
      drafts.map(({ entry }) => entry),
      ledger,
    );
    const broken = upset.filter((entry) => entry.type === "balance");
    const kept = drafts.filter(({ entry, rows: [row] }) => {
      const assertion = broken.find(
        ({ date, account, amount }) =>
          date.serial > entry.date.serial &&
          entry.postings.some((posting) => posting.currency === amount.currency && isWithin(posting.account, account)),
      );
      if (assertion) asserted.push({ row, assertion });
      return !assertion;
    });
    if (kept.length === drafts.length)
      return {
        homes,
        entries: drafts.length > 0 ? withTexts(drafts, ledger, rows[0]) : [],
        unbookable: lacking.filter(({ row, account }) => wanted.has(row.id) && !takes(ledger, account, row)),
        asserted,
        idlePads: upset.filter((entry) => entry.type === "pad"),
      };
    drafts = kept;
  }
}
