import { misquotes } from "../clues/references.js";
import { tokensOf } from "../clues/tokens.js";

import type { Board, Debt, Payment } from "./board.js";
import { isTimely, surelyNamed } from "./by-sums.js";
import { quotesOther } from "./citations.js";
import { isRepeat, MAX_OPEN_FOR_NEAR, preferPrinted, readingOf, wouldSettle } from "./foreign.js";
import { paidOn } from "./settlement.js";

/** Later than this, a value that is only near is more likely chance. */
const MAX_DAYS_LATE = 90;

/** Places the foreign lines with no reference that are worth about what is open on one entry, or repeat a payment. */
export function placeNamedAbroad(board: Board): void {
  if (!board.hasForeignPayments()) return;
  const named = (): Payment[] => [...surelyNamed(board).values()].flat();
  const fits = named().flatMap((payment) => {
    const open = board.openAbroad(payment).filter(({ date }) => date <= payment.date);
    const near = open.length > MAX_OPEN_FOR_NEAR ? [] : open.filter((debt) => couldBeMeant(debt, payment));
    return preferPrinted(board, payment, near).map((debt) => ({ debt, payment, open }));
  });
  const spokenFor = new Set(fits.map(({ debt }) => debt));
  board.placeUnrivalled(
    fits.flatMap(({ debt, payment, open }) => {
      // It could as well be a part of an entry that nothing else pays, or pay two together.
      const unexplained = open.filter((other) => !spokenFor.has(other) && isTimely(other, payment));
      const couldBePart = unexplained.some((other) => other.claim.open > (paidOn([other], [payment.line]) ?? 0n));
      const couldBeSum = unexplained.some((one) =>
        open.some((other) => other !== one && other !== debt && wouldSettle([one, other], [payment])),
      );
      return couldBePart || couldBeSum ? [] : [readingOf([debt], payment, "")];
    }),
  );

  const reason = "The party paid about the same amount twice within days, and has no other entry open.";
  board.placeUnrivalled(
    named().flatMap((payment) => {
      const repeated = board.abroadBefore(payment, (debt) => isRepeat(board, debt, payment));
      const isAlone = repeated.length > 0 && !quotesOther(payment) && board.openAbroad(payment).length === 0;
      return isAlone ? repeated.map((debt) => readingOf([debt], payment, reason)) : [];
    }),
  );
}

function couldBeMeant(debt: Debt, payment: Payment): boolean {
  if (payment.date > (debt.due ?? debt.date) + MAX_DAYS_LATE || !wouldSettle([debt], [payment])) return false;
  return !quotesOther(payment) || misquotes(tokensOf(payment.line.text()), debt.reference);
}
