import type { Day } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { daysIn } from "../../values/spans.js";
import { type History, historyThrough } from "./history.js";
import { Outlook } from "./outlook.js";

// No multiple of a week or a month, so that the trials start all over both.
const DAYS_BETWEEN_TRIALS = 11;
const [MIN_TRIALS, MAX_TRIALS] = [4, 24];
const MAX_ROWS_TRIED = 400_000;
const TRIAL_DAYS = 30;
const [MIN_DAYS_BEFORE_TRIAL, AMPLE_DAYS_BEFORE_TRIAL] = [14, 100];
const PERCENT_HELD = 80;
const DAYS_TO_DOUBLE_VARIANCE = 120;

/** Chance adds up as the root of the days, and a wrong rate as the days themselves. In thousandths. */
function growth(days: number): bigint {
  return BigInt(Math.round(1000 * Math.sqrt(days * (1 + days / DAYS_TO_DOUBLE_VARIANCE))));
}

/** How far to either side of the estimate the balance may be, so many days ahead. */
export type Band = (daysAhead: number) => bigint;

/** Forecasts each pocket from days of its own past, and sizes its band by the misses. Null where the past is too short. */
export function bandsOf(histories: readonly History[]): (history: History) => Band | null {
  const rows = histories.reduce((count, { movements }) => count + movements.length, 1);
  const trials = Math.max(MIN_TRIALS, Math.min(MAX_TRIALS, Math.floor(MAX_ROWS_TRIED / rows)));
  const outlooks = new Map<Day, Outlook>();
  return (history) => {
    const lead = Math.max(MIN_DAYS_BEFORE_TRIAL, Math.min(AMPLE_DAYS_BEFORE_TRIAL, daysIn(history) >> 1));
    const latest = Math.floor((history.lastDay - 1) / DAYS_BETWEEN_TRIALS) * DAYS_BETWEEN_TRIALS;
    const misses = Array.from({ length: trials }, (_, trial) => latest - trial * DAYS_BETWEEN_TRIALS)
      .filter((start) => start >= history.firstDay + lead)
      .flatMap((start) => {
        const outlook = getOrAdd(
          outlooks,
          start,
          () => new Outlook(histories.map((own) => historyThrough(own, start))),
        );
        const then = outlook.histories[histories.indexOf(history)];
        const { changes } = outlook.project(then, Math.min(start + TRIAL_DAYS, history.lastDay));
        let [next, actual] = [then.movements.length, 0n];
        return changes.map((change, place) => {
          while (history.movements[next]?.day <= start + place + 1) actual += history.movements[next++].amount;
          return (abs(change - actual) * 1_000_000n) / growth(place + 1);
        });
      });
    const miss = misses.sort(compareUnits).at(Math.floor((misses.length * PERCENT_HELD) / 100));
    return miss === undefined ? null : (daysAhead) => (miss * growth(daysAhead)) / 1_000_000n;
  };
}
