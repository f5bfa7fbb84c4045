import type { Term } from "../../query/explanation.js";
import type { Kind } from "../../saved/settings.js";
import type { BalancesResult } from "../../tools/balances/schema.js";
import type { BudgetResult } from "../../tools/budget/schema.js";
import type { ForecastResult } from "../../tools/forecast/schema.js";
import type { HighlightLine } from "../../tools/overview/highlight-lines.js";
import type { SeriesLine, SummaryLine } from "../../tools/recurring/schema.js";
import type { Step } from "../../values/step.js";
import type { Warning } from "../../values/warning.js";

export interface ReportRow {
  readonly date: string;
  readonly description: string;
  readonly payee: string | null;
  readonly category: string | null;
  readonly purpose: string | null;
  readonly kind: Kind;
  /** The bank's, where this row is one part of a transaction. */
  readonly full_amount?: string;
  readonly note?: string;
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

export interface ReportKinds {
  readonly income: ReportFigure;
  /** After refunds. */
  readonly spending: ReportFigure;
  /** Trades, and any transfers that the filters include. */
  readonly other: ReportFigure;
  readonly net: ReportFigure;
}

export interface ReportFlow extends ReportKinds {
  readonly inflow: ReportFigure;
  readonly outflow: ReportFigure;
}

export interface ReportMonth {
  readonly key: string;
  /** Null where it has no rows. */
  readonly sums: ReportKinds | null;
  /** The accounts whose exports cover it in part, or not at all. */
  readonly uncovered: readonly string[];
}

export interface ReportBreakdown {
  /** The most spent, or earned, first. */
  readonly groups: readonly { readonly name: string | null; readonly total: ReportFigure }[];
  /** The groups that are too many to list, as one. */
  readonly rest: { readonly groups: number; readonly total: ReportFigure } | null;
}

export interface ReportBreakdowns {
  readonly purposes: ReportBreakdown;
  readonly categories: ReportBreakdown;
  readonly payees: ReportBreakdown;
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
  readonly kind: SeriesLine["kind"];
  readonly cadence: string;
  readonly status: "active" | "ended";
  readonly latest: ReportFigure;
  readonly variable: boolean;
  readonly next: string | null;
  readonly yearly: ReportFigure;
  readonly last_price_change: { readonly date: string; readonly from: string; readonly to: string } | null;
  readonly paid: ReportFigure;
  /** The day of the latest charge. */
  readonly last: string;
  readonly price_changes: SeriesLine["price_changes"];
}

/** All that is in one currency. Nothing is added across two. Its own breakdowns are of spending. */
export interface ReportCurrency extends ReportBreakdowns {
  readonly currency: string;
  readonly summary: ReportFlow;
  /** For each of the report's `periods`; null where it has no rows. */
  readonly cashflow: readonly (ReportFlow | null)[];
  /** For each of the report's `periods`, whether some account's exports leave part of it out. */
  readonly partial: readonly boolean[];
  /** Every month of the report, whatever its `period`. */
  readonly months: readonly ReportMonth[];
  readonly spending: ReportFigure;
  readonly income_by: ReportBreakdowns;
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

/** Parts of the tools' own results, as of the report's last day. */
export interface ReportAnswers {
  readonly recurring: readonly SummaryLine[];
  readonly net_worth: BalancesResult["net_worth"];
  readonly holdings: BalancesResult["holdings"];
  readonly forecast: Pick<ForecastResult, "accounts" | "days" | "events" | "warnings"> | null;
  /** The report's latest few, where it is of the whole folder. */
  readonly months: readonly {
    readonly key: string;
    readonly highlights: readonly HighlightLine[];
    /** Null where none is saved. */
    readonly budget: Pick<BudgetResult, "period" | "through" | "partial" | "budgets" | "unbudgeted"> | null;
  }[];
}

/** Everything on the report page. */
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
  readonly answers: ReportAnswers;
  /** What lies behind the figures of `answers` that the page shows, by ref. */
  readonly explained: Readonly<Record<string, ReportRowSet & { readonly terms: readonly Term[] }>>;
  readonly findings: readonly ReportFinding[];
  readonly finding_count: number;
  readonly row_limit: number;
  /** Rows that are in a figure and not in `rows`, which keeps the newest. */
  readonly rows_omitted: number;
  readonly rows: readonly ReportRow[];
}
