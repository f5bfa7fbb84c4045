import { midMean, sumUnits } from "../../values/averages.js";
import { civilDate, type Day } from "../../values/calendar.js";
import { firstIndex } from "../../values/collections.js";
import { abs } from "../../values/decimal.js";
import { periodOf } from "../../values/periods.js";
import { MONTHLY } from "../recurring/cadences.js";
import type { History, Movement } from "./history.js";
import type { Stream } from "./streams.js";
import { dayInMonth } from "./timetable.js";

/** Between a payment's leaving one account and its reaching the card, either way round. */
export const MAX_TRANSIT_DAYS = 5;
const MAX_DAYS_TO_PAY = 35;
const PAYMENTS_FITTED = 7;

/** A monthly payment that settles a card's statement. It needs no balance: a statement is the charges since the one before. */
export interface CardCycle {
  readonly payer: History;
  readonly stream: Stream;
  /** The card, and any others that are billed with it. */
  readonly cards: readonly History[];
  /** The card's side of the stream's payments. */
  readonly received: ReadonlySet<Movement>;
  /** The card's other payments, which lower the next of the stream. */
  readonly extras: readonly Movement[];
  /** Purchases and refunds, in order of day. */
  readonly charges: readonly Movement[];
  /** The days after which, and up to which, charges are settled by a payment made on this day. */
  readonly billed: (paidOn: Day) => readonly [Day, Day];
}

export function otherLeg({ day, amount }: Movement, { movements }: History): Movement | undefined {
  return movedBetween(movements, day - MAX_TRANSIT_DAYS - 1, day + MAX_TRANSIT_DAYS).find(
    (other) => other.amount === -amount,
  );
}

/** The payer's side of one of `extras`. Those are round sums, so an equal amount alone may be the rent. */
export function sourceOfExtra({ payer, stream }: CardCycle, { day, amount }: Movement): Movement | undefined {
  return movedBetween(payer.movements, day - MAX_TRANSIT_DAYS - 1, day + MAX_TRANSIT_DAYS).find(
    (other) => other.amount === -amount && (other.isPayment || other.payee === stream.members[0].payee),
  );
}

export function movedBetween(movements: readonly Movement[], after: Day, through: Day): readonly Movement[] {
  const past = (day: Day): number => firstIndex(movements.length, (place) => movements[place].day > day);
  return movements.slice(past(after), past(through));
}

export const netOf = (movements: readonly Movement[]): bigint => sumUnits(movements.map(({ amount }) => amount));

/** The cycle that explains the stream's past payments at least twice as well as their average does, if any does. */
export function cardCycleOf(payer: History, stream: Stream, all: readonly History[]): CardCycle | undefined {
  if (stream.cadence !== MONTHLY || stream.basis.length === 1 || stream.amount >= 0n) return undefined;
  const others = all.filter((other) => other !== payer && other.pocket.currency === payer.pocket.currency);
  for (const card of others) {
    const legs = stream.members
      .flatMap((paid) => {
        const received = otherLeg(paid, card);
        return received ? { paid, received } : [];
      })
      .slice(-PAYMENTS_FITTED);
    if (legs.length < 2) continue;
    // One export may list each holder's card as an account, while one payment settles them all.
    const files = new Set(card.pocket.downloads.map(({ file }) => file));
    const family = others.filter(({ pocket }) => pocket.downloads.some(({ file }) => files.has(file)));
    const usual = midMean(legs.map(({ paid }) => paid.amount));
    let [best, least]: [CardCycle | undefined, bigint] = [
      undefined,
      midMean(legs.map(({ paid }) => abs(paid.amount - usual))) / 2n,
    ];
    for (const cycle of [[card], ...(family.length > 1 ? [family] : [])].flatMap((cards) =>
      cyclesOf(payer, stream, card, cards),
    )) {
      const misses = legs.slice(1).flatMap(({ paid, received }, before) => {
        if (cycle.billed(paid.day)[0] < card.firstDay - MAX_TRANSIT_DAYS) return [];
        const extra = netOf(movedBetween(cycle.extras, legs[before].received.day, received.day));
        return abs(netOf(movedBetween(cycle.charges, ...cycle.billed(paid.day))) + extra - paid.amount);
      });
      // Some closing day is bound to come near a single payment.
      const isBorneOut = misses.length > 1 || misses[0] === 0n;
      if (isBorneOut && midMean(misses) < least) [best, least] = [cycle, midMean(misses)];
    }
    if (best) return best;
  }
  return undefined;
}

/** One for each day on which the statement could close. */
function cyclesOf(payer: History, stream: Stream, card: History, cards: readonly History[]): CardCycle[] {
  const received = new Set(stream.members.flatMap((paid) => otherLeg(paid, card) ?? []));
  const rest = cards
    .flatMap(({ movements }) => movements.filter((movement) => !received.has(movement)))
    .sort((a, b) => a.day - b.day);
  const isExtra = ({ amount, isPayment }: Movement): boolean => amount > 0n && isPayment;
  const [extras, charges] = [rest.filter(isExtra), rest.filter((movement) => !isExtra(movement))];
  const lastPaid = stream.members[stream.members.length - 1].day;
  return Array.from({ length: MAX_DAYS_TO_PAY + 1 }, (_, daysToPay) => {
    const closed = lastPaid - daysToPay;
    const { dayOfMonth } = civilDate(closed);
    const billed = (paidOn: Day): [Day, Day] => {
      const month = periodOf("month", closed) + Math.round((paidOn - lastPaid) / MONTHLY.days);
      return [dayInMonth(month - 1, dayOfMonth), dayInMonth(month, dayOfMonth)];
    };
    return {
      payer,
      stream,
      cards: [card, ...cards.filter((other) => other !== card)],
      received,
      extras,
      charges,
      billed,
    };
  });
}
