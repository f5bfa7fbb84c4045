import { meanUnits, medianUnits, midMean, sumUnits } from "../../values/averages.js";
import { type Day, weekday } from "../../values/calendar.js";
import { abs, roundedQuotient } from "../../values/decimal.js";
import { daysIn, overlaps, type Span } from "../../values/spans.js";
import type { History, Movement } from "./history.js";

const WINDOW_DAYS = 28;
const WEEKS_JUDGED = 39;

/** What comes and goes with no timetable: shopping, cash, the odd refund. */
export interface Ordinary {
  readonly basis: readonly Movement[];
  /** In four weeks, which seldom hold a rare large cost. */
  readonly typical: bigint;
  /** In four weeks of a long run, which does hold them. */
  readonly average: bigint;
  /** How it is spread from Monday to Sunday. */
  readonly weights: readonly bigint[];
}

/** `others` are the movements, or the shares of them, that are in no series. */
export function ordinaryOf(history: History, others: readonly Movement[]): Ordinary {
  const judged = {
    firstDay: Math.max(history.firstDay, history.lastDay - WEEKS_JUDGED * 7 + 1),
    lastDay: history.lastDay,
  };
  const recent = others.filter(({ day }) => day >= judged.firstDay);
  const weights = Array.from({ length: 7 }, () => 1n);
  for (const { day } of recent) weights[weekday(day)]++;
  const windows = windowsIn(judged, history.gaps);
  if (windows.length === 0) {
    const sum = sumUnits(recent.map(({ amount }) => amount));
    const rate = roundedQuotient(sum * BigInt(WINDOW_DAYS), BigInt(Math.max(daysIn(judged), WINDOW_DAYS)));
    return { basis: recent, typical: rate, average: rate, weights };
  }
  // A car or an inheritance, larger than all that moves in a usual four weeks, is no guide to any future.
  const turnover = medianUnits(sumsIn(windows, history.movements, ({ amount }) => abs(amount)));
  const basis = recent.filter(({ size }) => size <= turnover);
  const sums = sumsIn(windows, basis, ({ amount }) => amount);
  return { basis, typical: midMean(sums), average: meanUnits(sums), weights };
}

/** Each four weeks that end a whole number of weeks before the span does. Those that lack rows are left out, if others remain. */
function windowsIn({ firstDay, lastDay }: Span, gaps: readonly Span[]): Span[] {
  const windows: Span[] = [];
  for (let end = lastDay; end - WINDOW_DAYS + 1 >= firstDay; end -= 7)
    windows.push({ firstDay: end - WINDOW_DAYS + 1, lastDay: end });
  const whole = windows.filter((window) => !gaps.some((gap) => daysIn(gap) > 7 && overlaps(gap, window)));
  return whole.length > 0 ? whole : windows;
}

function sumsIn(
  windows: readonly Span[],
  movements: readonly Movement[],
  of: (movement: Movement) => bigint,
): bigint[] {
  const end = windows[0].lastDay;
  const weeks = Array.from({ length: WEEKS_JUDGED }, () => 0n);
  for (const movement of movements) {
    const week = Math.floor((end - movement.day) / 7);
    if (week >= 0 && week < WEEKS_JUDGED) weeks[week] += of(movement);
  }
  return windows.map(({ lastDay }) => sumUnits(weeks.slice((end - lastDay) / 7, (end - lastDay + WINDOW_DAYS) / 7)));
}

/** Its sum over the days after `known`, up to `day`: the typical rate for four weeks, and the average from then on. */
export function ordinaryThrough({ typical, average, weights }: Ordinary, known: Day, day: Day): bigint {
  const days = Math.max(0, day - known);
  const week = sumUnits(weights);
  let weight = week * BigInt(Math.floor(days / 7));
  for (let extra = 1; extra <= days % 7; extra++) weight += weights[weekday(known + extra)];
  const window = week * BigInt(WINDOW_DAYS / 7);
  return weight <= window
    ? roundedQuotient(typical * weight, window)
    : typical + roundedQuotient(average * (weight - window), window);
}
