import { madePosting, madeTransaction, type Open, type Posting, type Transaction } from "../entries.js";
import type { Ledger } from "../ledger.js";
import { ensure } from "../values/collections.js";
import type { Day } from "../values/day.js";
import { Position } from "../values/position.js";
import { amountKey, type BankRow, ID_KEY, WINDOW_DAYS } from "./bank-row.js";

const NEW = { file: "<new>", line: 0, meta: null };

/** A bank's row, and the ledger's account for it. */
export interface Housed {
  readonly row: BankRow;
  readonly account: string;
}

export function takes({ accounts }: Ledger, account: string, { date, currency }: BankRow): boolean {
  const { open, close } = accounts.get(account) ?? {};
  const isOpen = open && open.date.serial <= date.serial && (!close || close.date.serial >= date.serial);
  return Boolean(isOpen && (open.currencies.length === 0 || open.currencies.includes(currency)));
}

/** The two legs of a transfer make one entry. Gives each earlier leg's later one. */
export function transferPairs(missing: readonly Housed[], ledger: Ledger): Map<Housed, Housed> {
  const pairs = new Map<Housed, Housed>();
  const waiting = new Map<string, Housed[]>();
  for (const leg of missing) {
    const { row, account } = leg;
    if (!row.isTransfer) continue;
    const opposite = amountKey({ number: row.number.negated(), currency: row.currency });
    const recent = (waiting.get(opposite) ?? []).filter(
      (each) => row.date.serial - each.row.date.serial <= WINDOW_DAYS,
    );
    const first = recent.find((each) => each.account !== account && takes(ledger, account, each.row));
    waiting.set(
      opposite,
      recent.filter((each) => each !== first),
    );
    if (first) pairs.set(first, leg);
    else ensure(waiting, amountKey(row), () => []).push(leg);
  }
  return pairs;
}

/** An account for a row that the history says nothing about: one that takes it, or else one that is yet to be opened. */
export function placeholderFor(row: BankRow, ledger: Ledger): string {
  const { equity, expenses, income } = ledger.options.roots;
  const name = row.isTransfer ? `${equity}:Transfers` : `${row.number.sign < 0 ? expenses : income}:Uncategorized`;
  for (let copy = 1; ; copy++) {
    const account = copy === 1 ? name : `${name}-${copy}`;
    if (!ledger.accounts.has(account) || takes(ledger, account, row)) return account;
  }
}

export function opening(account: string, date: Day): Open {
  return { type: "open", ...NEW, date, account, currencies: [], booking: null };
}

function bankPosting({ row: { id, number, currency }, account }: Housed): Posting {
  return { ...madePosting(account, new Position(number, currency, null)), meta: new Map([[ID_KEY, id]]) };
}

export function entryFor(own: Housed, other: Housed | string, flag: string): Transaction {
  const { date, number, currency, payee, description } = own.row;
  const opposite =
    typeof other === "string" ? madePosting(other, new Position(number.negated(), currency, null)) : bankPosting(other);
  return { ...madeTransaction({ ...NEW, date }, flag, description, [bankPosting(own), opposite]), payee };
}
