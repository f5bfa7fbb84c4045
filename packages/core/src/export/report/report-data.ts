import type { Step } from "../../values/step.js";
import type { Warning } from "../../values/warning.js";

export interface ReportRow {
  readonly date: string;
  readonly description: string;
  readonly account: string;
  readonly amount: string;
  readonly currency: string;
  /** What it counts as in a figure that is converted, where it is in another currency. */
  readonly converted?: { readonly amount: string; readonly currency: string; readonly rate: string };
  readonly file: string;
  readonly line: number;
}

export interface ReportRowSet {
  /** Indexes into the report's `rows`, oldest first. */
  readonly rows: readonly number[];
  /** Also counts those past the row limit. */
  readonly count: number;
}

/** A sum or a balance. Its `rows` and its `other_parts` add up to its `value`. */
export interface ReportFigure extends ReportRowSet {
  readonly value: string;
  /** Whether its rows count at their `converted` amounts. Balances and recurring charges never do. */
  readonly is_converted?: true;
  readonly other_parts: readonly {
    readonly part: "brought_forward" | "unexplained" | "projected" | "past_row_limit";
    readonly amount: string;
  }[];
  /** For `explain`; null where no tool gives this figure. */
  readonly ref: string | null;
}

export interface ReportFlow {
  readonly inflow: ReportFigure;
  readonly outflow: ReportFigure;
  readonly net: ReportFigure;
}

export interface ReportBreakdown {
  /** The most spent first. */
  readonly groups: readonly { readonly name: string | null; readonly total: ReportFigure }[];
  /** The groups that are too many to list, as one. */
  readonly rest: { readonly groups: number; readonly total: ReportFigure } | null;
}

export interface ReportAccount {
  readonly account: string;
  /** Null where nothing states a balance. */
  readonly balance: ReportFigure | null;
  readonly known_to: string | null;
  /** Whether the account also holds securities, which its balance leaves out. */
  readonly cash_only: boolean;
  /** As each of the report's `periods` ends. */
  readonly history: readonly (ReportFigure | null)[];
}

export interface ReportSeries {
  readonly payee: string | null;
  readonly account: string;
  readonly cadence: string;
  readonly status: "active" | "ended";
  readonly latest: ReportFigure;
  readonly variable: boolean;
  readonly next: string | null;
  readonly yearly: ReportFigure;
  readonly last_price_change: { readonly date: string; readonly from: string; readonly to: string } | null;
  readonly paid: ReportFigure;
}

/** All that is in one currency. Nothing is added across two. */
export interface ReportCurrency {
  readonly currency: string;
  readonly summary: ReportFlow;
  /** For each of the report's `periods`; null where it has no rows. */
  readonly cashflow: readonly (ReportFlow | null)[];
  readonly spending: ReportFigure;
  readonly categories: ReportBreakdown;
  readonly payees: ReportBreakdown;
  /** Null where the filters choose only some of an account's rows. */
  readonly accounts: readonly ReportAccount[] | null;
  readonly recurring: readonly ReportSeries[];
}

export interface ReportFinding extends ReportRowSet {
  readonly kind: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly next_step: string;
  readonly step: Step;
}

/** Everything on the report page, which only draws it. */
export interface ReportData {
  readonly input_hash: string;
  readonly complete: boolean;
  readonly warnings: readonly Warning[];
  readonly filters: Readonly<Record<string, unknown>>;
  /** The currency that cashflow and spending were converted to, wherever there is a price. */
  readonly converted_to?: string;
  /** The days that the filters and the exports both cover; null where the filters choose no row. */
  readonly from: string | null;
  readonly to: string | null;
  readonly period: string;
  readonly periods: readonly string[];
  readonly file_count: number;
  readonly transaction_count: number;
  readonly left_out: { readonly repeats: number; readonly transfers: number; readonly not_posted: number };
  /** The one with the most rows first. */
  readonly currencies: readonly ReportCurrency[];
  readonly findings: readonly ReportFinding[];
  readonly finding_count: number;
  readonly row_limit: number;
  /** Rows that are in a figure and not in `rows`, which keeps the newest. */
  readonly rows_omitted: number;
  readonly rows: readonly ReportRow[];
}
