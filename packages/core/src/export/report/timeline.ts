import type { Span } from "../../values/spans.js";
import { LedgerError } from "../../values/errors.js";
import { periodOf, type PeriodUnit } from "../../values/periods.js";

const MAX_PERIODS = 1000;
const MAX_DAYS_BY_DAY = 45;
const MAX_BARS = 60;

/** The days that the page is about, and the periods that its charts cut them into. */
export interface Timeline extends Span {
  readonly unit: PeriodUnit;
  readonly periods: readonly number[];
}

export function timelineOf(span: Span, asked: PeriodUnit | undefined): Timeline {
  if (span.firstDay > span.lastDay) return { ...span, unit: asked ?? "month", periods: [] };
  const countOf = (unit: PeriodUnit): number => periodOf(unit, span.lastDay) - periodOf(unit, span.firstDay) + 1;
  const fitting = (["month", "quarter"] as const).find((unit) => countOf(unit) <= MAX_BARS) ?? "year";
  const unit = asked ?? (countOf("day") <= MAX_DAYS_BY_DAY ? "day" : fitting);
  if (countOf(unit) > MAX_PERIODS)
    throw new LedgerError(
      "LIMIT",
      `A report has at most ${MAX_PERIODS} periods, and by ${unit} this one has ${countOf(unit)}.`,
      "Give a longer period, or a shorter range with from and to.",
    );
  return { ...span, unit, periods: periodsOf(unit, span) };
}

export function periodsOf(unit: PeriodUnit, { firstDay, lastDay }: Span): number[] {
  if (firstDay > lastDay) return [];
  const first = periodOf(unit, firstDay);
  return Array.from({ length: periodOf(unit, lastDay) - first + 1 }, (_, step) => first + step);
}
