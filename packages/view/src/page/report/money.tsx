import type { ReportCurrency, ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Balances, Holdings } from "../parts/balances.js";
import { Budgets } from "../parts/budgets.js";
import { Cashflow, Summary } from "../parts/cashflow.js";
import { Forecast } from "../parts/forecast.js";
import { currencyName, formatCount, formatPeriod } from "../parts/format.js";
import { Warnings } from "../parts/notices.js";
import { Recurring } from "../parts/recurring.js";
import type { Range } from "./address.js";
import { Breakdowns } from "./breakdowns.js";
import { MissingExports } from "./coverage.js";
import { Highlights } from "./highlights.js";
import { monthsIn, sumsOf } from "./range-sums.js";

interface Props {
  readonly report: ReportData;
  readonly money: ReportCurrency;
}

interface PeriodProps extends Props {
  readonly range: Range | null;
  readonly when: string;
  readonly onChoose: (range: Range | null) => void;
}

/** All that follows the chosen period. */
export function InPeriod({ report, money, range, when, onChoose }: PeriodProps): VNode {
  const sums = useMemo(() => sumsOf(money, report.rows, range), [money, range?.from, range?.to]);
  const { converted_to, periods } = report;
  // Its rows are all in the other currency's sums, and zeros here would say that there were none.
  if (converted_to && converted_to !== money.currency && money.summary.net.count === 0)
    return <p class="muted">Money in and out is converted, and shown under {currencyName(converted_to)}.</p>;
  const isByMonth = report.period === "month";
  const isOwn = ({ currency }: { readonly currency: string }): boolean => currency === money.currency;
  const months = monthsIn(money, range);
  const latest = report.answers.months.find(({ key }) => key === months.at(-1)?.key);
  const budgets = latest?.budget?.budgets.filter(isOwn) ?? [];
  const notes = {
    income: formatCount(sums.income.count, "row"),
    spending: `${formatCount(sums.spending.count, "row")}, after refunds`,
    net: formatCount(sums.net.count, "row"),
  };
  return (
    <>
      <MissingExports months={months} />
      <Summary sums={sums} when={when} notes={notes} />
      <Cashflow
        periods={periods}
        partial={money.partial}
        figureAt={(period, field) => money.cashflow[period]?.[field] ?? null}
        faded={periods.map((key) => isByMonth && range !== null && (key < range.from || key > range.to))}
        onPeriod={isByMonth && periods.length > 1 ? (month) => onChoose({ from: month, to: month }) : undefined}
      />
      <Breakdowns side="spending" total={sums.spending} by={sums.by.spending} when={when} />
      <Breakdowns side="income" total={sums.income} by={sums.by.income} when={when} />
      {latest && <Highlights month={latest.key} highlights={latest.highlights.filter(isOwn)} />}
      {latest?.budget && budgets.length > 0 && (
        <Budgets {...latest.budget} budgets={budgets} unbudgeted={latest.budget.unbudgeted.find(isOwn)} />
      )}
    </>
  );
}

/** All that is as of the report's last day, in the accounts' own currency. */
export function Standing({ report: { answers, warnings, periods, period, to }, money }: Props): VNode {
  const { forecast } = answers;
  const isOwn = ({ currency }: { readonly currency: string }): boolean => currency === money.currency;
  return (
    <>
      <h2 class="chapter">
        Where things stand <span class="muted">on {formatPeriod(to ?? "")}</span>
      </h2>
      {money.accounts && money.accounts.length > 0 && (
        <Balances
          note={`As each ${period} ends`}
          accounts={money.accounts}
          netWorth={answers.net_worth.find(isOwn)}
          periods={periods}
        />
      )}
      <Holdings holdings={answers.holdings.filter(isOwn)} />
      {forecast && (
        <Forecast
          key={money.currency}
          accounts={forecast.accounts.filter(isOwn)}
          days={forecast.days.filter(isOwn)}
          events={forecast.events.filter(isOwn)}
        >
          <Warnings
            complete
            warnings={forecast.warnings.filter(({ code }) => !warnings.some((known) => known.code === code))}
            startsOpen={false}
          />
        </Forecast>
      )}
      <Recurring side="out" series={money.recurring} summary={answers.recurring.find(isOwn)} />
    </>
  );
}
