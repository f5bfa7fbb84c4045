// Lines in another currency than their entries. Their value is only ever near what is owed, so an amount proves less
// here than in the other passes. With no price it proves nothing, and the line stays a candidate.
import { groupBy } from "../../../values/collections.js";
import { IN_PART, SHORTENED } from "../clues/likeness.js";
import { LABELLED } from "../clues/references.js";
import { sameCurrency } from "./amounts.js";
import { type Board, claimsOf, DAYS_PAID_TWICE, type Debt, openOf, type Payment, type Proposal } from "./board.js";
import { MAX_LINES_FOR_GUESSES, surelyNamed } from "./by-sums.js";
import { names } from "./citations.js";
import { paidOn, settles } from "./settlement.js";

const MAX_CANDIDATES = 4;
/** With more entries open, one of them is within 3% of any amount. */
export const MAX_OPEN_FOR_NEAR = 6;

export const readingOf = (debts: readonly Debt[], payment: Payment, reason: string): Proposal => ({
  debts,
  payments: [payment],
  reason,
});

function citedAbroad({ citations, line }: Payment): Debt[] {
  return citations.filter(({ isFirm, debt }) => isFirm && !sameCurrency(debt, line)).map(({ debt }) => debt);
}

/** Whether these payments, with those that the debts have, settle them. */
export function wouldSettle(debts: readonly Debt[], payments: readonly Payment[]): boolean {
  const claims = claimsOf(debts);
  const lines = [...claims.flatMap((claim) => claim.payments), ...payments].map(({ line }) => line);
  return (
    debts.length > 0 &&
    settles(
      claims.flatMap((claim) => claim.debts),
      lines,
    )
  );
}

/** Places the lines on which reference and value agree: alone, or together as instalments. */
export function placeAgreeingAbroad(board: Board): void {
  if (!board.hasForeignPayments()) return;
  const cited = (payment: Payment): Debt[] =>
    payment.citations
      .filter(({ debt }) => !sameCurrency(debt, payment.line))
      .filter(
        ({ debt, isFirm, strength }) =>
          isFirm || names(payment, debt) || (strength >= LABELLED && payment.naming.level < IN_PART),
      )
      .map(({ debt }) => debt);
  const citing = (): Payment[] => board.citing().filter((payment) => cited(payment).length > 0);
  for (const payment of citing())
    if (wouldSettle(cited(payment), [payment])) board.place(readingOf(cited(payment), payment, ""));
  const citingOne = citing().filter((payment) => claimsOf(cited(payment)).length === 1);
  for (const [{ debts }, payments] of groupBy(citingOne, (payment) => cited(payment)[0].claim))
    if (wouldSettle(debts, payments)) board.place({ debts, payments, reason: "" });
}

/** Places the lines whose reference is sure and whose value differs, unless the value points to other entries. */
export function placeDifferingAbroad(board: Board): void {
  if (!board.hasForeignPayments()) return;
  const byParty = surelyNamed(board);
  for (const payment of board.citing()) {
    const debts = citedAbroad(payment);
    const worth = debts.length > 0 ? paidOn(debts, [payment.line]) : null;
    if (worth === null) continue;
    const claims = claimsOf(debts);
    const isPlain = wouldSettle(debts, [payment]) || debts.some((debt) => isRepeat(board, debt, payment));
    const others = board
      .openAbroad(payment)
      .filter(({ claim }) => !claims.includes(claim) && claim.payments.length === 0)
      .slice(0, MAX_OPEN_FOR_NEAR);
    const rivals = others.flatMap((other) => [[other], [...debts, other]]).filter((own) => wouldSettle(own, [payment]));
    const isTooMuch = !debts.some((debt) => names(payment, debt)) && worth * 2n > openOf(debts) * 3n;
    // Another line pays the entry in full, so this one has more likely copied an old reference.
    const isTaken = (byParty.get(debts[0].partyNumber) ?? [])
      .slice(0, MAX_LINES_FOR_GUESSES)
      .some(
        (other) =>
          other.state === "free" &&
          other.citations.length === 0 &&
          other.date >= debts[0].date &&
          other.date < payment.date &&
          wouldSettle(debts, [other]),
      );
    if (isPlain || (rivals.length === 0 && !isTooMuch && !isTaken)) board.place(readingOf(debts, payment, ""));
    else if (rivals.length === 1 && rivals[0].some(({ amount, date }) => amount < 0n && date >= debts[0].date))
      board.placeUnrivalled([
        readingOf(rivals[0], payment, "The quoted entry less a credit note comes to the payment."),
      ]);
    else
      board.doubt([
        readingOf(debts, payment, "The line quotes this entry, but its value does not confirm it."),
        ...rivals
          .slice(0, MAX_CANDIDATES)
          .map((own) => readingOf(own, payment, "The line's value fits, but it does not quote all of this.")),
      ]);
  }
}

export function isRepeat(board: Board, debt: Debt, { line, date }: Payment): boolean {
  const isLike = (other: Payment): boolean =>
    Math.abs(date - other.date) <= DAYS_PAID_TWICE && settles([debt], [other.line]);
  return debt.claim.payments.some(isLike) && settles([debt], [line]) && board.allows(debt, line);
}

/** The entries in other currencies that a line which is left over may pay. */
export function doubtsAbroad(board: Board, payment: Payment): Proposal[] {
  if (!board.hasForeignPayments()) return [];
  const cited = citedAbroad(payment);
  const named = cited.length === 0 && payment.naming.level >= SHORTENED ? board.openAbroad(payment) : [];
  const choices = cited.length > 0 ? [cited] : preferPrinted(board, payment, named).map((debt) => [debt]);
  return choices.slice(0, MAX_CANDIDATES).map((debts) => {
    const isValued = paidOn(debts, [payment.line]) !== null;
    const reason = isValued
      ? "The line is in another currency, and its value does not single this entry out."
      : "The currencies differ and there is no price, so the amounts cannot be compared.";
    return readingOf(debts, payment, reason);
  });
}

/** An entry's amount on the line says which entry is meant. It does not say how much of it was paid. */
export function preferPrinted({ scale }: Board, { line }: Payment, debts: readonly Debt[]): readonly Debt[] {
  if (debts.length < 2) return debts;
  const numbers = [
    ...line.text().matchAll(/(?<![\d.,])(\d{1,3}(?:[.,']\d{3}){1,5}|\d{1,18})[.,](\d\d)(?![\d.,]\d|\d)/g),
  ];
  const printed = numbers.map(([, whole, cents]) => BigInt(whole.replace(/\D/g, "") + cents) * 10n ** BigInt(scale));
  const meant = debts.filter(({ amount }) => printed.includes(amount * 100n));
  return meant.length > 0 ? meant : debts;
}
