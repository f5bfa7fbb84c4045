import type { Books } from "../../ledger/books.js";
import type { Finding } from "../../ledger/faults/finding.js";
import { perObject } from "../../values/lazy.js";
import { ALWAYS } from "../../values/spans.js";
import { nextStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import { openRegister } from "../match/register.js";
import { findRulings } from "../match/saved-decisions.js";
import { auditOf } from "./audit.js";

/** The ledger's audit, and after it the decisions on matches that no longer hold. */
export const findingsOf = perObject((books: Books): Finding[] => [
  ...auditOf(books),
  ...[...new Set(books.inputs.decisions.map((decision) => decision.books))]
    .flatMap((side) => findRulings(books, openRegister(books, side)).stale)
    .map(({ decision, why }): Finding => ({
      kind: "stale_setting",
      severity: "warning",
      message: `The decision ${quote(decision.id)} is not applied. ${why}`,
      step: nextStep("Put the export back, or remove the decision and decide again.", "match"),
      accounts: [],
      ...ALWAYS,
    })),
]);
