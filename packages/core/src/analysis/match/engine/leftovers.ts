import { DOUBTFUL, IN_PART } from "../clues/likeness.js";
import { LABELLED } from "../clues/references.js";
import { isNear } from "./amounts.js";
import { type Board, type Debt, isOpen, type Proposal } from "./board.js";
import { larger, MAX_LINES_FOR_GUESSES } from "./by-sums.js";
import { doubtsAbroad } from "./foreign.js";

const MAX_CANDIDATES = 4;

/** A line that is left may still pay one of the entries that it names or quotes, and nothing says which or whether. */
export function doubtTheRest(board: Board): void {
  const counts = new Map<number, number>();
  for (const { naming } of board.free()) counts.set(naming.parties[0], (counts.get(naming.parties[0]) ?? 0) + 1);
  for (const payment of board.free()) {
    const { level, parties } = payment.naming;

    // Sharing a word with a stranger adds nothing to an equal amount.
    const open = level < DOUBTFUL ? [] : board.openBefore(payment);
    const abroad = doubtsAbroad(board, payment);
    if (open.length + abroad.length + payment.citations.length === 0) continue;
    const quoted = payment.citations.filter(({ debt, strength }) => strength >= LABELLED && isOpen(debt));
    const close = open.filter(({ claim }) => isNear(payment.amount, claim.open));
    const isPlausible = level >= IN_PART && (counts.get(parties[0]) ?? 0) <= MAX_LINES_FOR_GUESSES;
    const readings = (debts: readonly Debt[], reason: string): Proposal[] =>
      debts.slice(0, MAX_CANDIDATES).map((debt) => ({ debts: [debt], payments: [payment], reason }));
    const byName =
      level < IN_PART
        ? readings(
            close.filter(({ claim }) => claim.open === payment.amount),
            "The amount fits, but the name only in part.",
          )
        : close.length > 0
          ? readings(close, "The name fits, and the amount nearly.")
          : readings(isPlausible ? larger(board, payment) : [], "The name fits, and the line could be a part payment.");
    const byNumber = readings(
      quoted.map(({ debt }) => debt).filter((debt) => !abroad.some(({ debts }) => debts.includes(debt))),
      "The line quotes this entry, but neither the name nor the amount confirms it.",
    );
    board.doubt([...byNumber, ...abroad, ...byName]);
  }
}
