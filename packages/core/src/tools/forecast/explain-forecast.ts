import { z } from "zod";
import type { Coming } from "../../analysis/forecast/events.js";
import type { PocketForecast } from "../../analysis/forecast/forecast-accounts.js";
import { ordinaryThrough } from "../../analysis/forecast/ordinary.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { type Explanation, inRef, type Term } from "../../query/explanation.js";
import { rangeOf } from "../../query/filters.js";
import type { Figure } from "../../query/ref.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { daySchema } from "../../values/schemas.js";
import { quote } from "../../values/text.js";
import { chosenForecasts } from "./chosen-forecasts.js";
import { balanceAhead, eventKey, lastDayOf, minorText } from "./forecast-lines.js";
import { forecastInput } from "./schema.js";

const REASONS: Record<Coming["basis"], string> = {
  recurring: "a series, at its latest amount or the middle of its latest few",
  card_balance: "the charges on the card's statement, less what was paid toward them",
  in_transit: "one account shows it already",
  saved: "a saved event",
  what_if: "a what-if",
};

export function explainForecast(books: Books, { query, group, field, currency }: Figure): Explanation {
  const args = inRef(forecastInput, query);
  const { forecasts, selection } = chosenForecasts(books, args);
  // A parent's name selects its children too.
  const forecast = forecasts
    .filter(({ pocket }) => pocket.currency === currency)
    .sort((a, b) => a.pocket.account - b.pocket.account)
    .at(0);
  const nothing = { value: null, postings: [], selection };
  if (!forecast) return nothing;
  const from = (value: string | null, rows: readonly Entry[], terms: Term[]): Explanation => {
    const entries = [...new Set(forecast.entriesNow([...new Set(rows)]))].sort((a, b) => a - b);
    return { value, postings: books.postings.ofAll(entries), selection, terms };
  };
  const code = forecast.pocket.currency;
  switch (inRef(z.enum(["balance", "event", "ordinary"]), field)) {
    case "ordinary": {
      const term = ordinaryTerm(forecast, lastDayOf(forecast));
      return from(
        term.amount,
        forecast.ordinary.basis.map(({ entry }) => entry),
        [term],
      );
    }
    case "event": {
      const event = forecast.events.find((own) => eventKey(forecast, own) === group);
      if (!event) return nothing;
      const ahead = event.unbilled
        ? [{ what: "Of that, for what the card has yet to show", amount: minorText(event.unbilled, code), currency }]
        : [];
      return from(minorText(event.amount, code), event.rows, [eventTerm(event, code), ...ahead]);
    }
    case "balance": {
      const day = rangeOf({ to: inRef(daySchema, group) }).lastDay;
      if (!forecast.balance || day < forecast.known || day > lastDayOf(forecast)) return nothing;
      const events = forecast.events.filter((event) => event.day <= day);
      const start = {
        what: `The balance as ${formatDay(forecast.known)} ends`,
        amount: formatMoney(forecast.balance.amount, code),
        currency,
      };
      return from(
        formatMoney(balanceAhead(forecast, day), code),
        events.flatMap(({ rows }) => rows),
        [
          start,
          ...(day > forecast.known ? [ordinaryTerm(forecast, day)] : []),
          ...events.map((event) => eventTerm(event, code)),
        ],
      );
    }
  }
}

function eventTerm({ day, description, basis, amount }: Coming, currency: string): Term {
  return {
    what: `${formatDay(day)}, ${quote(description ?? "")}: ${REASONS[basis]}`,
    amount: minorText(amount, currency),
    currency,
  };
}

function ordinaryTerm({ ordinary, known, pocket: { currency } }: PocketForecast, day: Day): Term {
  const [typical, average] = [ordinary.typical, ordinary.average].map((rate) => minorText(rate, currency));
  return {
    what: `All that is in no series, up to ${formatDay(day)}: ${typical} in the first four weeks, as is typical, then the average of ${average}`,
    amount: minorText(ordinaryThrough(ordinary, known, day), currency),
    currency,
  };
}
