import type { Books } from "../../ledger/books.js";
import { fitting, pagedResult } from "../../query/page.js";
import { frameOf } from "../../query/result.js";
import { defineQuery } from "../tool.js";
import { chosenForecasts } from "./chosen-forecasts.js";
import { explainForecast } from "./explain-forecast.js";
import { forecastCaveats } from "./forecast-caveats.js";
import { ForecastLines } from "./forecast-lines.js";
import {
  type ForecastArgs,
  type ForecastDay,
  type ForecastEvent,
  forecastInput,
  forecastOutput,
  type ForecastResult,
} from "./schema.js";

const ACCOUNTS_SHARE = 0.4;

export const forecastTool = defineQuery({
  name: "forecast",
  title: "Balances ahead, as an estimate",
  description: `Estimates each account's balance day by day from its regular pay, bills, card payments and ordinary spending. Use it for "will it last until payday?" (account; read lowest and first_below), "what is coming?" (events) and "can I afford this?" (expected). It starts from the account's last row, not today: say so, and give low and high too. configure saves expected events.`,
  input: forecastInput,
  output: forecastOutput,
  run: (args, { books }) => forecast(books, args),
  explain: explainForecast,
});

/** What a page is made of: a day with its events, or an event of an account that has no balance to forecast. */
interface Item {
  readonly day?: ForecastDay;
  readonly events: ForecastEvent[];
}

function forecast(books: Books, args: ForecastArgs): ForecastResult {
  const chosen = chosenForecasts(books, args);
  const all = chosen.forecasts.map((own) => new ForecastLines(books, own, args, chosen.whatIf));
  const accounts = fitting(
    all.map((lines) => lines.account()),
    books.inputs.maxResultBytes * ACCOUNTS_SHARE,
  );
  const items = [
    ...all.flatMap((lines) =>
      lines.days.map((day, place) => (): Item => ({
        day: lines.day(day),
        events: lines.events((event) => event.day === day || (place === 0 && event.day < day)),
      })),
    ),
    ...all
      .flatMap((lines) => lines.events(() => lines.days.length === 0))
      .map((event) => (): Item => ({ events: [event] })),
  ];
  const frame = frameOf(books, "forecast", chosen.selection, { caveats: forecastCaveats(books, chosen) });
  return pagedResult(books, frame, args, {
    count: items.length,
    itemAt: (index) => items[index](),
    body: (page) => ({
      estimate: true as const,
      accounts,
      ...(accounts.length < all.length ? { accounts_omitted: all.length - accounts.length } : {}),
      events: page.flatMap(({ events }) => events),
      days: page.flatMap(({ day }) => day ?? []),
    }),
  });
}
