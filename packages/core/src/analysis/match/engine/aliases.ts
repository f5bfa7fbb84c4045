import { getOrAdd, groupBy } from "../../../values/collections.js";
import { IN_PART, SHORTENED, nameWordsOf } from "../clues/likeness.js";
import { LABELLED, LONG_NUMBER } from "../clues/references.js";
import { tokensOf } from "../clues/tokens.js";
import { isGoBetween } from "../../../words/invoice-words.js";
import { type Board, latest, type Payment } from "./board.js";
import { citationsOf } from "./citations.js";

/** Says that lines which call the other side `payer` have paid for a party. */
export interface Lesson {
  readonly payer: string;
  readonly party: number;
}

/**
 * Finds the party of lines that bear another name, such as a parent company's or an owner's. A name that has paid for
 * two parties is a go-between, such as a card processor, and stands for neither.
 */
export function learnAliases(board: Board, confirmed: readonly Lesson[]): void {
  const partiesOf = new Map<string, Set<number>>();
  const learn = ({ payer, party }: Lesson): void => void getOrAdd(partiesOf, payer, () => new Set()).add(party);
  confirmed.forEach(learn);
  for (const { claim, partyNumber } of board.debts)
    if (claim.debts[0].partyNumber === partyNumber && claim.payments.length > 0)
      for (const { payer } of claim.payments.slice(0, 12)) learn({ payer, party: partyNumber });
  // One number may be an entry's by chance, but not those of two entries of the same party.
  for (const [payer, payments] of groupBy(board.citing(), (payment) => payment.payer)) {
    const quoted = payments.flatMap(({ citations }) => citations.filter(({ strength }) => strength >= LONG_NUMBER));
    const debts = [...new Set(quoted.map(({ debt }) => debt))];
    if (board.ownReferences && new Set(debts.map(({ reference }) => reference)).size > 1)
      for (const { partyNumber } of debts) learn({ payer, party: partyNumber });
  }
  // A reference that no amount confirms teaches nothing, but it is enough to show a go-between.
  for (const { payer, citations } of board.citing())
    for (const { debt, strength } of citations) if (strength >= LABELLED) partiesOf.get(payer)?.add(debt.partyNumber);
  const noted = groupBy(
    board.debts.filter(({ note }) => note !== ""),
    ({ amount }) => amount,
  );

  for (const payment of board.free()) {
    const { payer, naming } = payment;
    if (naming.level >= SHORTENED && !naming.isOneWord) continue;
    const parties = [...(partiesOf.get(payer) ?? [])];
    // A name of one word is sure once the same payer is known to have paid for that party.
    if (naming.isOneWord && parties.length === 1 && naming.parties.includes(parties[0]))
      payment.naming = { ...naming, isOneWord: false };
    if (naming.level >= SHORTENED || payer.length < 4 || isGoBetween(payer)) continue;
    // Part of a name that several parties share stays open, whichever of them has used it before.
    if (naming.level === IN_PART && naming.parties.length > 1) continue;
    if (parties.length === 1) rename(board, payment, parties[0], "The same name has paid another entry of this party.");
    else if (payer.includes(" ") && naming.level < IN_PART) {
      const [debt, rival] = latest(noted.get(payment.amount) ?? [], payment.date, ({ note }) => mentions(note, payer));
      if (debt && !rival) rename(board, payment, debt.partyNumber, "The entry's note holds the name on the line.");
    }
  }
}

function rename(board: Board, payment: Payment, party: number, why: string): void {
  payment.naming = { parties: [party], level: SHORTENED };
  payment.alias = why;
  board.setCitations(payment, citationsOf(board, payment));
}

function mentions(note: string, payer: string): boolean {
  const words = nameWordsOf(tokensOf(note)).map(({ key }) => key);
  return ` ${words.join(" ")} `.includes(` ${payer} `);
}
