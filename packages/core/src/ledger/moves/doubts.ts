import type { Books } from "../books.js";
import type { Entry } from "../entries.js";
import type { Legs, Move } from "./move.js";

/** The edit that makes two rows one move. */
export function pairingOf(
  { ids }: Pick<Books, "ids">,
  [out, arriving]: Legs,
): { transaction: string; pair_with: string } {
  return { transaction: ids.of(out), pair_with: ids.of(arriving) };
}

/** Moves whose other leg should be in the folder. It may be there under other words, and counted. */
export function halfTransfers({ kinds }: Pick<Books, "kinds">): [Entry, Move][] {
  return [...kinds.transfers].filter(
    ([, { reason }]) => reason === "card_payment" || reason === "names_account" || reason === "on_route",
  );
}
