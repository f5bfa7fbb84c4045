import { lostHoldings } from "../../analysis/audit/lost-holdings.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { accountText } from "../../ledger/faults/finding.js";
import { concerns, type Scope } from "../../query/scope.js";
import { faultCaveats, someOf } from "../../query/warnings.js";
import { nextStep, userStep } from "../../values/step.js";
import type { Caveat } from "../../values/warning.js";

/** `unknown` are the pockets with no balance on some day that is asked for. */
export function balanceCaveats(
  books: Pick<Books, "entries" | "accounts" | "currencies" | "kinds" | "pockets">,
  scope: Scope,
  unknown: readonly Pocket[],
): Caveat[] {
  const names = (pockets: readonly Pocket[]): string =>
    someOf([...new Set(pockets.map(({ account }) => accountText(books, account)))]);
  const never = unknown.filter(({ checkpoints }) => checkpoints.length === 0);
  const early = unknown.filter(({ checkpoints }) => checkpoints.length > 0);
  const caveats = faultCaveats(lostHoldings(books).filter(concerns(scope)));
  if (never.length > 0)
    caveats.push({
      code: "unknown_balance",
      message: `No export states a balance for ${names(never)}, so net worth leaves that out.`,
      step: userStep(
        "Take its balance on any one day from a statement, and save an accounts entry with opening_balance {date, amount}, as that day starts. A card's debt is negative.",
        "configure",
      ),
      incomplete: true,
    });
  if (early.length > 0)
    caveats.push({
      code: "unknown_balance",
      message: `The exports of ${names(early)} start after a day that was asked for, so net worth on that day leaves that out.`,
      step: nextStep("Ask for a later day, or add older exports."),
      incomplete: true,
    });
  return caveats;
}
