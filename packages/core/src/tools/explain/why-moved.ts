import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import { accountText } from "../../ledger/faults/finding.js";
import { testimonyOf } from "../../ledger/moves/evidence.js";
import { NO_ACCOUNT } from "../../ledger/moves/mentions.js";
import type { Move, MoveReason } from "../../ledger/moves/move.js";
import { couldPair, nameOneParty } from "../../ledger/moves/pair-strength.js";
import { tieBetween } from "../../ledger/moves/ties.js";

const ALONE = " Its other leg was not found.";

const REASONS: Record<MoveReason, string> = {
  paired: "A transfer: its other leg is in the folder within days.",
  paired_by_user: "A transfer: an edit pairs it with its other leg.",
  paired_on_route: "A transfer: rows with these two wordings mirror each other again and again.",
  exchange: "An exchange between the user's own currencies.",
  funds_purchase: "A transfer: it pays for a purchase that a wallet lists, and that counts there.",
  converted: "A purchase in another currency counts once, on the row of the currency that paid for it.",
  pot: "A transfer: it is worded as money going to or from the user's own savings or a pot.",
  hold: "A hold or its release, which spends nothing.",
  wallet: "A transfer: it moves the user's own money into or out of the wallet.",
  broker: "A transfer: it is a deposit or withdrawal at a broker.",
  marked: `A transfer, because a rule, an edit or its export says so.${ALONE}`,
  card_payment: `A transfer: it is a payment arriving on a card.${ALONE}`,
  names_account: `A transfer: it names another of the user's accounts.${ALONE}`,
  names_broker: "A transfer: it goes to a broker and names nobody else. That broker has no export here.",
  names_holder: `A transfer: it names the holder and nobody else.${ALONE}`,
  on_route: "A transfer, as are all the rows that read like it. The other account's exports lack its days.",
};

/** The evidence for a move, in words. */
export function whyMoved(books: Pick<Books, "entries" | "accounts" | "kinds">, entry: Entry, move: Move): string {
  const { facts } = books.kinds;
  const { reason, partner, otherAccount } = move;
  const sentences = [REASONS[reason]];
  if (partner !== NO_ENTRY && reason !== "paired_by_user") {
    const tie = tieBetween(facts.stage, entry, partner);
    const [own, other] = [testimonyOf(facts, entry, partner).says, testimonyOf(facts, partner, entry).says];
    if (couldPair(facts.stage, entry, partner)) sentences.push("The amounts are opposite, stated fees aside.");
    if (tie) sentences.push(`The rows ${tie}.`);
    if (own) sentences.push(`This row ${own}.`);
    if (other) sentences.push(`The other ${other}.`);
    if (nameOneParty(facts, entry, partner)) sentences.push("Both carry the same name.");
  }
  if (otherAccount !== NO_ACCOUNT && otherAccount !== books.accounts.index[entry])
    sentences.push(`The other account is ${accountText(books, otherAccount)}.`);
  return sentences.join(" ");
}
