import { compareUnits } from "../../../values/decimal.js";
import { compareText } from "../../../values/text.js";
import { Parties, payerOf } from "../clues/parties.js";
import { tokensOf } from "../clues/tokens.js";
import { learnAliases } from "./aliases.js";
import { audit } from "./audit.js";
import { Board, type Claim, type Debt } from "./board.js";
import { placeEqual } from "./by-amount.js";
import { placeAgreeing, placeDiffering } from "./by-reference.js";
import { placeInexact, placeSums } from "./by-sums.js";
import { conclude } from "./conclude.js";
import { placeNamedAbroad } from "./foreign-by-name.js";
import { placeAgreeingAbroad, placeDifferingAbroad } from "./foreign.js";
import { doubtTheRest } from "./leftovers.js";
import { readLines } from "./read-lines.js";
import type { Item, Match, Problem } from "./types.js";

/** Pairs items with lines, from the strongest evidence to the weakest. `lines` are in the order of their dates. */
export function matchLines(problem: Problem): Match[] {
  const { items, lines, decided = [] } = problem;
  const parties = new Parties();
  const debts = items.toSorted(compareItems).map((item) => debtOf(item, parties));
  const board = new Board(debts, problem);
  const lessons = decided.flatMap((pairing) =>
    pairing.items
      .slice(0, 1)
      .flatMap(({ party }) =>
        pairing.lines.map((line) => ({ payer: payerOf(tokensOf(line.text())), party: parties.add(party) })),
      ),
  );
  readLines(board, parties, lines, lessons);

  placeAgreeing(board);
  placeAgreeingAbroad(board);
  learnAliases(board, lessons);
  // Lines that bear an alias now have a party, and so their references count.
  placeAgreeing(board);
  placeAgreeingAbroad(board);
  placeEqual(board);
  placeDiffering(board);
  placeDifferingAbroad(board);
  // Part payments have left remainders, which lines with no reference may equal.
  placeEqual(board);
  placeSums(board);
  placeInexact(board);
  placeNamedAbroad(board);
  audit(board);
  doubtTheRest(board);
  return conclude(board, lines);
}

/** By what the rows say and not by where they stand, so that sorting the books changes no match. */
export function compareItems(a: Item, b: Item): number {
  return (
    a.date - b.date ||
    compareText(a.reference, b.reference) ||
    compareText(a.party, b.party) ||
    compareUnits(a.amount, b.amount)
  );
}

function debtOf(item: Item, parties: Parties): Debt {
  const claim: Claim = { debts: [], payments: [], reasons: new Set(), open: item.amount };
  const debt = { item, partyNumber: parties.add(item.party), claim, ...item };
  claim.debts.push(debt);
  return debt;
}
