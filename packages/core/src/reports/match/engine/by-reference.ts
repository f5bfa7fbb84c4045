import { groupBy } from "../../../values/collections.js";
import { SHORTENED } from "../clues/likeness.js";
import { LABELLED } from "../clues/references.js";
import { isNear, sameCurrency, subsetsAddingTo, total } from "./amounts.js";
import { type Board, claimsOf, type Debt, openOf, type Payment, type Reading } from "./board.js";

/** A second payment this soon is a slip. A month later it may be next month's, sent with the old reference. */
const DAYS_PAID_TWICE = 10;

export function firmlyCited({ citations, line }: Payment): Debt[] {
  return citations.filter(({ isFirm, debt }) => isFirm && sameCurrency(debt, line)).map(({ debt }) => debt);
}

/** Places the lines on which reference and amount agree: alone, or together as instalments. */
export function placeAgreeing(board: Board): void {
  // Firm citations go first, so that a stray number never takes an entry from the line that names it properly.
  for (const payment of board.free()) placeIfOwed(board, payment, firmlyCited(payment));
  const citingOne = board.free().filter((payment) => claimsOf(firmlyCited(payment)).length === 1);
  for (const [claim, payments] of groupBy(citingOne, (payment) => firmlyCited(payment)[0].claim))
    if (total(payments) === claim.open) board.place({ debts: claim.debts, payments, reason: "" });
  for (const payment of board.free()) {
    const cited = payment.citations.filter(({ debt }) => sameCurrency(debt, payment.line));
    const debts = cited.map(({ debt }) => debt);
    const isOwnParty = debts.some(({ partyNumber }) => payment.naming.parties.includes(partyNumber));
    if (debts.length === 0 || (!isOwnParty && equalAndOpen(board, payment).length > 0)) continue;
    if (placeIfOwed(board, payment, debts)) continue;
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
  for (const payment of board.free()) {
    const debts = firmlyCited(payment);
    if (debts.length === 0 || placeIfOwed(board, payment, debts)) continue;
    const claims = claimsOf(debts);
    const asQuoted: Reading = { debts, payments: [payment], reason: "" };
    const others = board.openBefore(payment).filter(({ claim }) => !claims.includes(claim));
    const owed = openOf(debts);
    const repeats = claims.some(({ payments }) => {
      const last = payments.at(-1);
      return last?.amount === payment.amount && Math.abs(payment.date - last.date) <= DAYS_PAID_TWICE;
    });
    const equal =
      repeats || isNear(payment.amount, owed) ? [] : others.filter(({ claim }) => claim.open === payment.amount);
    if (equal.length > 0) {
      const byAmount = equal.slice(0, 4).map((debt) => ({
        debts: [debt],
        payments: [payment],
        reason: "The party and the amount fit this entry, but the line quotes another.",
      }));
      // The quoted entry was paid already, by another amount: the payer copied an old reference.
      if (owed === 0n && equal.length === 1 && total(debts) !== payment.amount) board.placeUnrivalled(byAmount);
      else
        board.doubt([{ ...asQuoted, reason: "The line quotes this entry, but its amount fits another." }, ...byAmount]);
      continue;
    }
    // A bank cuts a long list of references short, and a payer takes off a credit note without saying so.
    const rest = owed > 0n ? subsetsAddingTo(payment.amount - owed, others, ({ claim }) => claim.open, 1) : [];
    const reason = "The quoted entries and others of the same party add up to the payment.";
    if (rest.length === 0) board.place(asQuoted);
    else board.placeUnrivalled(rest.map((more) => ({ debts: [...debts, ...more], payments: [payment], reason })));
  }
}

/** No rate is assumed, so a line in another currency is a candidate, unless it prints the entry's own amount. */
export function placeForeign(board: Board, scale: number): void {
  for (const payment of board.free()) {
    const isUnpaidAbroad = (debt: Debt): boolean =>
      !sameCurrency(debt, payment.line) && debt.claim.payments.length === 0 && board.allows(debt, payment.line);
    const cited = payment.citations
      .filter(({ isFirm, debt }) => isFirm && isUnpaidAbroad(debt))
      .map(({ debt }) => debt);
    const named = payment.naming.level >= SHORTENED ? board.before(payment, isUnpaidAbroad).map((debt) => [debt]) : [];
    const choices = cited.length > 0 ? [cited] : named;
    const printed = choices.filter((debts) => printsAmount(payment.line.text(), total(debts), scale));
    const reading = (debts: readonly Debt[], reason: string): Reading => ({ debts, payments: [payment], reason });
    if (printed.length === 1)
      board.placeUnrivalled([reading(printed[0], "The line is in another currency, and prints the entry's amount.")]);
    else
      board.doubt(
        choices.slice(0, 4).map((debts) => reading(debts, "The currencies differ, so the amounts cannot be compared.")),
      );
  }
}

function printsAmount(text: string, units: bigint, scale: number): boolean {
  return [...text.matchAll(/(?<![\d.,])(\d{1,3}(?:[.,']\d{3}){1,5}|\d{1,18})[.,](\d\d)(?![\d.,]\d|\d)/g)].some(
    ([, whole, cents]) => BigInt(whole.replace(/\D/g, "") + cents) * 10n ** BigInt(scale) === units * 100n,
  );
}
