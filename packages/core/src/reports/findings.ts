import { auditOf } from "../ledger/audit/audit.js";
import type { Finding } from "../ledger/audit/finding.js";
import type { Books } from "../ledger/books.js";
import { ALWAYS } from "../ledger/spans.js";
import { perObject } from "../values/lazy.js";
import { quote } from "../values/text.js";
import { openRegister } from "./match/register.js";
import { findRulings } from "./match/saved-decisions.js";

/** The ledger's audit, and after it the decisions on matches that no longer hold. */
export const findingsOf = perObject((books: Books): Finding[] => [
  ...auditOf(books),
  ...[...new Set(books.decisions.map((decision) => decision.books))]
    .flatMap((side) => findRulings(books, openRegister(books, side)).stale)
    .map(({ decision, why }): Finding => ({
      kind: "stale_setting",
      severity: "warning",
      message: `The decision ${quote(decision.id)} is not applied. ${why}`,
      nextStep: "Put the export back, or remove the decision with configure and decide again with match.",
      accounts: [],
      ...ALWAYS,
    })),
]);
