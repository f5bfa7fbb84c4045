import { compareDecimals, type Decimal, isSameSize, ZERO } from "../../../values/decimal.js";
import { perObject } from "../../../values/lazy.js";
import { type BalanceRun, holds, type Proof, prove, risesBySize } from "../../balance-proof.js";
import { best, countOf } from "../csv/sample.js";
import { type Column, has } from "../structure/columns.js";
import type { Survey } from "../structure/survey.js";
import { markShown } from "./decimal-mark.js";
import {
  directionFrom,
  findFlowColumn,
  type FlowColumn,
  flowColumn,
  learnDirection,
  tradeDirection,
} from "./direction.js";
import {
  type Candidate,
  columnsOf,
  hasNegatives,
  isBalance,
  isFee,
  isNonZero,
  isUnnamedNumber,
} from "./money-candidates.js";
import {
  amountsOf,
  type Direction,
  type MoneyPlan,
  type MoneySide,
  numberAt,
  type NumberSource,
  readsEveryRow,
  signedBalance,
} from "./money.js";
import { type DecimalMark, parseAnyAmount } from "./parse-amount.js";

/** `mark` is for the columns that do not show their own. */
export type MoneyContext = Survey & { readonly mark: DecimalMark };

/** One way to read the money, and how it fares against the running balance. */
export interface Attempt {
  readonly candidate: Candidate;
  readonly plan: MoneyPlan;
  readonly amounts: readonly Decimal[];
  readonly flows: FlowColumn | undefined;
  readonly balance?: Column;
  readonly proof?: Proof;
  /** The balance moves both ways by amounts that have no sign, and no column says which. */
  readonly lacksDirection?: boolean;
}

const markOf = perObject(({ filled }: Column) => markShown(filled) ?? null);

export function sourceOf(column: Column, mark: DecimalMark): NumberSource {
  return { index: column.index, mark: markOf(column) ?? mark, inCents: false };
}

export function sideOf(column: Column | undefined, mark: DecimalMark): MoneySide | undefined {
  if (!column) return undefined;
  const units = column.filled.map((cell) => parseAnyAmount(cell)?.units ?? 0n);
  const [positive, negative] = [countOf(units, (value) => value > 0n), countOf(units, (value) => value < 0n)];
  return { ...sourceOf(column, mark), usualSign: positive + negative === 0 ? 0 : positive >= negative ? 1 : -1 };
}

function chainOf(amounts: readonly Decimal[], balance: Column, { rows, keys, mark }: MoneyContext): BalanceRun {
  const source = sourceOf(balance, mark);
  const balances = rows.map((cells, row) => {
    const printed = keys[row] === null ? null : numberAt(cells, source);
    return printed ? signedBalance(printed, false) : undefined;
  });
  return {
    amounts: amounts.map((amount, row) => (keys[row] === null ? ZERO : amount)),
    balances,
    keys: keys.map((key) => key ?? ""),
  };
}

export function proofOf(amounts: readonly Decimal[], balance: Column, context: MoneyContext): Proof | undefined {
  const chain = chainOf(amounts, balance, context);
  // One balance may run through rows whose currency or card differs.
  const chains = new Set(chain.keys).size > 1 ? [chain, { ...chain, keys: chain.keys.map(() => "") }] : [chain];
  return best(chains.map(prove), ({ confirmed }) => confirmed);
}

function balanceColumns(candidate: Candidate, { columns, pins }: MoneyContext): readonly Column[] {
  const named = columns.filter(isBalance);
  return (pins.balance ?? (named.length > 0 ? named : columns.filter(isUnnamedNumber)))
    .filter((column) => !columnsOf(candidate).includes(column))
    .slice(0, 6);
}

function attempt(candidate: Candidate, plan: MoneyPlan, flows: FlowColumn | undefined, context: MoneyContext): Attempt {
  const amounts = amountsOf(context.rows, plan);
  const proofs = balanceColumns(candidate, context).map((balance) => ({
    balance,
    proof: proofOf(amounts, balance, context),
  }));
  const proven = best(proofs, ({ proof }) => proof?.confirmed ?? 0);
  const isUsable = proven && (holds(proven.proof) || isBalance(proven.balance) || context.pins.balance !== undefined);
  return { candidate, plan, amounts, flows, ...(isUsable && proven) };
}

/** The columns of fees that are no part of the candidate, and smaller than its amounts. */
export function feeColumns({ candidate, amounts }: Attempt, { columns, rows, mark }: MoneyContext): Column[] {
  const repeatsAmount = (column: Column): boolean =>
    column.filled.some(isNonZero) &&
    rows.every((cells, row) => isSameSize(numberAt(cells, sourceOf(column, mark)) ?? ZERO, amounts[row]));
  return columns.filter((column) => isFee(column) && !columnsOf(candidate).includes(column) && !repeatsAmount(column));
}

function variantsOf(candidate: Candidate, context: MoneyContext): Attempt[] {
  const { columns, pins, mark } = context;
  const { amount, debit, credit } = candidate;
  const pinned = pins.direction?.map((column) => ({ ...flowColumn(column), isDedicated: true }));
  const flows = amount && (pinned ? pinned.at(0) : findFlowColumn(columns, amount));
  const worded = amount && flows && directionFrom(flows, amount);
  const isEveryRowWorded = worded && flows.flows.every((flow) => flow !== undefined);
  const direction: Direction | undefined =
    (amount && pins.symbol && !isEveryRowWorded ? tradeDirection(columns, amount) : undefined) ?? worded;
  const plan: MoneyPlan = {
    amount: amount && sourceOf(amount, mark),
    debit: sideOf(debit, mark),
    credit: sideOf(credit, mark),
    direction,
    fee: sideOf(pins.fee?.at(0), mark),
    inverted: false,
    plusMeansIn: false,
  };
  const plain = attempt(candidate, plan, flows, context);
  if (plain.proof && plain.proof.confirmed === plain.proof.steps) return [plain];

  const plans: MoneyPlan[] = [];
  if (!pins.fee)
    for (const fee of feeColumns(plain, context).slice(0, 3))
      if (fee.filled.some(isNonZero)) plans.push({ ...plan, fee: sideOf(fee, mark) });
  if (direction && !flows?.isDedicated && !pinned) plans.push({ ...plan, direction: undefined });
  // A short file's only debit may be a reversal, or a column may print its sign on some rows only.
  if (plan.debit && plan.credit && columnsOf(candidate).some(hasNegatives))
    for (const usualSign of [1, 0] as const)
      plans.push({ ...plan, debit: { ...plan.debit, usualSign }, credit: { ...plan.credit, usualSign } });
  if (plan.amount && amount?.filled.every((cell) => /^-?\d+$/.test(cell)))
    plans.push({ ...plan, amount: { ...plan.amount, inCents: true } });
  const others = plans
    .map((variant) => attempt(candidate, variant, flows, context))
    .filter(({ proof }) => holds(proof));
  return [withLearntDirection(plain, context) ?? plain, ...others];
}

/** Amounts without a sign, beside a balance that goes both ways by them. */
function withLearntDirection(plain: Attempt, context: MoneyContext): Attempt | undefined {
  const { candidate, plan } = plain;
  const { amount } = candidate;
  if (!amount || hasNegatives(amount) || amount.filled.some((cell) => parseAnyAmount(cell)?.flow)) return undefined;
  if (plan.direction && readsEveryRow(context.rows, plan)) return undefined;
  const sizes = amountsOf(context.rows, { ...plan, direction: undefined });
  const rises = best(
    balanceColumns(candidate, context).map((balance) => risesBySize(chainOf(sizes, balance, context))),
    ({ size }) => size,
  );
  if (!rises || rises.size * 2 < context.rows.length || new Set(rises.values()).size < 2) return undefined;
  const direction = learnDirection(
    context.pins.direction ?? context.columns.filter((column) => column !== amount && !has(column, "balance")),
    rises,
  );
  if (direction) return attempt(candidate, { ...plan, direction }, plain.flows, context);
  return plan.direction ? undefined : { ...plain, lacksDirection: true };
}

function scoreOf({ candidate, proof, lacksDirection }: Attempt): number {
  return (holds(proof) ? 100 + proof.confirmed * 20 : lacksDirection ? 50 : 0) + candidate.prior;
}

/** Whether the first's amount has its direction beside it, and the other's numbers are next to neither. */
function standsApart(other: Attempt, { candidate: { amount }, plan: { direction } }: Attempt): boolean {
  if (!amount || !direction || Math.abs(amount.index - direction.index) > 1) return false;
  return columnsOf(other.candidate).every(
    ({ index }) => Math.abs(index - amount.index) > 1 && Math.abs(index - direction.index) > 1,
  );
}

/** The reading that the balance confirms most, else the likeliest; and any that is as likely and reads otherwise. */
export function chooseMoney(
  candidates: readonly Candidate[],
  context: MoneyContext,
): { chosen: Attempt; rivals: Attempt[] } | undefined {
  const attempts = candidates
    .flatMap((candidate) => variantsOf(candidate, context))
    .toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const first = attempts.at(0);
  if (!first) return undefined;
  const differs = (other: Attempt): boolean =>
    other.amounts.some((amount, row) => compareDecimals(amount, first.amounts[row]) !== 0);
  // In a row or two without a header, a whole amount looks less like money than the balance beside it.
  const isThin = !first.candidate.isNamed && context.rows.length <= 3 && !columnsOf(first.candidate).some(hasNegatives);
  const marginFor = (other: Attempt): number =>
    isThin && first.candidate.amount && !standsApart(other, first) ? 2.5 : 0.5;
  const isRival = (other: Attempt): boolean =>
    other.candidate !== first.candidate && scoreOf(first) - scoreOf(other) < marginFor(other) && differs(other);
  return {
    chosen: tidierTwin(first, attempts, context) ?? first,
    rivals: holds(first.proof) ? [] : attempts.filter(isRival),
  };
}

/** Where a column's marks are mixed, another that holds the same numbers with one mark. */
function tidierTwin(first: Attempt, attempts: readonly Attempt[], { rows }: MoneyContext): Attempt | undefined {
  const { amount } = first.candidate;
  if (!amount || readsEveryRow(rows, first.plan)) return undefined;
  const isTwin = ({ amounts }: Attempt): boolean =>
    amount.cells.every((cell, row) => compareDecimals(parseAnyAmount(cell) ?? ZERO, amounts[row]) === 0);
  return attempts.find(
    (other) => other.candidate !== first.candidate && readsEveryRow(rows, other.plan) && isTwin(other),
  );
}
