import { table, wrap } from "../table.js";
import { suggestion } from "./frame.js";
import { counted, extra, figure, origin, prose, text, type View, words } from "./view.js";

export const overviewView: View<"overview"> = (result, context) => {
  const { screen, args, command } = context;
  const { accounts = [], categories = [], prices = [], settings = [], needs_attention, first_day, last_day } = result;
  const { highlights = [] } = result;
  const passedOver = Object.entries(result.passed_over).map(([kind, count]) => `${kind} (${count})`);
  const attention = needs_attention.map(({ kind, count }) => `${words(kind)} (${count})`);
  const days = first_day === null ? "" : `, from ${first_day} to ${last_day}`;
  return {
    blocks: [
      wrap(
        screen,
        `${counted(result.transaction_count, "transaction")} in ${counted(result.file_count, "file")}${days}.`,
      ),
      table(screen, accounts, [
        text("Account", (row) => row.account),
        text("Currency", (row) => row.currency + (row.currency_assumed ? " (assumed)" : "")),
        text("From", (row) => row.first_day),
        text("To", (row) => row.last_day),
        figure("Rows", (row) => row.count),
        extra("Type", (row) => row.type),
      ]),
      table(screen, args.list === "files" ? result.files : [], [
        text("File", (row) => row.file),
        text("Status", (row) => words(row.status)),
        figure("Rows", (row) => row.transactions),
        figure("Row errors", (row) => row.row_errors || null),
        prose("Note", (row) => row.message),
      ]),
      table(screen, categories, [
        prose("Category", (row) => row.category ?? "(none)"),
        figure("Rows", (row) => row.count),
      ]),
      table(screen, prices, [
        text("Symbol", (row) => row.symbol),
        figure("Latest", (row) => row.price),
        text("", (row) => row.currency),
        text("On", (row) => row.date),
        text("Since", (row) => row.first_date),
        figure("Prices", (row) => row.count),
        text("Source", origin),
      ]),
      table(screen, settings, [
        text("Id", (row) => row.id),
        text("List", (row) => row.list),
        prose("Setting", ({ id: _id, list: _list, ...setting }) => JSON.stringify(setting)),
      ]),
      result.period
        ? wrap(screen, `${highlights.length > 0 ? "Unusual" : "Nothing stands out"} in ${result.period}.`)
        : [],
      table(screen, highlights, [
        text("Kind", (row) => words(row.kind)),
        figure("Amount", (row) => row.amount),
        figure("Usual", (row) => row.usual),
        prose("What", (row) => row.message),
      ]),
      passedOver.length > 0 ? wrap(screen, `Not read: ${passedOver.join(", ")}.`) : [],
      attention.length > 0
        ? suggestion(context, `Needs attention: ${attention.join(", ")}.`, command("check", {}))
        : [],
    ],
    figures: highlights.map(({ kind, amount, ref }) => ({ label: `the ${words(kind)} of ${amount}`, ref })),
  };
};
