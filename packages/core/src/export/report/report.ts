import { z } from "zod";
import { findingsOf } from "../../analysis/audit/findings.js";
import { filterShape } from "../../query/filters.js";
import { frameOf } from "../../query/result.js";
import { concerns } from "../../query/scope.js";
import { select } from "../../query/select.js";
import { convertToSchema, Valuation } from "../../query/valuation.js";
import { selectSeries } from "../../tools/recurring/select-series.js";
import type { Context } from "../../tools/tool.js";
import { formatDay } from "../../values/calendar.js";
import { PERIOD_UNITS, periodKey } from "../../values/periods.js";
import { common, hull } from "../../values/spans.js";
import { shownStep } from "../../values/step.js";
import { clip, compareText } from "../../values/text.js";
import { keepsAccountsWhole, partOfAccounts } from "../whole-accounts.js";
import { accountHistory, bookedIn } from "./account-history.js";
import { answersOf, explanationsOf } from "./answers.js";
import type { ReportCurrency, ReportData } from "./report-data.js";
import { ROW_LIMIT, RowTable } from "./row-table.js";
import { reportedSeries } from "./series.js";
import { breakdownsOf, cashflowOf, type Page } from "./sums.js";
import { timelineOf } from "./timeline.js";

const MAX_FINDINGS = 200;
const MAX_ROWS_OF_FINDING = 20;
// A balance may rest on years of rows before the report's range.
const MAX_ROWS_OF_ANSWER = 200;

const PART_OF_ACCOUNTS = partOfAccounts("no_balances", "the report shows no balances");

export const reportInput = z.strictObject({
  ...filterShape,
  convert_to: convertToSchema,
  period: z.enum(PERIOD_UNITS).optional().describe("Of the charts. By default, the one that suits the range."),
});

export function report(context: Context, args: z.output<typeof reportInput>): ReportData {
  const { books } = context;
  const { entries } = books;
  const [listed, summed] = [select(books, args, "list"), select(books, args, "sum")];
  const { filters, scope } = summed;
  const isWhole = keepsAccountsWhole(filters);
  const pockets = isWhole ? scope.pockets.filter(({ currency }) => scope.hasCurrency(currency)) : [];
  const ends = [listed.entries.at(0), listed.entries.at(-1)].flatMap((entry) =>
    entry === undefined ? [] : { firstDay: entries.date[entry], lastDay: entries.date[entry] },
  );
  const timeline = timelineOf(ends.length > 0 ? common(hull([...ends, ...pockets]), scope) : hull([]), args.period);
  const isEmpty = timeline.periods.length === 0;

  const audit = findingsOf(books).filter(concerns(scope));
  const findings = audit.slice(0, MAX_FINDINGS);
  const charges = selectSeries(books, { ...filters, limit: 1, offset: 0 }).found.filter(
    ({ yearly }) => yearly.units < 0n,
  );
  const valuation = new Valuation(books, summed.postings, args.convert_to);
  const answers = answersOf(context, summed, timeline);
  const explanations = explanationsOf(context, answers);
  const table = new RowTable(
    books,
    valuation,
    findings.flatMap(({ rows = [] }) => rows.slice(0, MAX_ROWS_OF_FINDING)),
    [
      summed.entries,
      ...findings.map(({ rows = [] }) => rows),
      ...charges.map((series) => series.entries),
      ...[...explanations.values()].map(({ postings }) =>
        books.postings.entriesOf(postings).slice(-MAX_ROWS_OF_ANSWER),
      ),
      ...pockets.filter(({ checkpoints }) => checkpoints.length > 0).map((own) => bookedIn(entries, own, timeline)),
    ],
  );

  const page: Page = { books, selection: summed, valuation, table, timeline };
  const rowsIn = new Map(valuation.byCurrency(summed.postings));
  const currencies = [...new Set([...rowsIn.keys(), ...(isEmpty ? [] : pockets).map(({ currency }) => currency)])]
    .map((currency) => ({ currency, list: rowsIn.get(currency) ?? [] }))
    .sort((a, b) => b.list.length - a.list.length || compareText(a.currency, b.currency))
    .map(({ currency, list }): ReportCurrency => {
      const { total: spending, ...spendingBy } = breakdownsOf(page, currency, list, "spending");
      const { total: _income, ...incomeBy } = breakdownsOf(page, currency, list, "income");
      return {
        currency,
        ...cashflowOf(page, currency, list),
        spending,
        ...spendingBy,
        income_by: incomeBy,
        accounts: isWhole
          ? pockets.filter((own) => own.currency === currency).map((own) => accountHistory(page, own))
          : null,
        recurring: charges
          .filter(({ pocket }) => pocket.currency === currency)
          .map((series) => reportedSeries(page, series)),
      };
    });

  return {
    ...frameOf(books, "cashflow", summed, {
      caveats: [...valuation.rates.caveats, ...(isWhole ? [] : [PART_OF_ACCOUNTS])],
    }).head,
    filters,
    ...(args.convert_to && { converted_to: args.convert_to }),
    from: isEmpty ? null : formatDay(timeline.firstDay),
    to: isEmpty ? null : formatDay(timeline.lastDay),
    period: timeline.unit,
    periods: timeline.periods.map((period) => periodKey(timeline.unit, period)),
    file_count: books.inputs.files.length,
    transaction_count: listed.entries.length,
    left_out: summed.leftOut,
    currencies,
    answers,
    explained: Object.fromEntries(
      [...explanations].map(([ref, { postings, terms = [] }]) => [ref, { ...table.rowSet(postings), terms }]),
    ),
    findings: findings.map(({ kind, severity, message, step, rows = [] }) => ({
      kind,
      severity,
      message: clip(message, 700),
      ...shownStep(step),
      ...table.rowSet(books.postings.ofAll(rows)),
    })),
    finding_count: audit.length,
    row_limit: ROW_LIMIT,
    rows_omitted: table.omitted,
    rows: table.rows,
  };
}
