import type { Books } from "../../ledger/books.js";
import { byPeriod, datedIn } from "../../query/grouping.js";
import type { Budget } from "../../saved/settings.js";
import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { compareUnits, type Decimal, roundedQuotient } from "../../values/decimal.js";
import { periodOf, periodStart } from "../../values/periods.js";
import type { Span } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import { spendingUnder } from "./standing.js";

const MONTHS_JUDGED = 12;
const MAX_SUGGESTED = 25;
// An export that starts on the 3rd very likely holds the whole month.
const QUIET_DAYS = 4;

export interface Suggestion {
  readonly budget: Omit<Budget, "id"> & { readonly when: NonNullable<Budget["when"]> };
  /** What was spent in the months judged. */
  readonly total: bigint;
}

/** The last year's whole months up to a day, or all that there is where no month is whole. */
export function monthsJudged({ entries }: Pick<Books, "entries">, through: Day): Span & { months: number } {
  const last = periodOf("month", through + QUIET_DAYS + 1) - 1;
  const first = Math.max(last - MONTHS_JUDGED + 1, periodOf("month", entries.date[0] - QUIET_DAYS - 1) + 1);
  if (first > last) return { firstDay: Math.min(entries.date[0], through), lastDay: through, months: 1 };
  return {
    firstDay: periodStart("month", first),
    lastDay: Math.min(through, periodStart("month", last + 1) - 1),
    months: last - first + 1,
  };
}

/** One for each purpose, the largest first: monthly where most months have some, and else yearly. */
export function suggestBudgets(books: Books, currency: string, judged: ReturnType<typeof monthsJudged>): Suggestion[] {
  const { months } = judged;
  const spending = datedIn(books, spendingUnder(books, { currency }), judged);
  const groups = groupBy(spending, (posting) => books.postings.purpose(posting)?.split(":")[0].trim() ?? null);
  return [...groups]
    .flatMap(([label, postings]): Suggestion[] => {
      const total = books.postings.sum(postings);
      if (!label || total >= 0n) return [];
      const sizes = byPeriod(books, postings, "month").map(([, own]) => -books.postings.sum(own));
      const isMonthly = sizes.length * 3 >= months * 2;
      // After a rise in the rent, the year's average would be too little every month.
      const [before, latest] = sizes.slice(-2);
      const monthly = before === latest ? latest : roundedQuotient(-total, BigInt(months));
      const size = isMonthly ? monthly : roundedQuotient(-total * 12n, BigInt(months));
      const amount = formatMoney(roundedUp(books.entries.decimal(size)), currency);
      return size > 0n
        ? [
            {
              total,
              budget: {
                name: label,
                amount,
                currency,
                period: isMonthly ? "month" : "year",
                when: { purpose: label },
              },
            },
          ]
        : [];
    })
    .sort((a, b) => compareUnits(a.total, b.total) || compareText(a.budget.name, b.budget.name))
    .slice(0, MAX_SUGGESTED);
}

/** To a whole number of two significant digits. */
function roundedUp({ units, scale }: Decimal): Decimal {
  const step = 10n ** BigInt(Math.max(scale, String(units).length - 2));
  return { units: ((units + step - 1n) / step) * step, scale };
}
