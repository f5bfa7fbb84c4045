import type { Books } from "../../ledger/books.js";
import { filtersOf } from "../../query/filters.js";
import { latestDay, mainCurrency } from "../../query/folder-defaults.js";
import { type Budget, budgetSchema } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { periodKey, periodOf } from "../../values/periods.js";
import { sha256 } from "../../values/sha256.js";
import { fold, quote } from "../../values/text.js";
import type { ConfigureArgs } from "./schema.js";

/** Fixes what was left open, so that later exports do not change what a saved budget means. */
export function settledBudget(
  books: Pick<Books, "inputs" | "entries" | "repeats" | "pockets">,
  given: NonNullable<ConfigureArgs["budgets"]>[number],
  { currency: ofFolder }: Pick<ConfigureArgs, "currency">,
): Budget {
  const namesake = books.inputs.settings.budgets?.find(({ id, name }) =>
    given.id === undefined ? fold(name) === fold(given.name) : id === given.id,
  );
  const currency = given.currency ?? namesake?.currency ?? mainCurrency(books) ?? ofFolder ?? null;
  if (currency === null)
    throw invalidArgument(
      `The budget ${quote(given.name)} needs a currency, and the folder has none.`,
      "Save the folder's currency first.",
    );
  // Limits the size of the filters, as any query does.
  filtersOf(given.when ?? {});
  const latest = latestDay(books);
  const now = latest === undefined ? undefined : periodKey(given.period, periodOf(given.period, latest));
  const from = given.from ?? (given.rollover ? (namesake?.from ?? now) : undefined);
  if (given.rollover && from === undefined)
    throw invalidArgument("A budget with rollover needs from, while the folder has no rows.");
  const id = given.id ?? namesake?.id ?? `budget-${sha256(fold(given.name)).slice(0, 8)}`;
  return budgetSchema.parse({ ...given, id, currency, from });
}
