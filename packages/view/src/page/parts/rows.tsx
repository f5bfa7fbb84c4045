import type { ReportRow } from "@ledger-mcp/core";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { useFirst } from "./card.js";
import { type Choice, Currency } from "./choice.js";
import { currencyCode, formatAmount, formatCount, formatPeriod, formatPurpose, formatSentence } from "./format.js";
import { arranged, ORDERS, type Row } from "./row-order.js";
import { Amount } from "./tiles.js";

const ROWS_AT_A_TIME = 200;

/** What a figure holds beside its rows. */
export interface Term {
  readonly what: string;
  readonly amount: string | null;
}

export function RowsHeading({ choice: { title, name, subject } }: { readonly choice: Choice }): VNode {
  return (
    <div>
      <h2 id="rows-title">
        {title}
        {name && ": "}
        <bdi>{name}</bdi>
      </h2>
      {"value" in subject && <Amount value={subject.value} />}
    </div>
  );
}

const MARKS: Partial<Record<ReportRow["kind"], string>> = { refund: "Refund", transfer: "Transfer", trade: "Trade" };

function Line({ row }: { readonly row: Row }): VNode {
  const { payee, description, category, purpose, full_amount, note, original } = row;
  const isForeign = row.currency !== useContext(Currency);
  return (
    <tr>
      <td class="day">{formatPeriod(row.date)}</td>
      <td>
        <p class="labels">
          <bdi class="name">{payee ?? description}</bdi>
          {MARKS[row.kind] && <span class={row.kind === "refund" ? "badge good" : "badge"}>{MARKS[row.kind]}</span>}
          {full_amount && <span class="badge warning">Part of {formatAmount(full_amount)}</span>}
          {purpose && (
            <bdi class="badge purpose" title="Purpose">
              {formatPurpose(purpose)}
            </bdi>
          )}
          {category && category.toLowerCase() !== formatPurpose(purpose ?? "").toLowerCase() && (
            <bdi class="badge category" title="Category">
              {category}
            </bdi>
          )}
        </p>
        <div class="muted">
          {payee !== null && payee !== description && (
            <p>
              <bdi class="description">{description}</bdi>
            </p>
          )}
          {note && (
            <p>
              <bdi>{note}</bdi>
            </p>
          )}
          {original && <p class="conversion">{original}</p>}
          <bdi>{row.account}</bdi> ·{" "}
          <span class="source">
            <bdi>{row.file}</bdi>, line&nbsp;{row.line}
          </span>
        </div>
      </td>
      <td class="number">
        {formatAmount(row.amount)}
        {isForeign && ` ${currencyCode(row.currency)}`}
      </td>
    </tr>
  );
}

interface Props {
  /** Oldest first. */
  readonly rows: readonly Row[];
  /** Also counts those that are not at hand. */
  readonly count: number;
  readonly terms: readonly Term[];
  readonly children?: ComponentChildren;
}

/** The rows behind a figure, to search and sort. */
export function Rows({ rows, count, terms, children }: Props): VNode {
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState(0);
  const found = useMemo(() => arranged(rows, search, ORDERS[order]), [rows, search, order]);
  const [shown, more] = useFirst(found, ROWS_AT_A_TIME, ROWS_AT_A_TIME);
  return (
    <>
      <div class="row-tools">
        <input
          type="search"
          aria-label="Search the rows"
          placeholder="Search"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <select aria-label="Order" onChange={({ currentTarget }) => setOrder(currentTarget.selectedIndex)}>
          {ORDERS.map(({ name }) => (
            <option>{name}</option>
          ))}
        </select>
        <p class="muted" role="status">
          {shown.length < count && `Showing ${formatAmount(String(shown.length))} of `}
          {formatCount(count, "row")}
          {search && rows.length < count && `; ${formatAmount(String(rows.length))} were searched`}
        </p>
      </div>
      <div class="rows" tabIndex={0} role="region" aria-label="Rows">
        <table>
          <thead>
            <tr>
              <th>Date</th>
              <th>Payee and source</th>
              <th class="number">Amount</th>
            </tr>
          </thead>
          <tbody>
            {(search ? [] : terms).map(({ what, amount }) => (
              <tr class="term">
                <td colSpan={2}>{formatSentence(what)}</td>
                <td class="number">{formatAmount(amount ?? "–")}</td>
              </tr>
            ))}
            {shown.map((row) => (
              <Line row={row} />
            ))}
          </tbody>
        </table>
        {more}
        {children}
      </div>
    </>
  );
}
