import type { ReportFigure, ReportRow } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFirst } from "./card.js";
import type { Choice } from "./choice.js";
import { currencyCode, formatAmount, formatCount, formatPeriod } from "./format.js";

const ROWS_AT_A_TIME = 500;

const PART_NAMES: Record<ReportFigure["other_parts"][number]["part"], string> = {
  brought_forward: "Balance brought forward",
  projected: "The rest of a year, at this rate",
  past_row_limit: "Older rows, past this page's row limit",
  unexplained: "Change in the bank's balance that no row explains",
};

interface Props {
  readonly choice: Choice;
  readonly rows: readonly ReportRow[];
  readonly currency: string;
  readonly onClose: () => void;
}

function Row({ row, figure }: { readonly row: ReportRow; readonly figure: ReportFigure | null }): VNode {
  const converted = figure?.is_converted && row.converted;
  return (
    <tr>
      <td class="day">{formatPeriod(row.date)}</td>
      <td>
        <bdi class="description">{row.description}</bdi>
        <div class="muted">
          <span class="wide-only">
            <bdi>{row.account}</bdi> ·{" "}
          </span>
          <span class="source">
            <bdi>{row.file}</bdi>, line&nbsp;{row.line}
          </span>
          {converted && (
            <div class="conversion">
              {formatAmount(row.amount)} {currencyCode(row.currency)} at {converted.rate}
            </div>
          )}
        </div>
      </td>
      <td class="number">
        {formatAmount(converted ? converted.amount : row.amount)}
        {!figure && ` ${currencyCode(row.currency)}`}
      </td>
    </tr>
  );
}

export function RowsDialog({ choice: { title, subject }, rows, currency, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [shown, more] = useFirst(subject.rows, ROWS_AT_A_TIME, ROWS_AT_A_TIME);
  const figure = "value" in subject ? subject : null;
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-labelledby="rows-title"
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <div>
          <h2 id="rows-title">{title}</h2>
          {figure && (
            <strong>
              {formatAmount(figure.value)} <small>{currencyCode(currency)}</small>
            </strong>
          )}
          <p class="muted">
            {shown.length < subject.count && `Showing ${formatAmount(String(shown.length))} of `}
            {formatCount(subject.count, "row")}
          </p>
        </div>
        <button type="button" class="plain" onClick={close}>
          Close
        </button>
      </header>
      <div class="rows" tabIndex={0} role="region" aria-label="Rows">
        <table>
          <thead>
            <tr>
              <th>Date</th>
              <th>Description and source</th>
              <th class="number">Amount</th>
            </tr>
          </thead>
          <tbody>
            {figure?.other_parts.map(({ part, amount }) => (
              <tr class="part">
                <td colSpan={2}>{PART_NAMES[part]}</td>
                <td class="number">{formatAmount(amount)}</td>
              </tr>
            ))}
            {shown.map((index) => (
              <Row row={rows[index]} figure={figure} />
            ))}
          </tbody>
        </table>
        {more}
        {figure?.ref && (
          <p class="muted aside">
            For the original cells, run this with the folder options that made this report:
            <code class="command">ledger-mcp explain --ref {figure.ref} --dir DIR</code>
          </p>
        )}
      </div>
    </dialog>
  );
}
