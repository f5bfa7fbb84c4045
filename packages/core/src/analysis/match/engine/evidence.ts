import { plural, quote } from "../../../values/text.js";
import { IN_FULL, SHORTENED } from "../clues/likeness.js";
import { WHOLE } from "../clues/references.js";
import { explainsShortfall } from "../../../words/invoice-words.js";
import { total } from "./amounts.js";
import type { Claim, Debt, Payment } from "./board.js";
import { daysPaidLate } from "./outcome.js";
import { foreignLines, paidOn, settles } from "./settlement.js";
import type { Line } from "./types.js";

export function isQuoted({ payments, debts }: Claim): boolean {
  return payments.some(({ citations }) => citations.some(({ debt }) => debt.claim === debts[0].claim));
}

/** What ties a claim's payments to its debts, in words. */
export function evidenceOf(claim: Claim): string[] {
  const { debts, payments, reasons } = claim;
  const parties = new Set(debts.map(({ partyNumber }) => partyNumber));
  const lines = payments.map(({ line }) => line);
  const facts = new Set([
    ...payments.map((payment) => referenceEvidence(payment, claim)),
    ...payments.map((payment) => nameEvidence(payment, parties)),
    ...amountEvidence(debts, lines),
    ...reasons,
  ]);
  const reason = debts.find(({ note }) => claim.open > 0n && explainsShortfall(note));
  if (reason) facts.add(`The entry's note says ${quote(reason.note)}.`);
  const late = daysPaidLate(debts, lines);
  if (late) facts.add(`Paid ${plural(late, "day")} after it was due.`);
  return [...facts];
}

function referenceEvidence({ citations }: Payment, claim: Claim): string {
  const own = citations.filter(({ debt }) => debt.claim === claim);
  if (own.length === 0) return "A line does not quote the reference.";
  return own.every(({ strength }) => strength === WHOLE)
    ? "A line quotes the reference."
    : "A line quotes the number of the reference.";
}

function nameEvidence({ naming, alias }: Payment, parties: ReadonlySet<number>): string {
  if (!naming.parties.some((party) => parties.has(party))) return "A line does not name the party.";
  if (alias !== null) return alias;
  if (naming.level === IN_FULL) return "A line names the party.";
  return naming.level === SHORTENED ? "A line names the party in short." : "A line holds part of the party's name.";
}

function amountEvidence(debts: readonly Debt[], lines: readonly Line[]): string[] {
  const [owed, paid] = [total(debts), paidOn(debts, lines)];
  if (paid === null) return [];
  const isForeign = foreignLines(debts, lines).length > 0;
  const valued = isForeign ? ["A line is in another currency, and is valued at the user's price of its day."] : [];
  if (paid === owed)
    return [...valued, debts.length + lines.length > 2 ? "The amounts add up." : "The amounts are equal."];
  if (settles(debts, lines)) return [...valued, `The amounts differ by ${isForeign ? "at most 3%" : "under 1%"}.`];
  return [...valued, paid < owed ? "Less was paid than owed." : "More was paid than owed."];
}
