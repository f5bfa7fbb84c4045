import { userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Books } from "../books.js";
import { about, type Finding, rowText } from "./finding.js";

export function splitMisfits(books: Pick<Books, "entries" | "accounts" | "currencies" | "misfits">): Finding[] {
  return books.misfits.map(({ entry, setBy, why }) => ({
    kind: "split_misfit",
    severity: "warning",
    message: `${rowText(books, entry)} is left whole, since the ${setBy.basis} ${quote(setBy.id)} does not fit it. ${why}`,
    step: userStep("Give that row a split of its own with an edit; an empty one keeps it whole.", "configure"),
    ...about(books, [entry]),
  }));
}
