import { fromMinorUnits } from "../../analysis/forecast/history.js";
import type { Books } from "../../ledger/books.js";
import { type Explanation, inRef, type Term } from "../../query/explanation.js";
import type { Figure } from "../../query/ref.js";
import { select } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { type Decimal, multiply, parseDecimal, whole } from "../../values/decimal.js";
import { plural, quote } from "../../values/text.js";
import { budgetPeriod, unbudgetedIn } from "./budget-period.js";
import { budgetFieldSchema, budgetInput } from "./schema.js";

export function explainBudget(books: Books, figure: Figure): Explanation {
  const period = budgetPeriod(books, inRef(budgetInput, figure.query));
  const field = inRef(budgetFieldSchema, figure.field);
  if (!period) return { value: null, postings: [], selection: select(books, {}, "sum") };
  const { selection } = period;
  if (field === "unbudgeted") {
    const rest = unbudgetedIn(books, period);
    const valuation = new Valuation(books, rest, undefined);
    const postings = valuation.inCurrency(rest, figure.currency);
    return { value: valuation.format(valuation.sum(postings), figure.currency ?? ""), postings, selection };
  }
  const standing = period.standings.find(({ budget }) => budget.id === figure.group);
  if (!standing) return { value: null, postings: [], selection };
  const { budget, earlier, postings, rest } = standing;
  const { currency } = budget;
  const term = (what: string, amount: Decimal): Term => ({ what, amount: formatMoney(amount, currency), currency });
  const allowance = (periods: number, firstDay: Day): Term[] =>
    periods === 0
      ? []
      : [
          term(
            `${quote(budget.name)}: ${budget.amount} for ${plural(periods, budget.period)} from ${formatDay(firstDay)}`,
            multiply(parseDecimal(budget.amount), whole(periods)),
          ),
        ];
  const [planned, carried] = [
    allowance(standing.periods, standing.firstDay),
    allowance(earlier.periods, earlier.firstDay),
  ];
  const expected = [
    ...rest.bills.map(({ day, description, amount }) =>
      term(`Expected on ${formatDay(day)}: ${quote(description ?? "")}`, fromMinorUnits(amount, currency)),
    ),
    ...(rest.ordinary === 0n
      ? []
      : [
          term(
            `Expected up to ${formatDay(standing.lastDay)}: all that is in no series, at its usual rate`,
            fromMinorUnits(rest.ordinary, currency),
          ),
        ]),
  ];
  const parts = {
    planned: { postings: [], terms: planned },
    carried: { postings: earlier.postings, terms: carried },
    spent: { postings },
    left: { postings: [...earlier.postings, ...postings], terms: [...carried, ...planned] },
    projected: { postings, terms: expected },
  };
  return { value: formatMoney(standing[field], currency), selection, ...parts[field] };
}
