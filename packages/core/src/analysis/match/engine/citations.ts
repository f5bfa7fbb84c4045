import { groupBy } from "../../../values/collections.js";
import { DOUBTFUL, IN_PART, SHORTENED } from "../clues/likeness.js";
import { LABELLED, LONG_NUMBER, type Mention, SURELY_LABELLED, WHOLE } from "../clues/references.js";
import { isNear, sameCurrency } from "./amounts.js";
import type { Board, Citation, Debt, Payment } from "./board.js";
import { settles } from "./settlement.js";
import type { Line } from "./types.js";

/** A deposit may quote an invoice that is dated later. */
const DAYS_PREPAID = 90;

type Clues = Pick<Payment, "line" | "naming" | "payer" | "mentions">;

/** The entries that a line's numbers stand for, given whom it names. */
export function citationsOf(board: Board, clues: Clues): Citation[] {
  const cited = clues.mentions.flatMap((mention) => cite(board, mention, clues));
  if (cited.length <= 1) return cited;
  return [...groupBy(cited, ({ debt }) => debt).values()].map((same) =>
    same.reduce((best, next) => (next.strength > best.strength ? next : best)),
  );
}

export function firmlyCited({ citations, line }: Payment): Debt[] {
  return citations.filter(({ isFirm, debt }) => isFirm && sameCurrency(debt, line)).map(({ debt }) => debt);
}

/** Whether the line quotes an invoice number that leads to none of its party's entries. */
export function quotesOther({ quotesAny, citations }: Payment): boolean {
  return quotesAny && !citations.some(({ isFirm }) => isFirm);
}

export function names({ naming }: Pick<Payment, "naming">, { partyNumber }: Debt): boolean {
  return naming.level >= DOUBTFUL && naming.parties.includes(partyNumber);
}

function cite(board: Board, { items, strength }: Mention<Debt>, clues: Clues): Citation[] {
  const { line, naming, payer } = clues;
  const possible = items.filter((debt) => line.date >= debt.date - DAYS_PREPAID && board.allows(debt, line));
  const named = possible.filter((debt) => names(clues, debt));
  if (named.length > 0) {
    const isFirm = strength >= (naming.level === DOUBTFUL ? LABELLED : LONG_NUMBER);
    return isFirm || naming.level >= IN_PART ? oneInvoice(named, line).map((debt) => ({ debt, strength, isFirm })) : [];
  }
  if (strength < LONG_NUMBER || (naming.level >= SHORTENED && (strength < WHOLE || !board.ownReferences))) return [];
  // Only we issue our references. A supplier's INV-1001 on a line to a stranger may be the stranger's own.
  const isFirm = strength >= SURELY_LABELLED && naming.level < IN_PART && (board.ownReferences || payer === "");
  const issued = possible.filter(
    (debt) => board.couldPay(debt, line) || (!sameCurrency(debt, line) && debt.date <= line.date),
  );
  return oneInvoice(issued, line).map((debt) => ({ debt, strength, isFirm }));
}

/** Rows with one party, date and reference are the lines of one invoice. Of several invoices the amount must choose. */
function oneInvoice(debts: readonly Debt[], line: Line): readonly Debt[] {
  if (debts.length <= 1) return debts;
  const invoices = [...groupBy(debts, (debt) => `${debt.partyNumber} ${debt.date} ${debt.reference}`).values()];
  if (invoices.length === 1) {
    const alone = debts.filter(({ amount }) => amount === line.amount);
    return alone.length === 1 ? alone : debts;
  }
  const fitting = invoices.filter(
    (rows) =>
      rows.length === 1 && (sameCurrency(rows[0], line) ? isNear(line.amount, rows[0].amount) : settles(rows, [line])),
  );
  return fitting.length === 1 ? fitting[0] : [];
}
