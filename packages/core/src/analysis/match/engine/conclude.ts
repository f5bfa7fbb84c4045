import { getOrAdd, groupBy } from "../../../values/collections.js";
import { SHORTENED } from "../clues/likeness.js";
import { type Board, claimsOf, type Debt, isOpen, latest, type Payment, type Proposal } from "./board.js";
import { evidenceOf, isQuoted } from "./evidence.js";
import { outcomeOf } from "./outcome.js";
import type { Line, Match, Pairing } from "./types.js";

const MAX_HINTS = 3;
const NOTHING: readonly never[] = [];
const UNEXPLAINED = ["No entry is tied to it by a reference, or by name and amount."];

/** Reads the matches off the board. Each item is in exactly one; each line is in one, or a candidate in one. */
export function conclude(board: Board, lines: readonly Line[]): Match[] {
  const matches: Match[] = [];
  for (const claim of claimsOf(board.debts)) {
    const { debts, payments } = claim;
    const items = debts.map(({ item }) => item);
    const paying = payments.map(({ line }) => line);
    const settled = { items, lines: paying, candidates: NOTHING };
    if (payments.length > 0)
      matches.push({ ...settled, outcome: outcomeOf(items, paying, isQuoted(claim)), evidence: evidenceOf(claim) });
    else if (board.isDoubted(debts[0])) continue;
    else if (claim.open === 0n) matches.push({ ...settled, outcome: "exact", evidence: ["Nothing is owed."] });
    else matches.push({ ...settled, outcome: "unpaid", evidence: ["No bank line is tied to it."] });
  }
  for (const readings of tangles(board.doubts)) {
    const unpaid = readings.flatMap(({ debts }) => debts).filter(({ claim }) => claim.payments.length === 0);
    matches.push({
      items: [...new Set(unpaid)].map(({ item }) => item),
      lines: NOTHING,
      outcome: "ambiguous",
      evidence: ["The files do not settle which of the candidates is right, if any."],
      candidates: readings.map(pairingOf),
    });
  }

  const openByAmount = groupBy(board.debts.filter(isOpen), ({ claim }) => claim.open);
  const hints = (payment: Payment): Pairing[] => hintsFor(board, payment, openByAmount.get(payment.amount) ?? []);
  // The payments are some of the lines, in the same order.
  let next = 0;
  for (const line of lines) {
    const payment = board.payments.at(next)?.line === line ? board.payments[next++] : undefined;
    if (payment && payment.state !== "free") continue;
    matches.push(new UnknownLine(line, payment, hints));
  }
  return matches;
}

/** There may be a million, of which a page is shown, so each holds little and its hints are looked for on demand. */
class UnknownLine implements Match {
  private readonly line: Line;
  private readonly payment: Payment | undefined;
  private readonly hints: (payment: Payment) => Pairing[];

  constructor(line: Line, payment: Payment | undefined, hints: (payment: Payment) => Pairing[]) {
    this.line = line;
    this.payment = payment;
    this.hints = hints;
  }

  get outcome(): "unknown" {
    return "unknown";
  }

  get items(): readonly never[] {
    return NOTHING;
  }

  get lines(): readonly Line[] {
    return [this.line];
  }

  get evidence(): readonly string[] {
    return UNEXPLAINED;
  }

  get candidates(): readonly Pairing[] {
    return this.payment ? this.hints(this.payment) : NOTHING;
  }
}

function pairingOf({ debts, payments, reason }: Proposal): Pairing {
  return { items: debts.map(({ item }) => item), lines: payments.map(({ line }) => line), evidence: [reason] };
}

/** Too little for a match, and worth a look by someone who knows the payer. */
function hintsFor(board: Board, payment: Payment, equal: readonly Debt[]): Pairing[] {
  const hint = (debt: Debt, reason: string): Pairing => pairingOf({ debts: [debt], payments: [payment], reason });
  const cited = payment.citations.map(({ debt }) => debt).filter(isOpen);
  const { level, parties } = payment.naming;
  const isNamed = level >= SHORTENED;
  const isSettledAlike = ({ amount, claim }: Debt): boolean => amount === payment.amount && claim.payments.length > 0;
  const repeated = isNamed
    ? board.before(payment, (debt) => isSettledAlike(debt) && board.couldPay(debt, payment.line))
    : [];
  const owing = isNamed
    ? board.openBefore(payment).filter((debt) => !cited.includes(debt) && debt.claim.open !== payment.amount)
    : [];
  return [
    ...repeated.slice(0, 1).map((debt) => hint(debt, "The party and the amount fit, but the entry was paid already.")),
    ...owing.slice(0, 1).map((debt) => hint(debt, "Only the name fits.")),
    ...cited.map((debt) => hint(debt, "Only a number on the line fits.")),
    ...latest(equal, payment.date, (debt) => board.couldPay(debt, payment.line) && !cited.includes(debt)).map((debt) =>
      hint(
        debt,
        parties.includes(debt.partyNumber) ? "The amount fits, and one word of the name." : "Only the amount fits.",
      ),
    ),
  ].slice(0, MAX_HINTS);
}

/** Groups readings that share a row, directly or through others: choosing one changes what the others can be. */
function tangles(readings: readonly Proposal[]): Proposal[][] {
  const rowsOf = ({ debts, payments }: Proposal): object[] => [...debts, ...payments];
  const byRow = new Map<object, Proposal[]>();
  for (const reading of readings) for (const row of rowsOf(reading)) getOrAdd(byRow, row, () => []).push(reading);
  const seen = new Set<Proposal>();
  const groups: Proposal[][] = [];
  for (const first of readings) {
    if (seen.has(first)) continue;
    const group = new Set([first]);
    for (const reading of group)
      for (const row of rowsOf(reading)) {
        for (const neighbour of byRow.get(row) ?? []) group.add(neighbour);
        byRow.delete(row);
      }
    for (const reading of group) seen.add(reading);
    groups.push([...group]);
  }
  return groups;
}
