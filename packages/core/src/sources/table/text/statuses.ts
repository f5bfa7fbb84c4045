import { flowOf, saysNotPosted, wordsOf } from "../../../words/tables/vocabulary.js";
import { type Attempt, type MoneyContext, proofOf } from "../money/choose-money.js";
import { type Column, distinct, filledIn, has, type Pins } from "../structure/columns.js";

const MAX_STATUSES_TRIED = 4;

function isStatus(column: Column): boolean {
  if (column.kind === "number" || column.kind === "date") return false;
  if (has(column, "status")) return !has(column, "code", "payee");
  if (has(column, "reference", "type"))
    return column.filled.some((cell) => /^(hold|pending|reserve(?:d|rt|rat)|vorgemerkt)$/i.test(cell));
  // Without a known header, a column of a few short words, of which one is "pending".
  const isUnnamed = [...column.ideas].every((idea) => idea === "booked" || idea === "continental");
  const isFewWords = distinct(column) <= 4 && (distinct(column) < column.filled.length || has(column, "booked"));
  return (
    isUnnamed && isFewWords && column.filled.some((cell) => wordsOf(cell).split(" ").length <= 2 && saysNotPosted(cell))
  );
}

export function findStatuses(columns: readonly Column[], pins: Pins): readonly Column[] {
  // A wallet that states each row's effect on the balance calls rows "pending" that have moved it all the same.
  const effect = columns.find(
    (column) =>
      column.kind === "text" &&
      has(column, "balance") &&
      column.filled.every((cell) => flowOf(cell) ?? saysNotPosted(cell)),
  );
  return pins.status ?? (effect ? [effect] : columns.filter(isStatus));
}

/** For each row, its account and currency; null where its status says that it moved no money. */
export function keysOf(
  rows: readonly string[][],
  keyed: readonly Column[],
  statuses: readonly Column[],
  despite: string = "",
): (string | null)[] {
  const pending = new Set([...new Set(filledIn(statuses))].filter((cell) => cell !== despite && saysNotPosted(cell)));
  return rows.map((cells) =>
    statuses.some(({ index }) => pending.has(cells[index])) ? null : keyed.map(({ index }) => cells[index]).join("\n"),
  );
}

/** Statuses such as "Pending" whose rows moved money after all: the balances of posted rows add up only with them. */
export function statusesThatMove({ amounts, balance }: Attempt, context: MoneyContext): string[] {
  const { keyed, statuses } = context;
  if (!balance || !context.keys.includes(null)) return [];
  const proofWith = (status: string): { confirmed: number; breaks: number } => {
    const proof = proofOf(amounts, balance, { ...context, keys: keysOf(context.rows, keyed, statuses, status) });
    return { confirmed: proof?.confirmed ?? 0, breaks: proof ? proof.steps - proof.confirmed : 0 };
  };
  const balancesAt = (status: string): string[] =>
    balance.cells.filter((_, row) => statuses.some(({ cells }) => cells[row] === status));
  const without = proofWith("");
  const pending = [...new Set(filledIn(statuses))].filter(saysNotPosted).slice(0, MAX_STATUSES_TRIED);
  return pending.filter((status) => {
    const [balances, { confirmed, breaks }] = [balancesAt(status), proofWith(status)];
    if (!balances.every((cell) => /\d/.test(cell))) return false;
    // A wallet calls the bank's money pending for days after it has paid a purchase and brought the balance back to zero.
    const coversPurchases = confirmed > without.confirmed && !balances.some((cell) => /[1-9]/.test(cell));
    return breaks < without.breaks || (breaks === without.breaks && coversPurchases);
  });
}
