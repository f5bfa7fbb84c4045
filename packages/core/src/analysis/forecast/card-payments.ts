import { sumUnits } from "../../values/averages.js";
import type { Day } from "../../values/calendar.js";
import { openDay } from "./bank-days.js";
import { type CardCycle, MAX_TRANSIT_DAYS, movedBetween, netOf, otherLeg, sourceOfExtra } from "./card-cycle.js";
import type { Coming } from "./events.js";
import type { History } from "./history.js";
import { dueDays } from "./streams.js";

/** What is forecast on a card after one day and up to another, the cycle's own payments aside. */
export type CardForecast = (card: History, after: Day, through: Day) => { charges: bigint; payments: bigint };

/** The payer's side of each coming payment: the statement's charges, less what was paid toward them beforehand. */
export function cardPayments(cycle: CardCycle, lastDay: Day, forecastOf: CardForecast): Coming[] {
  const { payer, stream, cards, extras, charges, billed } = cycle;
  const last = stream.members[stream.members.length - 1];
  const forecast = (part: "charges" | "payments", after: Day, through: Day): bigint =>
    sumUnits(cards.map((card) => forecastOf(card, after, through)[part]));
  // The card may show a payment that the payer's bank has yet to book.
  const underWay = new Set(
    extras.filter((extra) => extra.day > payer.lastDay - MAX_TRANSIT_DAYS && !sourceOfExtra(cycle, extra)),
  );
  let [paidOn, overpaid] = [otherLeg(last, cards[0])?.day ?? last.day, 0n];
  const payments = dueDays(stream, payer.lastDay, lastDay).map((day): Coming => {
    const event = { day, description: last.payee, basis: "card_balance" as const };
    const seen = [...underWay].find((extra) => Math.abs(extra.day - day) <= MAX_TRANSIT_DAYS);
    const since = paidOn;
    paidOn = seen?.day ?? day;
    if (seen && underWay.delete(seen)) return { ...event, amount: -seen.amount, rows: [seen.entry] };
    const rows = [...movedBetween(charges, ...billed(day)), ...movedBetween(extras, since, day)];
    const unbilled = forecast("charges", ...billed(day)) + forecast("payments", since, day);
    const due = netOf(rows) + unbilled + overpaid;
    overpaid = due > 0n ? due : 0n;
    return { ...event, amount: due - overpaid, rows: rows.map(({ entry }) => entry), unbilled };
  });
  const inTransit = [...underWay].map(({ day, amount, entry }): Coming => ({
    day: openDay(Math.max(day, payer.lastDay + 1), 1),
    amount: -amount,
    description: last.payee,
    basis: "in_transit",
    rows: [entry],
  }));
  return [...inTransit, ...payments].filter(({ day, amount }) => day <= lastDay && amount !== 0n);
}

/** The card's side of the same payments, and of any that the payer's export shows and the card's does not reach. */
export function cardReceipts(cycle: CardCycle, lastDay: Day, forecastOf: CardForecast): Coming[] {
  const {
    stream,
    cards: [card],
    received,
  } = cycle;
  const lags = stream.members
    .flatMap((paid) => (otherLeg(paid, card)?.day ?? NaN) - paid.day || [])
    .sort((a, b) => a - b);
  const lag = lags.length * 2 > received.size ? lags[lags.length >> 1] : 0;
  const sent = stream.members
    .filter((paid) => paid.day > card.lastDay - MAX_TRANSIT_DAYS && !otherLeg(paid, card))
    .map(({ day, amount, payee, entry }): Coming => ({
      day,
      amount,
      description: payee,
      basis: "in_transit",
      rows: [entry],
    }));
  const unseen = cardPayments(cycle, lastDay + MAX_TRANSIT_DAYS, forecastOf).filter(
    ({ day, unbilled }) => unbilled !== undefined && day > card.lastDay - MAX_TRANSIT_DAYS,
  );
  return [...sent, ...unseen]
    .map(({ day, amount, unbilled, ...rest }) => ({
      ...rest,
      day: Math.max(day + lag, card.lastDay + 1),
      amount: -amount,
      unbilled: unbilled && -unbilled,
    }))
    .filter(({ day }) => day <= lastDay);
}
