import { table, wrap } from "../table.js";
import { suggestion } from "./frame.js";
import { extra, figure, omitted, prose, text, type View, words } from "./view.js";

export const budgetView: View<"budget"> = (result, context) => {
  const { screen, command } = context;
  const { budgets, unbudgeted, suggested = [], suggested_from: basis } = result;
  const partly = result.partial ? ", which is only part of it" : "";
  return {
    blocks: [
      result.period === null ? [] : wrap(screen, `${result.period}, counted up to ${result.through}${partly}.`),
      table(screen, budgets, [
        prose("Budget", (row) => row.name),
        extra("Each", (row) => row.period),
        figure("Planned", (row) => row.planned),
        figure("Carried", (row) => (/[1-9]/.test(row.carried) ? row.carried : null)),
        figure("Spent", (row) => row.spent),
        figure("Left", (row) => row.left),
        figure("Projected", (row) => row.projected),
        text("", (row) => row.currency),
        text("Status", (row) => words(row.status)),
      ]),
      unbudgeted.flatMap(({ spent, currency }) => wrap(screen, `In no budget: ${spent} ${currency}.`)),
      table(screen, suggested, [
        prose("Suggested", (row) => row.name),
        figure("Amount", (row) => row.amount),
        text("", (row) => row.currency),
        text("Each", (row) => row.period),
      ]),
      basis
        ? suggestion(
            context,
            `No budget is saved. These follow from ${basis.from} to ${basis.to}. To preview saving them:`,
            command("configure", { budgets: suggested }),
          )
        : [],
    ],
    figures: [
      ...budgets.flatMap(({ name, ref, refs }) => [
        { label: name, ref },
        ...Object.entries(refs).map(([field, own]) => ({ label: `${name}, ${field}`, ref: own })),
      ]),
      ...unbudgeted.map(({ currency, ref }) => ({ label: `what is in no budget (${currency})`, ref })),
      ...(basis?.spent ?? []).map(({ name, ref }) => ({ label: name, ref })),
    ],
  };
};

export const forecastView: View<"forecast"> = ({ accounts, accounts_omitted, events, days }, { screen }) => {
  const dayOf = new Map(days.map((day) => [`${day.account} ${day.currency} ${day.date}`, day]));
  const rows = events.map((event) => ({
    ...event,
    day: dayOf.get(`${event.account} ${event.currency} ${event.date}`),
  }));
  return {
    blocks: [
      wrap(screen, "An estimate, from each account's past rows."),
      [
        ...table(screen, accounts, [
          prose("Account", (row) => row.account),
          extra("From", (row) => row.start?.date),
          figure("Balance", (row) => row.start?.balance ?? "unknown"),
          figure("Lowest", (row) => row.lowest?.balance),
          text("On", (row) => row.lowest?.date),
          figure("At the end", (row) => row.end?.balance),
          text("", (row) => row.currency),
        ]),
        ...omitted(accounts_omitted),
      ],
      accounts.flatMap(({ account, floor, first_below, first_at_risk }) => {
        if (first_below) return wrap(screen, `${account} is expected to be under ${floor} on ${first_below}.`);
        return first_at_risk ? wrap(screen, `${account} could be under ${floor} on ${first_at_risk}.`) : [];
      }),
      table(screen, rows, [
        text("Expected", (row) => row.date),
        prose("Account", (row) => (accounts.length > 1 ? row.account : null)),
        prose("What", (row) => row.description),
        figure("Amount", (row) => row.amount),
        figure("Day ends at", (row) => row.day?.balance),
        extra("Between", (row) => row.day?.low && `${row.day.low} and ${row.day.high}`),
        extra("Basis", (row) => words(row.basis)),
      ]),
    ],
    figures: [
      ...accounts.flatMap(({ account, lowest, end, ordinary_ref }) => [
        ...(lowest ? [{ label: `the lowest balance of ${account}`, ref: lowest.ref }] : []),
        ...(end ? [{ label: `the last balance of ${account}`, ref: end.ref }] : []),
        { label: `the ordinary spending of ${account}`, ref: ordinary_ref },
      ]),
      ...events.map(({ date, description, ref }) => ({ label: `${description ?? "an event"} on ${date}`, ref })),
    ],
  };
};
