import { madePosting, madeTransaction, type Open, type Posting, type Transaction } from "../entries.js";
import type { Ledger } from "../ledger.js";
import type { Day } from "../values/day.js";
import { Amount, Position } from "../values/position.js";
import { type BankRow, ID_KEY } from "./bank-row.js";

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

/** What arrived is what left, or was bought with it. */
function canJoin(a: BankRow, b: BankRow): boolean {
  return a.currency === b.currency ? a.number.plus(b.number).isZero : a.number.sign !== b.number.sign;
}

/** The two legs of a transfer make one entry. Gives each earlier leg's later one. */
export function transferPairs(missing: readonly Housed[], ledger: Ledger): Map<Housed, Housed> {
  const pairs = new Map<Housed, Housed>();
  const earlier = new Map<string | null, Housed>();
  for (const leg of missing) {
    const { row, account } = leg;
    const first = earlier.get(row.otherLeg);
    if (first && canJoin(first.row, row) && takes(ledger, account, { ...row, date: first.row.date }))
      pairs.set(first, leg);
    else earlier.set(row.id, leg);
  }
  return pairs;
}

/** An account for a row that the history says nothing about: one that takes it, or else one that is yet to be opened. */
export function placeholderFor(row: BankRow, ledger: Ledger): string {
  const { equity, expenses, income } = ledger.options.roots;
  const name = {
    transfer: `${equity}:Transfers`,
    trade: `${equity}:Trades`,
    payment: `${row.number.sign < 0 ? expenses : income}:Uncategorized`,
  }[row.kind];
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

function legPostings(legs: readonly [Housed, Housed]): Posting[] {
  const [first, second] = legs.map(bankPosting);
  if (first.currency === second.currency) return [first, second];
  return [{ ...first, totalPrice: new Amount(second.number.abs(), second.currency) }, second];
}

export function entryFor(own: Housed, other: Housed | string, flag: string): Transaction {
  const { date, number, currency, payee, description } = own.row;
  const postings =
    typeof other === "string"
      ? [bankPosting(own), madePosting(other, new Position(number.negated(), currency, null))]
      : legPostings([own, other]);
  return { ...madeTransaction({ ...NEW, date }, flag, description, postings), payee };
}
