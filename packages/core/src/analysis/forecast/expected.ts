import { rangeOf } from "../../query/filters.js";
import type { Expected } from "../../saved/settings.js";
import { addMonths, type Day } from "../../values/calendar.js";
import { abs, parseDecimal } from "../../values/decimal.js";
import { CADENCES } from "../recurring/cadences.js";
import { areWithin } from "../recurring/rhythm.js";
import type { Coming } from "./events.js";
import { type History, minorUnits } from "./history.js";
import type { Stream } from "./streams.js";

const HALF_MONTH_DAYS = 15;
const MAX_DAYS_APART = 4;

/** Each time that the user's event falls within the history or after it, up to `lastDay`. It keeps to its date, weekend or not. */
export function occurrencesOf(
  event: Pick<Expected, "date" | "amount" | "description" | "cadence">,
  basis: Coming["basis"],
  { pocket, firstDay }: History,
  lastDay: Day,
): Coming[] {
  const first = rangeOf({ from: event.date }).firstDay;
  const cadence = CADENCES.find(({ name }) => name === event.cadence);
  const dayAt = (beat: number): Day => {
    if (!cadence) return beat === 0 ? first : Infinity;
    if (cadence.byWeekday) return first + beat * cadence.days;
    if (cadence.name === "semimonthly") return addMonths(first, beat >> 1) + (beat % 2) * HALF_MONTH_DAYS;
    return addMonths(first, (beat * 12) / cadence.perYear);
  };
  const amount = minorUnits(parseDecimal(event.amount), pocket.currency);
  const found: Coming[] = [];
  for (let beat = 0; dayAt(beat) <= lastDay; beat++)
    if (dayAt(beat) >= firstDay)
      found.push({ day: dayAt(beat), amount, description: event.description ?? null, basis, rows: [] });
  return found;
}

/** Once a saved event has come a few times, the rows show it too. It must not count twice. */
export function isSavedAlready({ members }: Stream, given: readonly Coming[]): boolean {
  return members
    .slice(-2)
    .every((member) =>
      given.some(
        ({ basis, day, amount }) =>
          basis === "saved" &&
          Math.abs(day - member.day) <= MAX_DAYS_APART &&
          amount > 0n === member.amount > 0n &&
          areWithin(abs(amount), member.size, 10n),
      ),
    );
}
