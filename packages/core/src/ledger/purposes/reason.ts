import { quote } from "../../values/text.js";
import { COST_OF_MOVE, type Placing } from "./placing.js";

/** Which brand, code, word, rule or edit decided the purposes of a row's parts. */
export function purposeReason(placings: readonly (Placing | null)[]): string | null {
  return [...new Set(placings.flatMap((placing) => (placing ? reasonOf(placing) : [])))].join(" ") || null;
}

function reasonOf(placing: Placing): string {
  if (placing === COST_OF_MOVE) return "It is the cost of a move between the user's own accounts.";
  const evidence = quote(placing.evidence);
  switch (placing.basis) {
    case "edit":
    case "rule":
      return `The ${placing.basis} ${evidence} sets its ${placing.isByCategory ? "category" : "purpose"}.`;
    case "learned":
      return `Learned from ${evidence}, which places another transaction of this payee.`;
    case "code":
      return `Its merchant category code is ${placing.evidence}.`;
    case "brand":
      return `The brand is ${evidence}.`;
    case "category":
      return `The bank's category is ${evidence}.`;
    case "words":
      return `Its text has ${evidence}.`;
  }
}
