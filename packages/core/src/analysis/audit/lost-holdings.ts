import { holdingOn, positionsOf } from "../../ledger/balances/holdings.js";
import type { Books } from "../../ledger/books.js";
import { about, type Finding, rowText } from "../../ledger/faults/finding.js";
import { perObject } from "../../values/lazy.js";
import { userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";

const CAUSES = {
  split: "is a split, and exports differ on what its quantity means",
  no_money: "moves units and no money",
  no_quantity: "gives no quantity",
  oversold: "sells units that no export shows being bought",
};

export const lostHoldings = perObject(
  (books: Pick<Books, "entries" | "accounts" | "currencies" | "kinds" | "pockets">): Finding[] =>
    positionsOf(books).flatMap((position): Finding[] => {
      const { lost } = holdingOn(books, position, Infinity);
      if (!lost) return [];
      return [
        {
          kind: "holding",
          severity: "error",
          message: `${quote(position.symbol)} cannot be followed, so it has no cost or value: ${rowText(books, lost.entry)} ${CAUSES[lost.why]}.`,
          step: userStep(
            "Take that holding from the broker's statement. Where purchases are missing, an older export supplies them.",
          ),
          ...about(books, [lost.entry]),
          lastDay: Infinity,
        },
      ];
    }),
);
