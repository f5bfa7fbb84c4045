import type { ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CurrencySwitch } from "../parts/card.js";
import { type Choice, Choose, Currency } from "../parts/choice.js";
import { formatCount, formatRange } from "../parts/format.js";
import { Filters, Warnings } from "../parts/notices.js";
import { type Range, usePlace } from "./address.js";
import { Audit } from "./audit.js";
import { InPeriod, Standing } from "./money.js";
import { PeriodPicker } from "./period-picker.js";
import { RowsDialog } from "./rows-dialog.js";

interface Props {
  readonly report: ReportData;
}

function Masthead({ report, when }: Props & { readonly when: string }): VNode {
  const { transaction_count, file_count, converted_to, filters } = report;
  return (
    <header class="masthead">
      <p class="eyebrow">Ledger report</p>
      <h1>{when}</h1>
      <p class="muted">
        {transaction_count > 0
          ? `This report holds ${formatCount(transaction_count, "transaction")} from ${formatCount(file_count, "file")}. Choose any figure to see its rows.`
          : "The folder and the filters leave nothing to show."}
      </p>
      {converted_to && <span class="badge">Converted to {converted_to}</span>}
      <Filters filters={filters} />
    </header>
  );
}

function RowLimit({ report: { row_limit, rows_omitted } }: Props): VNode | null {
  if (rows_omitted === 0) return null;
  return (
    <p class="notice">
      <strong>This page has reached its limit of {formatCount(row_limit, "row")}.</strong> Every figure counts all of
      its rows, but the oldest {formatCount(rows_omitted, "row")} cannot be listed here. To see them, make a report of a
      shorter period.
    </p>
  );
}

function Footer({ report: { left_out, input_hash, converted_to } }: Props): VNode {
  return (
    <footer class="muted">
      <p>
        Left out of the sums: {formatCount(left_out.transfers, "row")} of transfers between your accounts,{" "}
        {formatCount(left_out.repeats, "repeat")} in overlapping exports and {formatCount(left_out.not_posted, "row")}{" "}
        not posted.{" "}
        {converted_to
          ? `Income and spending are converted to ${converted_to} at your own prices, each row on its day. All else stays in its own currency.`
          : "Currencies are never added together."}
      </p>
      <p>
        Made by ledger-mcp from inputs <code>{input_hash.slice(0, 16)}</code>. It makes no request, and it holds your
        transactions: share it as you would a bank statement.
      </p>
    </footer>
  );
}

export function Report({ report }: Props): VNode {
  const [{ money, range }, go] = usePlace(report);
  const [choice, setChoice] = useState<Choice | null>(null);
  const currency = money?.currency ?? "";
  const when = range ? formatRange(range.from, range.to) : formatRange(report.from, report.to);
  const chooseRange = (chosen: Range | null): void => go(currency, chosen);
  return (
    <Choose.Provider value={setChoice}>
      <Currency.Provider value={currency}>
        <Masthead report={report} when={when} />
        <nav class="toolbar" aria-label="Period and currency">
          <PeriodPicker months={money?.months.map(({ key }) => key) ?? []} range={range} onChoose={chooseRange} />
          <CurrencySwitch
            options={report.currencies.map((one) => one.currency)}
            chosen={currency}
            onChoose={(other) => go(other, range)}
          />
        </nav>
        <main>
          <Warnings complete={report.complete} warnings={report.warnings} startsOpen={!money} />
          <RowLimit report={report} />
          {money && <InPeriod report={report} money={money} range={range} when={when} onChoose={chooseRange} />}
          {money && <Standing report={report} money={money} />}
          <Audit report={report} />
        </main>
        <Footer report={report} />
        {choice && <RowsDialog choice={choice} report={report} onClose={() => setChoice(null)} />}
      </Currency.Provider>
    </Choose.Provider>
  );
}
