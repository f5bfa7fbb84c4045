import type { Checkpoint, Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Entries, Entry } from "../../ledger/entries.js";
import type { Day } from "../../values/calendar.js";
import { firstIndex, groupBy } from "../../values/collections.js";
import { add, compareDecimals, type Decimal, negate, subtract } from "../../values/decimal.js";
import { periodOf } from "../../values/periods.js";
import type { Span } from "../../values/spans.js";
import type { Directive, JournalTransaction, JournalPosting } from "./journal.js";
import { type Names, NOT_BOOKED, OPENING_BALANCES, UNEXPLAINED } from "./names.js";

export interface BankBalances {
  /** Openings, corrections, bookings and assertions. Of those on one day, assertions come last. */
  readonly directives: readonly Directive[];
  /** Rows that go through `NOT_BOOKED`. */
  readonly bookedApart: readonly Entry[];
}

interface DayBalance {
  readonly day: Day;
  readonly balance: Decimal;
}

/** What ties one pocket's rows in `range` to the balances that its bank states. */
export function bankBalances(
  { entries }: Pick<Books, "entries">,
  names: Names,
  pocket: Pocket,
  range: Span,
): BankBalances {
  const firstRowDay = pocket.entries.reduce((day, entry) => Math.min(day, entries.date[entry]), pocket.firstDay);
  const span = { firstDay: Math.max(firstRowDay, range.firstDay), lastDay: range.lastDay };
  if (pocket.checkpoints.length === 0 || span.firstDay > span.lastDay) return { directives: [], bookedApart: [] };

  const checkpoints = pocket.checkpoints.toSorted((a, b) => a.day - b.day);
  const [account, commodity] = [names.own[pocket.account], names.commodity(pocket.currency)];
  const move = (day: Day, description: string, quantity: Decimal, from: string): JournalTransaction => {
    const postings: JournalPosting[] = [
      { account, amount: { quantity, commodity } },
      { account: from, amount: { quantity: negate(quantity), commodity } },
    ];
    return { type: "transaction", day, description, needsAttention: from === UNEXPLAINED, postings };
  };

  const earlier = entries.sum(pocket.entries.filter((entry) => entries.date[entry] < span.firstDay));
  const opening = add(offsetOn(checkpoints, span.firstDay - 1), entries.decimal(earlier));
  const corrections = checkpoints.slice(1).flatMap(({ day, offset }, previous) => {
    const missing = subtract(offset, checkpoints[previous].offset);
    if (missing.units === 0n || day < span.firstDay || day > span.lastDay) return [];
    return move(day, "Change in the bank's balance that no row explains", missing, UNEXPLAINED);
  });

  const asserted = lastOfEachMonth(statedBalances(entries, pocket, checkpoints), provableDays(entries, pocket, span));
  // The journal dates a row as our totals do, and the bank's balance goes by its booking day.
  const bookedApart = [...pocket.entries].filter((entry) => {
    const [date, booked] = [entries.date[entry], entries.booked[entry]];
    if (date === booked || date < span.firstDay || date > span.lastDay) return false;
    const next = asserted.at(firstIndex(asserted.length, (place) => asserted[place].day >= Math.min(date, booked)));
    return next !== undefined && next.day < Math.max(date, booked);
  });
  const bookings = bookedApart
    .filter((entry) => entries.booked[entry] <= span.lastDay)
    .map((entry) => {
      const day = Math.max(entries.booked[entry], span.firstDay);
      return move(day, `Booked: ${entries.description(entry)}`, entries.decimal(entries.amount[entry]), NOT_BOOKED);
    });

  const directives: Directive[] = [
    ...(opening.units === 0n ? [] : [move(span.firstDay, "Opening balance", opening, OPENING_BALANCES)]),
    ...corrections,
    ...bookings,
    ...asserted.map(({ day, balance }): Directive => ({
      type: "assertion",
      day,
      account,
      amount: { quantity: balance, commodity },
    })),
  ];
  return { directives, bookedApart };
}

function offsetOn(checkpoints: readonly Checkpoint[], day: Day): Decimal {
  return checkpoints[Math.max(0, firstIndex(checkpoints.length, (place) => checkpoints[place].day > day) - 1)].offset;
}

/** The days that end on a balance which an export prints. One that we only worked out would assert nothing. */
function statedBalances(entries: Entries, pocket: Pocket, checkpoints: readonly Checkpoint[]): DayBalance[] {
  const rowsOn = groupBy(pocket.entries, (entry) => entries.booked[entry]);
  const statedOn = groupBy(
    pocket.downloads.flatMap(({ balances }) => balances),
    ({ day }) => day,
  );
  let sum = 0n;
  return [...new Set([...rowsOn.keys(), ...statedOn.keys()])]
    .sort((a, b) => a - b)
    .flatMap((day) => {
      const rows = rowsOn.get(day) ?? [];
      sum += entries.sum(rows);
      const balance = add(offsetOn(checkpoints, day), entries.decimal(sum));
      const printed = [
        ...rows.flatMap((entry) => entries.balance(entry) ?? []).map((units) => entries.decimal(units)),
        ...(statedOn.get(day) ?? []).map(({ amount }) => amount),
      ];
      return printed.some((amount) => compareDecimals(amount, balance) === 0) ? [{ day, balance }] : [];
    });
}

/** The days by which the bank has booked every row from before `span`, and none from after it. */
function provableDays({ date, booked }: Entries, pocket: Pocket, span: Span): Span {
  let { firstDay, lastDay } = span;
  for (const entry of pocket.entries) {
    if (date[entry] < span.firstDay) firstDay = Math.max(firstDay, booked[entry]);
    if (date[entry] > span.lastDay) lastDay = Math.min(lastDay, booked[entry] - 1);
  }
  return { firstDay, lastDay };
}

function lastOfEachMonth(balances: readonly DayBalance[], { firstDay, lastDay }: Span): DayBalance[] {
  const within = balances.filter(({ day }) => firstDay <= day && day <= lastDay);
  return [...new Map(within.map((stated) => [periodOf("month", stated.day), stated])).values()];
}
