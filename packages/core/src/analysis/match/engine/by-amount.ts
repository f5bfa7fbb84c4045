import { groupBy } from "../../../values/collections.js";
import { IN_PART, SHORTENED } from "../clues/likeness.js";
import { misquotes } from "../clues/references.js";
import { tokensOf } from "../clues/tokens.js";
import { total } from "./amounts.js";
import { type Board, type Debt, isOpen, latest, type Payment, type Proposal } from "./board.js";
import { firmlyCited, quotesOther } from "./citations.js";

const MAX_CANDIDATES = 6;
/** How far the days from invoice to payment may vary in a standing arrangement. */
const DAYS_OF_DRIFT = 6;
const MIN_HABIT = 3;
const DAYS_VERY_LATE = 60;

const ONE_WORD = "The amount fits, but the party's name is a single word, which others may bear too.";

const keyOf = (party: number, amount: bigint): string => `${party} ${amount}`;

/** Places the lines that name a party and equal what is open on exactly one of its entries. */
export function placeEqual(board: Board): void {
  const open = board.debts.filter(isOpen);
  const openAmounts = new Set(open.map(({ claim }) => claim.open));
  const alike = groupBy(open, ({ partyNumber, claim }) => keyOf(partyNumber, claim.open));
  const everAlike = groupBy(board.debts, ({ partyNumber, amount }) => keyOf(partyNumber, amount));
  const candidatesOf = (payment: Payment): Debt[] => {
    const { naming, amount, date, line } = payment;
    const fits = (debt: Debt): boolean => isOpen(debt) && debt.claim.open === amount && board.couldPay(debt, line);
    const all = naming.parties.flatMap((party) => latest(alike.get(keyOf(party, amount)) ?? [], date, fits));
    const issued = all.filter((debt) => debt.date <= date);
    return issued.length > 0 ? issued : all;
  };
  const seriesOf = ({ naming, amount }: Payment): Debt[] => everAlike.get(keyOf(naming.parties[0], amount)) ?? [];

  const remainders = comingRemainders(board);
  const unquoted = board
    .free()
    .filter(({ naming, amount }) => naming.level >= IN_PART && openAmounts.has(amount))
    .filter((payment) => firmlyCited(payment).length === 0)
    .filter(({ naming, amount }) => !naming.parties.some((party) => remainders.has(keyOf(party, amount))));
  const bySureness = groupBy(unquoted, ({ naming }) => naming.level >= SHORTENED && naming.parties.length === 1);
  for (const payments of [bySureness.get(true) ?? [], bySureness.get(false) ?? []]) {
    const undecided: Payment[] = [];
    for (const payment of payments) {
      const candidates = candidatesOf(payment);
      if (restsOnOneWord(payment, candidates)) suggest(board, payment, candidates, ONE_WORD);
      // With a fixed fee, a number that the books lack is more likely an older invoice's than a slip.
      else if (quotesOther(payment) && seriesOf(payment).length > 1) undecided.push(payment);
      else if (
        candidates.length === 1 &&
        !board.isDoubted(candidates[0]) &&
        !isFarFetched(board, candidates[0], payment, seriesOf(payment))
      )
        board.place(alone(candidates[0], payment));
      else if (candidates.length > 0) undecided.push(payment);
    }
    const regular = undecided.filter((payment) => !quotesOther(payment) && payment.naming.parties.length === 1);
    for (const [series, waiting] of groupBy(regular, seriesOf)) placeByHabit(board, series, waiting, candidatesOf);
    for (const payment of undecided.filter(({ state }) => state === "free"))
      suggest(
        board,
        payment,
        candidatesOf(payment),
        quotesOther(payment)
          ? "The party and the amount fit, but the line quotes a number that is not this entry's."
          : "The party and the amount fit, as they do another entry or line.",
      );
  }
}

function suggest(board: Board, payment: Payment, debts: readonly Debt[], reason: string): void {
  board.doubt(debts.slice(0, MAX_CANDIDATES).map((debt) => ({ debts: [debt], payments: [payment], reason })));
}

/** The rest of an entry, from the payer who began to pay it, has more than the name to go by. */
function restsOnOneWord({ naming, payer }: Payment, candidates: readonly Debt[]): boolean {
  return (
    naming.isOneWord === true &&
    !candidates.some(({ claim }) => claim.payments.some((earlier) => earlier.payer === payer))
  );
}

/** Months after an entry was due, an equal amount is weaker evidence, and any other weakness tips it. */
function isFarFetched(board: Board, debt: Debt, payment: Payment, series: readonly Debt[]): boolean {
  if (payment.date <= (debt.due ?? debt.date) + DAYS_VERY_LATE) return false;
  const isRecurring = latest(series, payment.date, ({ date }) => date > debt.date).length > 1;
  const isRound = payment.amount % 10n ** BigInt(board.scale + 1) === 0n;
  const couldBePart =
    isRound && board.openBefore(payment).some(({ date, claim }) => date > debt.date && claim.open > payment.amount);
  return isRecurring || couldBePart || payment.naming.parties.length > 1 || payment.alias !== null;
}

/** What will be left of entries once the lines that quote them are placed. */
function comingRemainders(board: Board): Set<string> {
  const quoting = board.citing().filter((payment) => firmlyCited(payment).length === 1);
  const byDebt = groupBy(quoting, (payment) => firmlyCited(payment)[0]);
  return new Set([...byDebt].map(([debt, payments]) => keyOf(debt.partyNumber, debt.claim.open - total(payments))));
}

function alone(debt: Debt, payment: Payment): Proposal {
  const isSlip = misquotes(tokensOf(payment.line.text()), debt.reference);
  const reason = isSlip ? "The line holds a number one slip away from the reference." : "";
  return { debts: [debt], payments: [payment], reason };
}

/** Equal invoices at intervals, paid after a steady number of days, are told apart by their dates. */
function placeByHabit(
  board: Board,
  series: readonly Debt[],
  waiting: readonly Payment[],
  candidatesOf: (payment: Payment) => Debt[],
): void {
  const paid = series.filter(({ claim }) => claim.debts.length === 1 && claim.payments.length === 1);
  let lags = paid.map(({ claim, date }) => claim.payments[0].date - date);
  // With no history, as many payments as invoices can only have come in the same order.
  if (paid.length === 0 && waiting.length === series.length)
    lags = waiting.map(({ date }, at) => date - series[at].date);
  lags.sort((a, b) => a - b);
  const [shortest, longest] = [lags[0], lags[lags.length - 1]];
  if (lags.length < MIN_HABIT || longest - shortest > DAYS_OF_DRIFT * 2) return;
  const middle = Math.floor((shortest + longest) / 2);
  const reason = `Of this party's equal entries, only this one fits its habit of paying after about ${middle} days.`;
  const readings = waiting.flatMap((payment) => {
    const due = candidatesOf(payment).filter(({ date }) => Math.abs(payment.date - date - middle) <= DAYS_OF_DRIFT + 1);
    return due.length === 1 ? [{ debts: due, payments: [payment], reason }] : [];
  });
  board.placeUnrivalled(readings);
}
