import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { type Explainer, type Explanation, inRef } from "../../query/explanation.js";
import { filterShape } from "../../query/filters.js";
import { badRef, type Figure } from "../../query/ref.js";
import { LEFT_OUT_REASONS, select, selectLeftOut } from "../../query/select.js";
import { explainBalances } from "../balances/explain-balances.js";
import { explainCashflow } from "../cashflow/explain-cashflow.js";
import { explainCheck } from "../check.js";
import { explainReconcile } from "../reconcile/reconcile.js";
import { explainRecurring } from "../recurring/explain-recurring.js";
import { explainMatch } from "../match/explain-match.js";
import { explainTotals } from "../totals/explain-totals.js";

/** How each tool's figures are worked out again. */
const EXPLAINERS = new Map<string, Explainer>([
  ["totals", explainTotals],
  ["cashflow", explainCashflow],
  ["check", explainCheck],
  ["balances", explainBalances],
  ["reconcile", explainReconcile],
  ["recurring", explainRecurring],
  ["match", explainMatch],
]);

export function explainFigure(books: Books, figure: Figure): Explanation {
  const reason = LEFT_OUT_REASONS.find((known) => known === figure.field);
  if (reason) {
    const filters = inRef(z.strictObject(filterShape), figure.query);
    const purpose = inRef(z.enum(["list", "sum"]), figure.group);
    const entries = selectLeftOut(books, filters, purpose, reason);
    return { value: String(entries.length), entries, selection: select(books, filters, purpose) };
  }
  const explainer = EXPLAINERS.get(figure.tool);
  if (!explainer) throw badRef("It names a tool that this release does not know.");
  return explainer(books, figure);
}
