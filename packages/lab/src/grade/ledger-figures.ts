import type { Ledger } from "@ledger-mcp/core";
import { decimal, isoDate, type Movement, sum } from "../world/history.js";
import type { World } from "../world/world.js";
import { exported } from "./answer-key.js";
import type { Figure } from "./report.js";

type Value = string | number | boolean;

const monthOf = ({ day }: Movement): string => isoDate(day).slice(0, 7);

function figure(name: string, expected: Value, found: Value | null | undefined): Figure {
  return { name, expected: String(expected), found: String(found ?? "nothing") };
}

/** The ledger's figures, each beside what the history says. `read` has the movement behind each of its transactions. */
export function ledgerFigures(world: World, ledger: Ledger, read: ReadonlyMap<string, Movement | undefined>): Figure[] {
  const seen = exported(world);
  const movements = [...seen];
  const total = (keep: (movement: Movement) => boolean): string => decimal(sum(movements.filter(keep)));
  const transactions = [...ledger.transactions()];
  const wellRead = transactions.flatMap(({ id, date, amount }) => {
    const movement = read.get(id);
    return movement && isoDate(movement.day) === date && decimal(movement.amount) === amount ? [movement] : [];
  });
  const { periods, complete } = ledger.cashflow();
  // Where one leg of a transfer is in a missing export, the files cannot show that the other is no income.
  const lost = world.history.movements.filter((movement) => movement.nature === "transfer" && !seen.has(movement));
  const unsettled = new Set(lost.map(monthOf));
  const months = [...new Set(movements.map(monthOf))].filter((month) => !unsettled.has(month)).sort();
  const balances = ledger.balances().accounts;
  const lastExports = new Map(world.exports.map((file) => [file.account, file]));
  const ofKind = (name: string, kind: "refund" | "transfer", direction: "in" | "out"): Figure => {
    const isCounted = (movement: Movement): boolean =>
      movement.nature === kind && movement.amount > 0 === (direction === "in") && !unsettled.has(monthOf(movement));
    const groups = ledger
      .totals({ kind, direction, group_by: "month" })
      .groups.filter(({ key }) => !unsettled.has(String(key)));
    return figure(
      name,
      total(isCounted),
      decimal(sum(groups.map((group) => ({ amount: Number(group.total.replace(".", "")) })))),
    );
  };

  return [
    figure("transactions", movements.length, transactions.length),
    figure("transactions with the right day and amount", movements.length, new Set(wellRead).size),
    figure("accounts", lastExports.size, balances.length),
    figure("complete", movements.length === world.history.movements.length, complete),
    ofKind("refunds", "refund", "in"),
    ofKind("transfers out", "transfer", "out"),
    ...months.flatMap((month) => {
      const isFlow = (movement: Movement): boolean => movement.nature !== "transfer" && monthOf(movement) === month;
      const flow = (sign: number): string => total((movement) => isFlow(movement) && movement.amount * sign > 0);
      const period = periods.find(({ key }) => key === month);
      return [
        figure(`inflow of ${month}`, flow(1), period?.inflow),
        figure(`outflow of ${month}`, flow(-1), period?.outflow),
      ];
    }),
    ...[...lastExports.values()]
      .filter(({ showsBalance }) => showsBalance)
      .map(({ account, name }) => {
        const { opening, movements: all } = world.history;
        const called = transactions.find(({ source }) => source.file === name)?.account;
        const closing = opening[account] + sum(all.filter((movement) => movement.account === account));
        const found = balances.find((line) => line.account === called)?.balance;
        return figure(`closing balance of ${account}`, decimal(closing), found);
      }),
  ];
}
