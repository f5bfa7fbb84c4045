import { firstIndex, groupBy } from "../../../values/collections.js";
import { perObject } from "../../../values/lazy.js";
import { SHORTENED } from "../clues/likeness.js";
import { explainsShortfall, saysPartPayment } from "../../../words/invoice-words.js";
import { isNear, MAX_RUN, subsetsAddingTo } from "./amounts.js";
import { type Board, DAYS_EARLY, type Debt, isOpen, type Payment, type Proposal } from "./board.js";
import { quotesOther } from "./citations.js";

/** With no other entry that it could be for, a repeat may come later than otherwise. */
const DAYS_TO_REPEAT = 21;
/** An entry long overdue is more likely never to be paid than to be paid without a word, and not in full. */
const DAYS_LATE_FOR_GUESSES = 30;
/** With more entries open, one of them is within 1% of any amount. */
const MAX_OPEN_FOR_NEAR = 8;
/** A party with more unexplained lines than this is paid in ways that the books do not record. */
export const MAX_LINES_FOR_GUESSES = 200;
const MAX_CANDIDATES = 4;

const byNamedParty = perObject((payments: readonly Payment[]) =>
  groupBy(
    payments.filter(({ naming }) => naming.level >= SHORTENED && !naming.isOneWord && naming.parties.length === 1),
    ({ naming }) => naming.parties[0],
  ),
);

/** The free lines that surely name one party, by party. First asked once aliases are learned. */
export function surelyNamed(board: Board): ReadonlyMap<number, readonly Payment[]> {
  return byNamedParty(board.free());
}

/** Places one line for several entries, several lines for one entry, and a line that repeats another. */
export function placeSums(board: Board): void {
  const byParty = new Map(surelyNamed(board));
  const openCounts = groupBy(board.debts.filter(isOpen), ({ partyNumber }) => partyNumber);
  // Where lines far outnumber entries, some of them add up by chance.
  for (const [party, { length }] of byParty)
    if (length > Math.max(MAX_LINES_FOR_GUESSES, 2 * (openCounts.get(party)?.length ?? 0))) byParty.delete(party);
  const readings: Proposal[] = [];
  for (const payments of byParty.values()) {
    const counts = groupBy(payments, ({ amount }) => amount);
    for (const payment of payments) {
      const open = board.openBefore(payment).filter(({ date }) => date <= payment.date);
      for (const debts of subsetsAddingTo(payment.amount, open, ({ claim }) => claim.open, 2))
        readings.push({ debts, payments: [payment], reason: "These entries of the party add up to the payment." });
      // A run of equal lines with no entries is a subscription that the books leave out.
      if (!quotesOther(payment) && (counts.get(payment.amount)?.length ?? 0) <= 2)
        readings.push(...repeatsOf(board, payment));
    }
  }
  for (const debt of board.debts.filter(isOpen)) {
    const payments = byParty.get(debt.partyNumber) ?? [];
    const first = firstIndex(payments.length, (at) => payments[at].date >= debt.date - DAYS_EARLY);
    const pool = payments
      .slice(first, first + MAX_RUN)
      .filter(({ amount, line }) => amount < debt.claim.open && board.couldPay(debt, line));
    for (const parts of subsetsAddingTo(debt.claim.open, pool, ({ amount }) => amount, 2))
      readings.push({ debts: [debt], payments: parts, reason: "These lines of the party add up to what was owed." });
  }
  board.placeUnrivalled(readings);
}

function repeatsOf(board: Board, payment: Payment): Proposal[] {
  const isRepeated = (debt: Debt): boolean => {
    const { debts, payments } = debt.claim;
    if (debts.length > 1 || payments.length !== 1 || debt.amount !== payment.amount) return false;
    const [first] = payments;
    const isSoon = Math.abs(payment.date - first.date) <= DAYS_TO_REPEAT;
    return first.amount === payment.amount && isSoon && board.couldPay(debt, payment.line);
  };
  const reason = "The party paid the same amount twice within days, and has no other such entry open.";
  return board
    .before(payment, isRepeated)
    .slice(0, MAX_CANDIDATES)
    .map((debt) => ({ debts: [debt], payments: [payment], reason }));
}

/** Places lines of a party whose amount fits no entry exactly, where something else singles one out. */
export function placeInexact(board: Board): void {
  const lines = (): Payment[] =>
    [...surelyNamed(board).values()]
      .filter(({ length }) => length <= MAX_LINES_FOR_GUESSES)
      .flat()
      .filter((payment) => !quotesOther(payment) && payment.alias === null);
  board.placeUnrivalled(
    lines().flatMap((payment) => {
      const open = board.openBefore(payment);
      const near =
        open.length > MAX_OPEN_FOR_NEAR
          ? []
          : open.filter(({ claim }) => claim.payments.length === 0 && isNear(payment.amount, claim.open));
      if (near.length === 1 && !isTimely(near[0], payment)) return [];
      return near.map((debt) => ({ debts: [debt], payments: [payment], reason: "" }));
    }),
  );
  board.placeUnrivalled(
    lines().flatMap((payment) => {
      const [debt, rival] = larger(board, payment);
      if (!debt || rival || !isTimely(debt, payment)) return [];
      const isExplained =
        (explainsShortfall(debt.note) && debt.claim.payments.length === 0) || saysPartPayment(payment.line.text());
      const reason = "It is the party's only open entry that the line could be a part of.";
      return isExplained ? [{ debts: [debt], payments: [payment], reason }] : [];
    }),
  );
}

export function isTimely(debt: Debt, { date }: Payment): boolean {
  return date <= (debt.due ?? debt.date) + DAYS_LATE_FOR_GUESSES;
}

export function larger(board: Board, payment: Payment): Debt[] {
  return board.openBefore(payment).filter(({ claim, date }) => date <= payment.date && claim.open > payment.amount);
}
