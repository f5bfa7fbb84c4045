import { accountText } from "../../ledger/audit/finding.js";
import { lostHoldings } from "../../ledger/audit/lost-holdings.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { concerns, type Scope } from "../../query/scope.js";
import { type Caveat, faultCaveats, someOf } from "../../query/warnings.js";

/** `unknown` are the pockets with no balance on some day that is asked for. */
export function balanceCaveats(books: Books, scope: Scope, unknown: readonly Pocket[]): Caveat[] {
  const names = (pockets: readonly Pocket[]): string =>
    someOf([...new Set(pockets.map(({ account }) => accountText(books, account)))]);
  const never = unknown.filter(({ checkpoints }) => checkpoints.length === 0);
  const early = unknown.filter(({ checkpoints }) => checkpoints.length > 0);
  const caveats = faultCaveats(lostHoldings(books).filter(concerns(scope)));
  if (never.length > 0)
    caveats.push({
      code: "unknown_balance",
      message: `No export states a balance for ${names(never)}, so net worth leaves that out.`,
      next_step:
        "Ask the user for its balance on any one day, from a statement, and save it with configure: an accounts entry with opening_balance {date, amount}, as that day starts. A card's debt is negative.",
      incomplete: true,
    });
  if (early.length > 0)
    caveats.push({
      code: "unknown_balance",
      message: `The exports of ${names(early)} start after a day that was asked for, so net worth on that day leaves that out.`,
      next_step: "Ask for a later day, or ask the user for older exports.",
      incomplete: true,
    });
  return caveats;
}
