import { groupBy } from "../../../values/collections.js";
import { SHORTENED } from "../clues/likeness.js";
import { LABELLED, LONG_NUMBER } from "../clues/references.js";
import { isNear, sameCurrency, subsetsAddingTo, total } from "./amounts.js";
import {
  type Board,
  claimsOf,
  DAYS_PAID_TWICE,
  type Debt,
  isOpen,
  latest,
  openOf,
  type Payment,
  type Proposal,
} from "./board.js";
import { firmlyCited, names } from "./citations.js";

const MAX_CANDIDATES = 4;

/** Places the lines on which reference and amount agree: alone, or together as instalments. */
export function placeAgreeing(board: Board): void {
  // Firm citations go first, so that a stray number never takes an entry from the line that names it properly.
  for (const payment of board.citing()) placeIfOwed(board, payment, firmlyCited(payment));
  const surelyCited = ({ citations, line }: Payment): Debt[] =>
    citations
      .filter(({ debt, isFirm, strength }) => (isFirm || strength >= LONG_NUMBER) && sameCurrency(debt, line))
      .map(({ debt }) => debt);
  for (const citedBy of [firmlyCited, surelyCited]) {
    const citingOne = board.citing().filter((payment) => claimsOf(citedBy(payment)).length === 1);
    for (const [claim, payments] of groupBy(citingOne, (payment) => citedBy(payment)[0].claim))
      if (payments.length > 1 && total(payments) === claim.open)
        board.place({ debts: claim.debts, payments, reason: "" });
  }
  for (const payment of board.citing()) {
    const cited = payment.citations.filter(({ debt }) => sameCurrency(debt, payment.line));
    const debts = cited.map(({ debt }) => debt);
    const isOwnParty = debts.some((debt) => names(payment, debt));
    if (debts.length === 0 || (!isOwnParty && equalAndOpen(board, payment).some((debt) => !debts.includes(debt))))
      continue;
    const isOneParty = debts.every(({ partyNumber }) => partyNumber === debts[0].partyNumber);
    if (isOneParty && placeIfOwed(board, payment, debts)) continue;
    const loose = cited.filter(({ isFirm }) => !isFirm);
    if (loose.length !== cited.length) continue;
    const equal = debts.filter((debt) => debt.claim.open === payment.amount && board.couldPay(debt, payment.line));
    if (equal.length === 1) placeIfOwed(board, payment, equal);
    const isLabelled = cited.length === 1 && cited[0].strength >= LABELLED && payment.naming.level < SHORTENED;
    if (payment.state === "free" && isLabelled && isNear(payment.amount, openOf(debts)))
      board.place({ debts, payments: [payment], reason: "" });
  }
}

function placeIfOwed(board: Board, payment: Payment, debts: readonly Debt[]): boolean {
  const isOwed = debts.length > 0 && openOf(debts) === payment.amount;
  if (isOwed) board.place({ debts, payments: [payment], reason: "" });
  return isOwed;
}

function equalAndOpen(board: Board, payment: Payment): Debt[] {
  return board.openBefore(payment).filter(({ claim }) => claim.open === payment.amount);
}

/** Places the lines whose reference is sure and whose amount differs, unless the amount points to another entry. */
export function placeDiffering(board: Board): void {
  const spokenFor = new Set(board.citing().flatMap(firmlyCited));
  const byAmount = groupBy(board.debts.filter(isOpen), ({ claim }) => claim.open);
  for (const payment of board.citing()) {
    const debts = firmlyCited(payment);
    if (debts.length === 0 || placeIfOwed(board, payment, debts)) continue;
    const claims = claimsOf(debts);
    const reading = (own: readonly Debt[], reason: string): Proposal => ({ debts: own, payments: [payment], reason });
    const isOther = (debt: Debt): boolean =>
      isOpen(debt) && !claims.includes(debt.claim) && board.couldPay(debt, payment.line);
    const isNamed = debts.some((debt) => names(payment, debt));
    const others = isNamed ? board.before(payment, isOther) : [];
    const owed = openOf(debts);
    const repeats = claims.some(({ payments }) => {
      const last = payments.at(-1);
      return last?.amount === payment.amount && Math.abs(payment.date - last.date) <= DAYS_PAID_TWICE;
    });
    // With no name to confirm the reference, it may be a slip for anybody's.
    const rivals = isNamed ? others : latest(byAmount.get(payment.amount) ?? [], payment.date, isOther);
    const equal = repeats ? [] : rivals.filter(({ claim }) => claim.open === payment.amount).slice(0, MAX_CANDIDATES);
    const readings = equal.map((debt) => reading([debt], "The amount fits this entry, but the line quotes another."));
    // The quoted entry was paid already, by another amount: the payer copied an old reference.
    if (isNamed && owed === 0n && equal.length === 1 && total(debts) !== payment.amount)
      board.placeUnrivalled(readings);
    else if (equal.length > 0)
      board.doubt([reading(debts, "The line quotes this entry, but its amount fits another."), ...readings]);
    else if (!repeats && !isNamed && payment.amount * 2n > owed * 3n)
      board.doubt([
        reading(debts, "The line quotes this entry, but does not name its party and is far more than is owed."),
      ]);
    else {
      // A bank cuts a long list of references short, and a payer takes off a credit note without saying so.
      const unquoted = others.filter((debt) => !spokenFor.has(debt) && debt.date <= payment.date);
      const rest = owed > 0n ? subsetsAddingTo(payment.amount - owed, unquoted, ({ claim }) => claim.open, 1) : [];
      const reason = "The quoted entries and others of the same party add up to the payment.";
      if (rest.length === 0) board.place(reading(debts, ""));
      else board.placeUnrivalled(rest.map((more) => reading([...debts, ...more], reason)));
    }
  }
}
