import { table, wrap } from "../table.js";
import { counted, figure, omitted, prose, text, type View } from "./view.js";

const values = (fields: Readonly<Record<string, unknown>>): string =>
  Object.entries(fields)
    .map(
      ([field, value]) =>
        `${field} ${typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "(none)")}`,
    )
    .join(", ");

export const configureView: View<"configure"> = (result, { screen, args }) => {
  const { entries, changes, uncategorized, unplaced } = result;
  const payees = (heading: string, { payees: rows }: typeof unplaced): string[] =>
    table(screen, rows, [
      prose(heading, (row) => row.payee ?? "(no payee)"),
      figure("Total", (row) => row.total),
      text("", (row) => row.currency),
      figure("Rows", (row) => row.count),
    ]);
  return {
    blocks: [
      [
        ...table(screen, entries, [
          text("Action", (row) => row.action),
          text("List", (row) => row.list),
          text("Id", (row) => row.id),
          figure("Matches", (row) => row.matched),
          figure("Changes", (row) => row.changed),
          text("Money", (row) => row.money?.map(({ total, currency }) => `${total} ${currency}`).join(", ")),
          prose("Payees", (row) => row.payees?.join(", ")),
        ]),
        ...omitted(result.entries_omitted),
      ],
      table(screen, changes.examples, [
        text("For example", (row) => row.date),
        prose("Description", (row) => row.description),
        figure("Amount", (row) => row.amount),
        prose("Before", (row) => values(row.before)),
        prose("After", (row) => values(row.after)),
      ]),
      payees("No category yet", uncategorized),
      payees("No purpose yet", unplaced),
      wrap(
        screen,
        `This changes ${counted(changes.count, "transaction")}, and leaves ${uncategorized.count} with no category and ${unplaced.count} with no purpose. ` +
          `The folder's currency is ${result.currency ?? "not set"}, and transfers pair within ${counted(result.transfer_days, "day")}.`,
      ),
    ],
    canSave: Object.keys(args).length > 0,
  };
};
