import type { ReportCurrency, ReportData } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Audit, Notices } from "./audit.js";
import { Balances } from "./balances.js";
import { Cashflow, Summary } from "./cashflow.js";
import { type Choice, Choose } from "./choice.js";
import { currencyName, formatCount, formatFilter, formatName, formatRange } from "./format.js";
import { Recurring } from "./recurring.js";
import { RowsDialog } from "./rows-dialog.js";
import { Spending } from "./spending.js";

interface Props {
  readonly report: ReportData;
}

/** What is always in the accounts' own currency. */
function Holdings({ report, money }: Props & { readonly money: ReportCurrency }): VNode {
  return (
    <>
      {money.accounts && <Balances report={report} accounts={money.accounts} />}
      <Recurring series={money.recurring} />
    </>
  );
}

function Money({ report, money }: Props & { readonly money: ReportCurrency }): VNode {
  const { converted_to } = report;
  // Its rows are all in the other currency's sums, and zeros here would say that there were none.
  if (converted_to && converted_to !== money.currency && money.summary.net.count === 0)
    return (
      <>
        <p class="muted">Money in and out is converted, and shown under {currencyName(converted_to)}.</p>
        <Holdings report={report} money={money} />
      </>
    );
  return (
    <>
      <Summary money={money} />
      <Cashflow report={report} money={money} />
      <div class="pair">
        <Spending by="category" breakdown={money.categories} total={money.spending} />
        <Spending by="payee" breakdown={money.payees} total={money.spending} />
      </div>
      <Holdings report={report} money={money} />
    </>
  );
}

function Footer({ report: { left_out, row_limit, input_hash, converted_to } }: Props): VNode {
  return (
    <footer class="muted">
      <p>
        Left out of the sums: {formatCount(left_out.transfers, "row")} of transfers between your accounts,{" "}
        {formatCount(left_out.repeats, "repeat")} in overlapping exports and {formatCount(left_out.not_posted, "row")}{" "}
        not posted.{" "}
        {converted_to
          ? `Cashflow and spending are converted to ${converted_to} at your own prices, each row on its day. Balances and recurring charges stay in their own currency.`
          : "Currencies are never added together."}{" "}
        The page lists up to {formatCount(row_limit, "row")}.
      </p>
      <p>
        Made by ledger-mcp from inputs <code>{input_hash.slice(0, 16)}</code>. It makes no request, and it holds your
        transactions: share it as you would a bank statement.
      </p>
    </footer>
  );
}

export function Report({ report }: Props): VNode {
  const [money, setMoney] = useState(report.currencies.at(0));
  const [choice, setChoice] = useState<Choice | null>(null);
  return (
    <Choose.Provider value={setChoice}>
      <header class="masthead">
        <div>
          <p class="eyebrow">Ledger report</p>
          <h1>{formatRange(report.from, report.to)}</h1>
          <p class="muted">
            {formatCount(report.transaction_count, "transaction")} from {formatCount(report.file_count, "file")}.{" "}
            {money ? "Choose any figure to see its rows." : "The folder and the filters leave nothing to show."}
          </p>
          {report.converted_to && <span class="badge">Converted to {report.converted_to}</span>}
          {Object.entries(report.filters).map(([name, value]) => (
            <span class="badge">
              {formatName(name)}: <bdi>{formatFilter(value)}</bdi>
            </span>
          ))}
        </div>
        {report.currencies.length > 1 && (
          <div class="switch" role="group" aria-label="Currency">
            {report.currencies.map((one) => (
              <button type="button" aria-pressed={one === money} onClick={() => setMoney(one)}>
                {currencyName(one.currency)}
              </button>
            ))}
          </div>
        )}
      </header>
      <main>
        <Notices report={report} />
        {money && <Money key={money.currency} report={report} money={money} />}
        <Audit report={report} />
      </main>
      <Footer report={report} />
      {choice && (
        <RowsDialog
          choice={choice}
          rows={report.rows}
          currency={money?.currency ?? ""}
          onClose={() => setChoice(null)}
        />
      )}
    </Choose.Provider>
  );
}
