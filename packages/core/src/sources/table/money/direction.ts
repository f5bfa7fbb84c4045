import { remembering } from "../../../values/lazy.js";
import {
  actionFlowOf,
  type Flow,
  flowOf,
  signWordsOf,
  tradeFlowOf,
  wordsOf,
} from "../../../words/tables/vocabulary.js";
import { best, countOf, shareOf } from "../csv/sample.js";
import { type Column, distinct, has } from "../structure/columns.js";
import { isFee } from "./money-candidates.js";
import type { Direction } from "./money.js";
import { parseAnyAmount } from "./parse-amount.js";

const MAX_DIRECTION_WORDS = 30;

/** A column of words such as "debit" and "credit", with what it says of each sampled row. */
export interface FlowColumn {
  readonly column: Column;
  readonly words: ReadonlyMap<string, Flow>;
  readonly flows: readonly (Flow | undefined)[];
  /** It is there to give the direction, and is not a column of types that happens to. */
  readonly isDedicated: boolean;
}

export function namesDirection(column: Column): boolean {
  return has(column, "direction") || (has(column, "debit") && has(column, "credit") && !has(column, "description"));
}

/** Under "Borç/Alacak", B and A are initials; under "Af/Bij" the same letters mean the opposite. */
function initialsOf(header: string): Map<string, Flow> {
  const named = wordsOf(header)
    .split(" ")
    .filter((word) => word.length > 1 && flowOf(word));
  const [first, second] = named.map(flowOf);
  if (named.length !== 2 || !first || !second || first === second || named[0][0] === named[1][0]) return new Map();
  return new Map<string, Flow>().set(named[0][0], first).set(named[1][0], second);
}

export function flowColumn(column: Column): FlowColumn {
  const words = initialsOf(column.name);
  const isSigns = column.cells.includes("+") || namesDirection(column);
  const flowIn = remembering((cell) =>
    cell === "-" && !isSigns ? undefined : (words.get(wordsOf(cell)) ?? flowOf(cell)),
  );
  const flows = column.cells.map(flowIn);
  const isAllKnown = column.cells.every((cell, row) => cell === "" || flows[row] !== undefined);
  return { column, words, flows, isDedicated: namesDirection(column) || isAllKnown };
}

function mayGiveDirection({ column, flows }: FlowColumn): boolean {
  const [ins, outs] = [countOf(flows, (flow) => flow === 1), countOf(flows, (flow) => flow === -1)];
  if (ins + outs === 0) return false;
  if (namesDirection(column)) return true;
  const share = (ins + outs) / countOf(column.cells, (cell) => cell !== "");
  // A lone "C" may as well mean "cleared" or "card".
  const isLoneLetter = (ins === 0 || outs === 0) && column.filled.every((cell) => /^[^d]$/i.test(cell));
  if (isLoneLetter && (column.name !== "" || !/^[cksh]$/i.test(column.filled[0] ?? ""))) return false;
  if (has(column, "type") && !has(column, "account", "card")) return share >= 0.4;
  return column.ideas.size === 0
    ? share >= 0.8
    : share === 1 && outs > 0 && (ins > 0 || !has(column, "account", "card"));
}

/** A card's issuer may file its repayment as a direct debit or a fee, though it is money in for the card. */
function callsOnlyRepaymentsOut({ column, flows }: FlowColumn, columns: readonly Column[]): boolean {
  if (namesDirection(column) || !flows.includes(-1)) return false;
  const isRepayment = (row: number): boolean =>
    /lastschrift|fee/i.test(column.cells[row]) &&
    columns.some(({ kind, cells }) => kind === "text" && signWordsOf(cells[row]).has("repayment"));
  return flows.every((flow, row) => flow !== -1 || isRepayment(row));
}

/** A seller's export from a payment service: it nets a fee off each row, or pays the balance out. */
export function isSellers(columns: readonly Column[]): boolean {
  const hasNet = columns.some((column) => column.kind === "number" && has(column, "net"));
  const paysOut = columns.some(
    (column) => has(column, "type") && column.filled.some((cell) => /^payouts?$/i.test(cell)),
  );
  return paysOut || (hasNet && columns.some(isFee) && !columns.some((column) => has(column, "symbol")));
}

/** A sale or a charge takes money off a card, and brings it to a seller. */
function namesTakings({ column }: FlowColumn, columns: readonly Column[]): boolean {
  const holds = (pattern: RegExp): boolean => column.filled.some((cell) => pattern.test(cell));
  if (isSellers(columns)) return holds(/^(?:sale|charge|purchase|refund|fee)$/i);
  return (
    holds(/^sale$/i) && !holds(/payment|purchase/i) && !columns.some((other) => has(other, "card", "booked", "symbol"))
  );
}

/** The column that best tells the direction of this amount's rows. */
export function findFlowColumn(columns: readonly Column[], amount: Column): FlowColumn | undefined {
  const wordy = columns.filter(
    (column) => (column.kind === "text" || column.kind === "empty") && distinct(column) <= MAX_DIRECTION_WORDS,
  );
  return best(
    wordy
      .map(flowColumn)
      .filter(
        (found) => mayGiveDirection(found) && !callsOnlyRepaymentsOut(found, columns) && !namesTakings(found, columns),
      ),
    ({ column, flows }) =>
      (namesDirection(column) ? 2 : 0) +
      shareOf(flows, (flow) => flow !== undefined) -
      Math.abs(column.index - amount.index - 0.25) / 100,
  );
}

/** How the column directs the amounts; undefined where they carry their own signs. */
export function directionFrom(
  { column, words, flows, isDedicated }: FlowColumn,
  amount: Column,
): Direction | undefined {
  const units = amount.cells.map((cell) => parseAnyAmount(cell)?.units ?? 0n);
  const lean = (flow: Flow): number =>
    units.reduce((sum, value, row) => sum + (flows[row] !== flow || value === 0n ? 0 : value > 0n ? 1 : -1), 0);
  const isSigned = units.some((value) => value < 0n) && !(isDedicated && lean(1) > 0 && lean(-1) > 0);
  if (isSigned || (!isDedicated && lean(-1) === 0)) return undefined;
  const isMarker = new Set(flows.filter((flow) => flow !== undefined)).size === 1 && !has(column, "type");
  return {
    index: column.index,
    words,
    reversible: ([1, -1] as const).filter((flow) => lean(flow) > 0),
    mayBeBlank: isMarker && column.cells.includes(""),
  };
}

/** A broker's column of kinds, under a header that does not say so: some of its cells are just "Buy" or "Sell". */
export function holdsActions(column: Column): boolean {
  const isOther = has(column, "description", "payee", "note", "category", "status");
  return (
    !isOther &&
    column.filled.some((cell) => !cell.includes(" ") && tradeFlowOf(cell)) &&
    shareOf(column.filled, (cell) => actionFlowOf(cell) !== undefined) > 0.5
  );
}

/** Some brokers print the cost of a purchase without a sign, among rows that have one. Others print no sign at all. */
export function tradeDirection(columns: readonly Column[], amount: Column): Direction | undefined {
  const units = amount.cells.map((cell) => parseAnyAmount(cell)?.units ?? 0n);
  const isUnsigned = (column: Column, flowIn: (cell: string) => unknown): boolean =>
    column.cells.some((cell, row) => units[row] > 0n && flowIn(cell) === -1);
  const types = [
    ...columns.filter((column) => has(column, "type") && column.kind === "text"),
    ...columns.filter(holdsActions),
  ];
  const side = columns.find(
    (column) => column.filled.every((cell) => cell.length < 9 && tradeFlowOf(cell)) && isUnsigned(column, tradeFlowOf),
  );
  const hasSigns = units.some((value) => value < 0n);
  const action =
    types.find((column) => isUnsigned(column, hasSigns ? tradeFlowOf : actionFlowOf)) ??
    (side && (types.at(0) ?? side));
  const unsigned = hasSigns ? "purchases" : "everything";
  return (
    action && { index: action.index, words: new Map(), reversible: [], mayBeBlank: true, unsigned, side: side?.index }
  );
}

/** A column in any language whose every word goes with one way of the balance. `rises` is by row. */
export function learnDirection(columns: readonly Column[], rises: ReadonlyMap<number, boolean>): Direction | undefined {
  const learnt = columns.flatMap((column) => {
    // A column of many values fits any balance, unless it is there to name the kind of row.
    const most = has(column, "type") ? MAX_DIRECTION_WORDS : Math.min(MAX_DIRECTION_WORDS, Math.max(2, rises.size / 2));
    if (column.kind === "date" || distinct(column) > most || column.filled.some((cell) => /\d[.,]\d/.test(cell)))
      return [];
    const words = new Map<string, Flow>();
    for (const [row, rose] of rises) {
      const flow = rose ? 1 : -1;
      if ((words.get(column.cells[row]) ?? flow) !== flow) return [];
      words.set(column.cells[row], flow);
    }
    return [{ index: column.index, words, reversible: [], mayBeBlank: false }];
  });
  return best(learnt, ({ words }) => -words.size);
}
