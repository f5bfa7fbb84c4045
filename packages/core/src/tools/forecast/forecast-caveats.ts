import { pocketCalled, type PocketForecast } from "../../analysis/forecast/forecast-accounts.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { accountText } from "../../ledger/faults/finding.js";
import { rangeOf } from "../../query/filters.js";
import { someOf } from "../../query/warnings.js";
import { nextStep, userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import type { ChosenForecasts } from "./chosen-forecasts.js";
import { lastDayOf } from "./forecast-lines.js";

// A monthly bill must have come three times to be sure of it.
const SHORT_HISTORY_DAYS = 90;

export function forecastCaveats(books: Books, { forecasts, dormant, whatIf }: ChosenForecasts): Caveat[] {
  const named = (pockets: readonly Pocket[]): string =>
    someOf([...new Set(pockets.map(({ account }) => accountText(books, account)))]);
  const where = (test: (forecast: PocketForecast) => boolean): string =>
    named(forecasts.filter(test).map(({ pocket }) => pocket));
  const unknown = where(({ balance }) => !balance);
  const behind = where(({ known, start }) => known < start);
  const young = where(({ known, pocket }) => known - pocket.firstDay < SHORT_HISTORY_DAYS);
  const outside = whatIf.filter(({ account, date, cadence }) => {
    const own = forecasts.find(({ pocket }) => pocket === pocketCalled(books, account));
    const day = rangeOf({ from: date }).firstDay;
    return own && (day > lastDayOf(own) || (day <= own.known && !cadence));
  });
  const lost = (books.inputs.settings.expected ?? []).filter(({ account }) => !pocketCalled(books, account));
  const caveats: (Caveat | false)[] = [
    unknown !== "" && {
      code: "unknown_balance",
      message: `No balance is known for ${unknown}, so only the events are forecast there.`,
      step: userStep(
        "Take its balance on any one day from a statement, and save an accounts entry with opening_balance {date, amount}, as that day starts. A card's debt is negative.",
        "configure",
      ),
      incomplete: true,
    },

    behind !== "" && {
      code: "stale_start",
      message: `The exports of ${behind} end before as_of, so the days between are forecast too.`,
      step: userStep("A fresh export would make the forecast surer."),
    },
    young !== "" && {
      code: "short_history",
      message: `There are less than three months of rows for ${young}, so regular pay and bills may be missed.`,
      step: userStep("Add older exports, or give the known payments as expected."),
    },
    dormant.length > 0 && {
      code: "not_forecast",
      message: `No forecast is made for ${named(dormant)}, for want of a recent row before the start.`,
      step: userStep("Add an export that reaches the start, or name the account with a day that its exports cover."),
    },
    outside.length > 0 && {
      code: "event_outside",
      message: `The expected event of ${someOf(outside.map(({ date }) => date))} is not within the days forecast, so it changes nothing.`,
      step: nextStep("Give a date after the account's last row, or more days."),
    },
    lost.length > 0 && {
      code: "stale_setting",
      message: `No account is found for the saved event ${someOf(lost.map(({ id }) => quote(id)))}.`,
      step: userStep("Save it again with its account's present name, or remove it.", "configure"),
    },
  ];
  return caveats.filter((caveat) => caveat !== false);
}
