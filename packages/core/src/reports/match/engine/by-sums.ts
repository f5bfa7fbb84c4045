import { firstIndex, groupBy } from "../../../values/collections.js";
import { DOUBTFUL, IN_PART, SHORTENED } from "../clues/likeness.js";
import { explainsShortfall, saysPartPayment } from "../clues/vocabulary.js";
import { isNear, MAX_RUN, subsetsAddingTo } from "./amounts.js";
import { type Board, DAYS_EARLY, type Debt, isOpen, type Payment, type Reading } from "./board.js";

const DAYS_PAID_TWICE = 21;
/** With more entries open, one of them is within 1% of any amount. */
const MAX_OPEN_FOR_NEAR = 8;
/** A party with more unexplained lines than this is paid in ways that the books do not record. */
const MAX_LINES_FOR_GUESSES = 200;
const MAX_CANDIDATES = 4;

/** The free lines that surely name one party, by party. */
function surelyNamed(board: Board): Map<number, Payment[]> {
  const sure = board.free().filter(({ naming }) => naming.level >= SHORTENED && naming.parties.length === 1);
  return groupBy(sure, ({ naming }) => naming.parties[0]);
}

/** Places one line for several entries, several lines for one entry, and a line that repeats another. */
export function placeSums(board: Board): void {
  const byParty = surelyNamed(board);
  const readings: Reading[] = [];
  for (const payments of byParty.values()) {
    const counts = groupBy(payments, ({ amount }) => amount);
    for (const payment of payments) {
      const open = board.openBefore(payment).filter(({ date }) => date <= payment.date);
      for (const debts of subsetsAddingTo(payment.amount, open, ({ claim }) => claim.open, 2))
        readings.push({ debts, payments: [payment], reason: "These entries of the party add up to the payment." });
      // A run of equal lines with no entries is a subscription that the books leave out.
      if (!payment.quotesOther && (counts.get(payment.amount)?.length ?? 0) <= 2)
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

function repeatsOf(board: Board, payment: Payment): Reading[] {
  const isRepeated = (debt: Debt): boolean => {
    const { debts, payments } = debt.claim;
    if (debts.length > 1 || payments.length !== 1 || debt.amount !== payment.amount) return false;
    const [first] = payments;
    const isSoon = Math.abs(payment.date - first.date) <= DAYS_PAID_TWICE;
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
      .filter(({ quotesOther }) => !quotesOther);
  board.placeUnrivalled(
    lines().flatMap((payment) => {
      const open = board.openBefore(payment);
      const near =
        open.length > MAX_OPEN_FOR_NEAR ? [] : open.filter(({ claim }) => isNear(payment.amount, claim.open));
      return near.map((debt) => ({ debts: [debt], payments: [payment], reason: "" }));
    }),
  );
  board.placeUnrivalled(
    lines().flatMap((payment) => {
      const [debt, rival] = larger(board, payment);
      if (!debt || rival) return [];
      const isExplained = explainsShortfall(debt.note) || saysPartPayment(payment.line.text());
      const reason = "It is the party's only open entry that the line could be a part of.";
      return isExplained ? [{ debts: [debt], payments: [payment], reason }] : [];
    }),
  );
}

function larger(board: Board, payment: Payment): Debt[] {
  return board
    .openBefore(payment)
    .filter(({ claim, date }) => date <= payment.date && claim.open > payment.amount && !isSettledNearly(claim));
}

function isSettledNearly({ debts, open }: Debt["claim"]): boolean {
  return debts.length === 1 && isNear(debts[0].amount - open, debts[0].amount);
}

/** What is left of the lines that name a party may pay one of its entries, and nothing says which or whether. */
export function doubtTheRest(board: Board): void {
  const counts = groupBy(board.free(), ({ naming }) => naming.parties[0]);
  for (const payment of board.free()) {
    const { level, parties } = payment.naming;
    if (level < DOUBTFUL) continue;
    const close = board.openBefore(payment).filter(({ claim }) => isNear(payment.amount, claim.open));
    const isPlausible = level >= IN_PART && (counts.get(parties[0])?.length ?? 0) <= MAX_LINES_FOR_GUESSES;
    const [debts, reason] =
      level === DOUBTFUL
        ? [close.filter(({ claim }) => claim.open === payment.amount), "The amount fits, but the name only in part."]
        : close.length > 0
          ? [close, "The name fits, and the amount nearly."]
          : [isPlausible ? larger(board, payment) : [], "The name fits, and the line could be a part payment."];
    board.doubt(debts.slice(0, MAX_CANDIDATES).map((debt) => ({ debts: [debt], payments: [payment], reason })));
  }
}
