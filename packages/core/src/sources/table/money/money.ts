import { abs, add, type Decimal, negate, ZERO } from "../../../values/decimal.js";
import { remembering } from "../../../values/lazy.js";
import { NEUTRAL } from "../../../words/tables/cells.js";
import {
  actionFlowOf,
  type Flow,
  flowOf,
  flowWorded,
  ideasOf,
  signWordsOf,
  tradeFlowOf,
  wordsOf,
} from "../../../words/tables/vocabulary.js";
import { type DecimalMark, isPlaceholder, parseAmount, type Printed } from "./parse-amount.js";

export interface NumberSource {
  readonly index: number;
  readonly mark: DecimalMark;
  readonly inCents: boolean;
}

/** A column whose meaning gives the direction. */
export interface MoneySide extends NumberSource {
  /** The sign that it usually prints, so that the other is a reversal; 0 where only the size counts. */
  readonly usualSign: Flow | 0;
}

export interface Direction {
  readonly index: number;
  /** Words that this file's header or balance explains, beside the common ones. */
  readonly words: ReadonlyMap<string, Flow>;
  /** The directions whose rows are usually positive, so that a negative one is a reversal. */
  readonly reversible: readonly Flow[];
  /** Whether an empty cell leaves the amount as printed, as beside a lone "CR". */
  readonly mayBeBlank: boolean;
  /**
   * At a broker, what lacks a sign: only its `purchases`, or `everything` that goes out. Other rows are as printed.
   * Where the action is only "Order", `side` is the column that says buy or sell.
   */
  readonly unsigned?: "purchases" | "everything";
  readonly side?: number;
}

/** How a row's cells make its amount. */
export interface MoneyPlan {
  readonly amount: NumberSource | undefined;
  readonly debit: MoneySide | undefined;
  readonly credit: MoneySide | undefined;
  readonly direction: Direction | undefined;
  /** Only where the amount lacks it. */
  readonly fee: MoneySide | undefined;
  /** Where rows of money in have their own amount and currency columns. */
  readonly moneyIn?: NumberSource & { readonly currency: number };
  /** Applies to amounts that no word, marker or plus sign gives a direction. */
  readonly inverted: boolean;
  readonly plusMeansIn: boolean;
}

export interface RowMoney extends Decimal {
  readonly unit: string;
}

export interface Unreadable {
  readonly index: number;
  readonly problem: "amount" | "direction";
}

export function amountSources({ amount, debit, credit }: MoneyPlan): NumberSource[] {
  return [amount, debit, credit].filter((source) => source !== undefined);
}

/** Null for an empty cell, undefined for one that is no number. */
export function numberAt(cells: readonly string[], { index, mark, inCents }: NumberSource): Printed | null | undefined {
  const cell = cells[index] ?? "";
  if (isPlaceholder(cell)) return null;
  const printed = parseAmount(cell, mark);
  if (!printed || !inCents) return printed;
  return printed.scale === 0 ? { ...printed, scale: 2 } : undefined;
}

/** Null where every cell is empty, and undefined where one cannot be read. */
export function sumAt(cells: readonly string[], sources: readonly NumberSource[]): Decimal | null | undefined {
  const values = sources.map((source) => numberAt(cells, source));
  if (values.includes(undefined)) return undefined;
  const filled = values.flatMap((value): Decimal[] => (value ? [value] : []));
  return filled.length > 0 ? filled.reduce(add) : null;
}

function directed({ units, scale, unit }: Printed, flow: Flow, keepsSign: boolean = false): RowMoney {
  const size = keepsSign ? units : abs(units);
  return { units: flow === 1 ? size : -size, scale, unit };
}

/** A balance: `DR` marks a debt, whichever way the bare numbers point. */
export function signedBalance(printed: Printed, negated: boolean): Decimal {
  return printed.flow ? directed(printed, printed.flow) : negated ? negate(printed) : printed;
}

const wordFlows = remembering((cell) => flowOf(cell) ?? flowWorded(signWordsOf(cell)));
const bareWords = remembering(wordsOf);
const tradeFlows = remembering(tradeFlowOf);

const actionFlows = remembering(actionFlowOf);
/** A wallet's word for an exchange between two of its own currencies. */
const EXCHANGE = /^neutral$/i;

/** Undefined where the amount is as printed, and null where its direction cannot be read. */
function flowIn(
  cells: readonly string[],
  { index, words, unsigned, side, mayBeBlank }: Direction,
): Flow | null | undefined {
  const cell = cells[index] ?? "";
  if (unsigned)
    return tradeFlows(cells[side ?? index] ?? "") ?? (unsigned === "everything" ? actionFlows(cell) : tradeFlows(cell));
  if (NEUTRAL.direction.test(cell) && !words.has(cell)) return neutralFlow(cells);
  return (
    words.get(cell) ?? words.get(bareWords(cell)) ?? wordFlows(cell) ?? (cell === "" && mayBeBlank ? undefined : null)
  );
}

function neutralFlow(cells: readonly string[]): Flow | null {
  const [isIn, isOut, isInside] = [NEUTRAL.in, NEUTRAL.out, NEUTRAL.inside].map((words) =>
    cells.some((cell) => words.test(cell)),
  );
  return isIn === isOut || isInside ? null : isIn ? 1 : -1;
}

/** Whether the row's direction is told by its free text. */
export function isNeutral(cells: readonly string[], { direction }: MoneyPlan): boolean {
  return direction !== undefined && NEUTRAL.direction.test(cells[direction.index] ?? "");
}

/** For an exchange on one line: its cells as those of the money that arrived, which bears no fee. */
export function receivedLeg(cells: readonly string[], { direction, fee }: MoneyPlan): string[] | undefined {
  if (!direction || !EXCHANGE.test(cells[direction.index] ?? "")) return undefined;
  return cells.map((cell, index) => (index === direction.index ? "in" : index === fee?.index ? "" : cell));
}

function fromOneColumn(cells: readonly string[], plan: MoneyPlan, source: NumberSource): RowMoney | Unreadable | null {
  const printed = numberAt(cells, source);
  if (!printed) return printed === null ? null : { index: source.index, problem: "amount" };
  if (printed.flow) return directed(printed, printed.flow);
  const { direction } = plan;
  if (direction && printed.units !== 0n) {
    const flow = plan.moneyIn && EXCHANGE.test(cells[direction.index] ?? "") ? -1 : flowIn(cells, direction);
    // An amount that prints a minus where others have no sign says its own way.
    if (direction.unsigned === "everything" && printed.units < 0n) return printed;
    if (flow) return directed(printed, flow, direction.reversible.includes(flow));
    if (flow === null) return { index: direction.index, problem: "direction" };
  }
  return plan.inverted && !(printed.plus && plan.plusMeansIn) ? directed(printed, -1, true) : printed;
}

function fromSide(cells: readonly string[], side: MoneySide | undefined, flow: Flow): RowMoney | Unreadable | null {
  const printed = side ? numberAt(cells, side) : null;
  if (!side || !printed) return side && printed === undefined ? { index: side.index, problem: "amount" } : null;
  if (side.usualSign === 0) return directed(printed, flow);
  return directed(printed, side.usualSign === flow ? 1 : -1, true);
}

function sum(a: RowMoney | Unreadable | null, b: RowMoney | Unreadable | null): RowMoney | Unreadable | null {
  if (a === null || (b !== null && "problem" in b)) return b;
  return b === null || "problem" in a ? a : { ...add(a, b), unit: a.unit || b.unit };
}

/** The effect on the holder's money; null where the row has no amount. */
export function rowMoneyOf(cells: readonly string[], plan: MoneyPlan): RowMoney | Unreadable | null {
  const { moneyIn, direction } = plan;
  if (moneyIn && direction && flowIn(cells, direction) === 1) {
    const received = fromOneColumn(cells, plan, moneyIn);
    return received && "units" in received ? { ...received, unit: cells[moneyIn.currency] ?? "" } : received;
  }
  const money = plan.amount
    ? fromOneColumn(cells, plan, plan.amount)
    : sum(fromSide(cells, plan.debit, plan.inverted ? 1 : -1), fromSide(cells, plan.credit, plan.inverted ? -1 : 1));
  const fee = fromSide(cells, plan.fee, -1);
  const isCharged = fee !== null && !("units" in fee && fee.units === 0n);
  const isNothing = money === null ? isCharged : "units" in money && money.units === 0n;
  const lost = isNothing ? lostAmount(cells, plan, money === null) : undefined;
  if (lost) return { index: lost.index, problem: "amount" };
  return isCharged ? sum(money, fee) : money;
}

/** "N/A" beside a zero is an amount gone missing. So is an empty cell beside a fee, unless the row is called a fee. */
function lostAmount(cells: readonly string[], plan: MoneyPlan, isFeeAlone: boolean): NumberSource | undefined {
  const sources = amountSources(plan);
  const isLost = isFeeAlone && !cells.some((cell) => ideasOf(cell).has("fee") || /charge/i.test(cell));
  return sources.find(({ index }) => /^n\D+$/i.test(cells[index] ?? "")) ?? (isLost ? sources[0] : undefined);
}

/** Whether no row's amount or direction is unreadable. */
export function readsEveryRow(rows: readonly string[][], plan: MoneyPlan): boolean {
  return rows.every((cells) => !("problem" in (rowMoneyOf(cells, plan) ?? {})));
}

/** For weighing evidence, where a row that cannot be read is no evidence. */
export function amountsOf(rows: readonly string[][], plan: MoneyPlan): Decimal[] {
  return rows.map((cells) => rowMoneyOf(cells, plan)).map((money) => (money && "units" in money ? money : ZERO));
}
