import { table } from "../table.js";
import { extra, figure, percent, prose, text, type View, words } from "./view.js";

export const recurringView: View<"recurring"> = ({ series, summary }, { screen }) => {
  const changes = series.flatMap(({ payee, price_changes }) => price_changes.map((change) => ({ ...change, payee })));
  return {
    blocks: [
      table(screen, series, [
        prose("Payee", (row) => row.payee),
        text("Cadence", (row) => row.cadence),
        figure("Latest", (row) => row.amount),
        text("", (row) => (row.variable ? "varies" : "")),
        figure("A year", (row) => (row.status === "active" ? row.yearly : null)),
        text("", (row) => row.currency),
        text("Next", (row) => row.next ?? "ended"),
        extra("Account", (row) => row.account),
      ]),
      table(screen, changes, [
        prose("Price change", (row) => row.payee),
        text("On", (row) => row.date),
        figure("From", (row) => row.from),
        figure("To", (row) => row.to),
        figure("Growth", (row) => percent(row.percent)),
      ]),
      table(screen, summary, [
        figure("Active", (row) => row.active),
        figure("Out a month", (row) => row.monthly_out),
        figure("Out a year", (row) => row.yearly_out),
        figure("In a month", (row) => row.monthly_in),
        figure("In a year", (row) => row.yearly_in),
        figure("Invested a year", (row) => row.yearly_saved),
        text("", (row) => row.currency),
      ]),
    ],
    figures: [
      ...series.flatMap(({ payee, ref, yearly_ref }) => [
        { label: payee ?? "a series with no payee", ref },
        { label: `${payee ?? "a series with no payee"}, a year`, ref: yearly_ref },
      ]),
      ...summary.flatMap(({ currency, refs }) =>
        Object.entries(refs).map(([field, ref]) => ({ label: `${words(field)} (${currency})`, ref })),
      ),
    ],
  };
};
