import { lostAccounts, spendingUnder } from "../../analysis/budgets/standing.js";
import type { Books } from "../../ledger/books.js";
import { someOf } from "../../query/warnings.js";
import type { Budget } from "../../saved/settings.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import { nextStep, userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import type { BudgetPeriod } from "./budget-period.js";

export function budgetCaveats(books: Books, period: BudgetPeriod | undefined): Caveat[] {
  const saved = books.inputs.settings.budgets ?? [];
  const lost = saved.filter((budget) => lostAccounts(books, budget).length > 0);
  const shown = new Set(period?.standings.map(({ budget }) => budget));
  const later = saved.filter((budget) => period && !shown.has(budget) && !lost.includes(budget));
  const idle = (period?.standings ?? [])
    .filter(({ postings, budget }) => postings.length === 0 && spendingUnder(books, budget).length === 0)
    .map(({ budget }) => budget);
  const isUnsure = saved.length > 0 && books.pockets.some(({ currency }) => isUnknownCurrency(currency));
  const about = (budgets: readonly Budget[], caveat: (names: string) => Caveat): Caveat[] =>
    budgets.length > 0 ? [caveat(someOf(budgets.map(({ name }) => quote(name))))] : [];
  return [
    ...about(lost, (names) => ({
      code: "stale_setting",
      message: `Left out, for naming an account that is not in the folder: ${names}.`,
      step: userStep("Put the export back, or save the budget with the account's present name.", "configure"),
      incomplete: true,
    })),
    ...about(isUnsure ? saved : [], (names) => ({
      code: "unknown_currency",
      message: `Spending in an account with no known currency does not count toward ${names}.`,
      step: userStep(
        "Say which currency it is: as currency for the whole folder, or in an accounts entry.",
        "configure",
      ),
      incomplete: true,
    })),
    ...about(idle, (names) => ({
      code: "unknown_name",
      message: `No spending on any day meets the conditions and currency of ${names}.`,
      step: nextStep("Compare the budget's when with the names in use.", "overview", { list: "settings" }),
    })),
    ...about(later, (names) => ({
      code: "budget_not_started",
      message: `Left out, for starting after this period: ${names}.`,
      step: nextStep("Ask for a later period, or save the budget with an earlier from."),
    })),
  ];
}
