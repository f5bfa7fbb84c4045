// Each pass takes the best reading of one line. Here the results are looked at together, and one is taken back where
// another story would explain more.
import { groupBy } from "../../../values/collections.js";
import { SHORTENED } from "../clues/likeness.js";
import { subsetsAddingTo } from "./amounts.js";
import {
  type Board,
  type Claim,
  claimsOf,
  DAYS_EARLY,
  DAYS_PAID_TWICE,
  type Debt,
  linesOf,
  type Payment,
} from "./board.js";
import { names } from "./citations.js";
import { isQuoted } from "./evidence.js";
import { outcomeOf } from "./outcome.js";
import { settles } from "./settlement.js";

const MAX_SERIES = 200;
const MAX_UNPAID = 6;

/** A payment that may be for `other`, so that `debt` is unpaid or paid by `rival`. */
interface Suspect {
  readonly debt: Debt;
  readonly payment: Payment;
  readonly other: Debt;
  readonly rival?: Payment;
}

export function audit(board: Board): void {
  // A line that names nobody for sure could be any party's.
  const ANYONE = -1;
  const allSeries = groupBy(board.debts, ({ partyNumber, amount }) => `${partyNumber} ${amount}`);
  const repeated = [...allSeries].filter(([, { length }]) => length >= 2 && length <= MAX_SERIES);
  const amounts = new Set(repeated.map(([, [{ amount }]]) => amount));
  const loose = groupBy(
    board.payments.filter(({ state, amount }) => state !== "placed" && amounts.has(amount)),
    ({ naming, amount }) => `${naming.level >= SHORTENED ? naming.parties[0] : ANYONE} ${amount}`,
  );
  for (const [key, series] of repeated) {
    const lines = [key, `${ANYONE} ${series[0].amount}`].flatMap((own) => loose.get(own)?.slice(0, MAX_SERIES) ?? []);
    auditSeries(board, series, lines);
  }
  for (const [debt, twin] of allSeries.values()) if (!twin) auditAmountOnly(board, debt);
  for (const claim of claimsOf(board.debts))
    if (isPatchwork(claim))
      takeBack(board, claim, "These lines point to the entry, but together they make no sense of it.");
}

/** Among a party's equal entries a wrong reference looks right, and shows only in what it leaves over. */
function auditSeries(board: Board, series: readonly Debt[], loose: readonly Payment[]): void {
  const unpaid = series.filter(({ claim }) => claim.payments.length === 0);
  const suspects = series.flatMap((debt): Suspect[] => {
    const { debts, payments } = debt.claim;
    if (debts.length > 1 || payments.length === 0 || payments.some(({ amount }) => amount !== debt.amount)) return [];
    const [first, last] = [payments[0], payments[payments.length - 1]];
    const payment = first.date > last.date ? first : last;
    const skipped = unpaid.findLast(({ date }) => date <= payment.date);
    // It pays ahead, or pays again weeks later, while another entry waits.
    if (skipped && (payment.date < debt.date - DAYS_EARLY || Math.abs(last.date - first.date) > DAYS_PAID_TWICE))
      return [{ debt, payment, other: skipped }];
    // A line is left with no entry and a later entry with no line. Both are placed if the pairs between move up by one.
    const next = series.find(({ date }) => date > debt.date && date <= payment.date);
    const rival = loose.findLast(
      (line) =>
        line.date <= payment.date && line.date >= series[0].date && (names(line, debt) || line.date >= debt.date),
    );
    const waiting = rival && unpaid.some(({ date }) => date > Math.max(rival.date, debt.date));
    return next && waiting ? [{ debt, payment, other: next, rival }] : [];
  });
  const reason = "The party has several entries of this amount, and another order would leave less unexplained.";
  for (const { debt } of suspects) takeBack(board, debt.claim, reason);
  for (const { debt, payment, other, rival } of suspects) {
    if (board.allows(other, payment.line)) board.doubt([{ debts: [other], payments: [payment], reason }]);
    if (rival && board.couldPay(debt, rival.line)) board.doubt([{ debts: [debt], payments: [rival], reason }]);
  }
}

/** A line of 300 with no reference pays the entry of 300 no more surely than the unpaid two of 100 and 200. */
function auditAmountOnly(board: Board, { claim }: Debt): void {
  const { debts, payments, open } = claim;
  if (debts.length > 1 || payments.length !== 1 || open !== 0n || isQuoted(claim)) return;
  const [payment] = payments;
  const unpaid = board
    .openBefore(payment)
    .filter((debt) => debt.claim.payments.length === 0 && debt.date <= payment.date);
  const pairs = subsetsAddingTo(payment.amount, unpaid.slice(0, MAX_UNPAID), ({ amount }) => amount, 2);
  if (pairs.length === 0) return;
  takeBack(board, claim, "The party and the amount fit, as they do other entries together.");
  const reason = "These entries of the party add up to the payment.";
  board.doubt(pairs.map((own) => ({ debts: own, payments: [payment], reason })));
}

/** Several lines that overpay, and are no repeat, were more likely meant for different entries. */
function isPatchwork(claim: Claim): boolean {
  const { debts, payments, open } = claim;
  if (payments.length < 2 || open >= 0n || settles(debts, linesOf(claim))) return false;
  const isPlain = (payment: Payment): boolean =>
    payment.citations.some(({ debt, isFirm }) => isFirm && debt.claim === claim && names(payment, debt));
  const outcome = outcomeOf(debts, linesOf(claim), isQuoted(claim));
  return outcome !== "duplicate" && !payments.every(isPlain);
}

function takeBack(board: Board, { debts, payments }: Claim, reason: string): void {
  board.reopen(debts);
  board.doubt(payments.map((payment) => ({ debts, payments: [payment], reason })));
}
