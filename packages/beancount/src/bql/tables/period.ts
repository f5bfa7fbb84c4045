import { compareEntries, type Entry, isWithin, madePosting, madeTransaction, type Transaction } from "../../entries.js";
import type { Ledger } from "../../ledger.js";
import type { EquityAccount, Options } from "../../syntax/options.js";
import { countBefore, ensure } from "../../values/collections.js";
import type { Day } from "../../values/day.js";
import { ZERO } from "../../values/decimal.js";
import { Inventory } from "../../values/inventory.js";
import { Amount, costOf, type Held, Position } from "../../values/position.js";
import { compareText } from "../../values/text.js";
import type { Period } from "../language/tree.js";

type Entries = readonly Entry[];

const equity = (options: Options, name: EquityAccount): string =>
  `${options.roots.equity}:${options.equityAccounts[name]}`;
const reversed = ({ number, currency }: Amount): Held => new Position(number.negated(), currency, null);
const postingsOf = (entries: Entries): Transaction["postings"] =>
  entries.flatMap((entry) => (entry.type === "transaction" ? entry.postings : []));

/** Each account's positions, in the order of the accounts' names, without the accounts that hold nothing. */
function balancesOf(entries: Entries): [string, Position[]][] {
  const balances = new Map<string, Inventory>();
  for (const posting of postingsOf(entries)) ensure(balances, posting.account, () => new Inventory()).addHeld(posting);
  const held = [...balances].filter(([, balance]) => balance.size > 0).sort(([a], [b]) => compareText(a, b));
  return held.map(([account, balance]) => [account, balance.positions()]);
}

function against(source: string, account: string, positions: readonly Position[]): Transaction["postings"] {
  return positions.flatMap((position) => [
    madePosting(account, position),
    madePosting(source, reversed(costOf(position))),
  ]);
}

/** The entries, and one more that cancels what exchanges between currencies have left in their sum. */
function withConversions(entries: Entries, date: Day, account: string, options: Options): Entries {
  const total = new Inventory();
  for (const posting of postingsOf(entries)) total.addHeld(posting);
  const price = new Amount(ZERO, options.conversionCurrency);
  const postings = total
    .map(costOf)
    .positions()
    .map((position) => madePosting(account, reversed(position), price));
  if (postings.length === 0) return entries;
  const place = { file: "<conversions>", line: -1, date, meta: null };
  return [...entries, madeTransaction(place, "C", `Conversion for ${total.toString()}`, postings)];
}

/** The entries, and those that move all income and expenses to equity. */
function withTransfers(entries: Entries, date: Day, earnings: string, { roots }: Options): Entries {
  const place = { file: "<transfer_balances>", line: 0, date, meta: null };
  const transfers = balancesOf(entries)
    .filter(([account]) => isWithin(account, roots.income) || isWithin(account, roots.expenses))
    .map(([account, positions]) => {
      const out = positions.map(({ number, currency, cost }) => new Position(number.negated(), currency, cost));
      return madeTransaction(
        place,
        "T",
        `Transfer balance for '${account}' (Transfer balance)`,
        against(earnings, account, out),
      );
    });
  return [...entries, ...transfers];
}

/** What stands for the entries up to `date`: the open accounts, the last prices, and each account's balance. */
function summary(entries: Entries, date: Day, options: Options): Entries {
  const converted = withConversions(entries, date, equity(options, "previous_conversions"), options);
  const cleared = withTransfers(converted, date, equity(options, "previous_earnings"), options);
  const place = { file: "<summarize>", line: 0, date, meta: null };
  const openings = balancesOf(cleared).map(([account, positions]) => {
    const postings = against(equity(options, "previous_balances"), account, positions);
    return madeTransaction(place, "S", `Opening balance for '${account}' (Summarization)`, postings);
  });
  const standing = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.type === "open") standing.set(entry.account, entry);
    else if (entry.type === "close") standing.delete(entry.account);
    else if (entry.type === "price") standing.set(`${entry.currency} ${entry.amount.currency}`, entry);
  }
  return [...standing.values(), ...openings].sort(compareEntries);
}

/** The entries as OPEN ON, CLOSE and CLEAR leave them. */
export function entriesIn({ entries: all, options }: Ledger, { open, close, clear }: Period): Entries {
  let entries = all;
  const countUpTo = (date: Day): number => countBefore(entries, (entry) => entry.date.serial < date.serial);
  if (open) {
    const start = countUpTo(open);
    entries = [...summary(entries.slice(0, start), open.plusDays(-1) ?? open, options), ...entries.slice(start)];
  }
  if (typeof close !== "boolean") entries = entries.slice(0, countUpTo(close));
  const closing = typeof close === "boolean" ? entries.at(-1)?.date : close.plusDays(-1);
  if (close && closing) entries = withConversions(entries, closing, equity(options, "current_conversions"), options);
  const last = entries.at(-1)?.date;
  return clear && last ? withTransfers(entries, last, equity(options, "current_earnings"), options) : entries;
}
