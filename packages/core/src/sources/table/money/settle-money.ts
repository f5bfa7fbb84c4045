import { formatDecimal, isSameSize, multiply } from "../../../values/decimal.js";
import { plural, quote } from "../../../values/text.js";
import { LARGE_UNIT_CURRENCIES, WHOLE_UNIT_CURRENCIES } from "../../../words/tables/currency-signs.js";
import { holds } from "../../balance-proof.js";
import { shareOf } from "../csv/sample.js";
import { type Column, examples, filledIn, has, label, referenceTo } from "../structure/columns.js";
import { type Inference, inferred, undecided } from "../structure/decisions.js";
import type { Survey } from "../structure/survey.js";
import { type Attempt, chooseMoney, feeColumns, type MoneyContext, proofOf, sideOf, sourceOf } from "./choose-money.js";
import { findMark, markShown } from "./decimal-mark.js";
import { namesDirection } from "./direction.js";
import { type Candidate, columnsOf, hasNegatives, isBalance, isNonZero } from "./money-candidates.js";
import { amountsOf, type NumberSource } from "./money.js";
import { type DecimalMark, parseAnyAmount } from "./parse-amount.js";

export interface SettledMoney {
  readonly attempt: Attempt;
  readonly mark: DecimalMark;
  readonly inCents: boolean;
  readonly balance: NumberSource | undefined;
  /** Columns of fees that were all zero in the sample, and so are not yet known to be in the amount. */
  readonly untestedFees: readonly Column[];
}

function findCents(chosen: Attempt, { columns, currencies, isWholeUnit, known }: Survey): Inference<boolean> {
  const own = columnsOf(chosen.candidate);
  const cells = filledIn(own).filter(isNonZero);
  const fraction = cells.find((cell) => /\d[.,]\d\d?(?!\d)/.test(cell));
  if (fraction !== undefined) return inferred("proved", false, `${quote(fraction)} has a fraction.`);
  if (chosen.plan.amount?.inCents)
    return inferred("proved", true, "The running balance moves by a hundredth of each amount.");
  if (own.some((column) => has(column, "cents"))) return inferred("likely", true, "The header says so.");
  if (known) return inferred("likely", known.inCents === true, "This bank's layout is known.");
  const isPlain =
    cells.every((cell) => /^-?\d{3,}$/.test(cell)) && !(chosen.balance?.filled ?? []).some((cell) => /[.,]/.test(cell));
  const isFromProgram = columns.some(({ name }) => /^[a-z]+(_[a-z]+|[A-Z][a-z]+)+$/.test(name));
  const isInLargeUnits = shareOf(currencies, (code) => LARGE_UNIT_CURRENCIES.includes(code)) === 1;
  const isOddlyLarge = isInLargeUnits && cells.length >= 6 && shareOf(cells, (cell) => !cell.endsWith("0")) > 0.4;
  const isWhole = isWholeUnit || currencies.some((code) => WHOLE_UNIT_CURRENCIES.includes(code));
  if (cells.length === 0 || !isPlain || isWhole || !(isFromProgram || isOddlyLarge))
    return inferred("weak", false, "Nothing suggests cents.");

  const question = `Every amount is a large whole number, such as ${quote(cells[0])}. Are they in cents?`;
  return undecided(question, [false, true], (inCents) =>
    examples(cells)
      .map((cell) => `${cell} is ${formatDecimal({ units: BigInt(cell), scale: inCents ? 2 : 0 })}`)
      .join(", "),
  );
}

/** For a trade: whether the amount is exactly quantity times price, and so lacks the fee. */
function lacksTradeFee({ amounts }: Attempt, fee: Column, columns: readonly Column[]): boolean | undefined {
  const [quantity, price] = (["quantity", "price"] as const).map((idea) =>
    columns.find((column) => column.kind === "number" && has(column, idea) && !has(column, "foreign")),
  );
  const row = fee.cells.findIndex(isNonZero);
  const [count, each] = [parseAnyAmount(quantity?.cells[row] ?? ""), parseAnyAmount(price?.cells[row] ?? "")];
  if (!count || !each) return undefined;
  return isSameSize(multiply(count, each), amounts[row]);
}

/** The balance cannot test every row, so it speaks only if taking the fee off as well would fit it worse. */
function provesFeeIncluded({ plan, balance, proof }: Attempt, fee: Column, context: MoneyContext): boolean {
  if (!balance || !holds(proof)) return false;
  const lessFees = amountsOf(context.rows, { ...plan, fee: sideOf(fee, context.mark) });
  return (proofOf(lessFees, balance, context)?.confirmed ?? 0) < proof.confirmed;
}

/** Where the balance has not shown whether a fee is in the amount. */
function settleFee(chosen: Attempt, fee: Column, context: MoneyContext): Attempt {
  const { known, header, decisions } = context;
  const plan = { ...chosen.plan, fee: sideOf(fee, context.mark) };
  const charged = { ...chosen, plan, amounts: amountsOf(context.rows, plan) };
  const namesNet = (column: Column): boolean =>
    has(column, "net") || (has(column, "settled") && !has(column, "foreign") && has(column, "gross", "spending"));
  const byHeader = columnsOf(chosen.candidate).some(namesNet) ? false : undefined;
  const byTrade = lacksTradeFee(chosen, fee, context.columns);
  const isApart = byTrade || (known?.feeApart ?? byTrade ?? byHeader);
  if (isApart !== undefined) {
    decisions.evidence["columns.fee"] =
      `${label(fee)} is ${isApart ? "not yet" : "already"} in the amount, by the layout.`;
    return isApart ? charged : chosen;
  }
  const row = fee.cells.findIndex(isNonZero);
  decisions.ask(
    "columns.fee",
    `${label(fee)} holds fees, such as ${quote(fee.cells[row])}, and no balance shows whether the amount includes them. Name the column if they are charged on top, or give null if they are included.`,
    [
      { value: referenceTo(fee, header), reading: `that row moves ${formatDecimal(charged.amounts[row])}` },
      { value: null, reading: `that row moves ${formatDecimal(chosen.amounts[row])}` },
    ],
  );
  return charged;
}

function describe({ candidate, plan, balance, proof }: Attempt, columns: readonly Column[]): string {
  const named = columnsOf(candidate).map(label);
  const parts = [candidate.amount ? named[0] : named.toReversed().join(" less ")];
  if (plan.direction) parts.push(`directed by ${label(columns[plan.direction.index])}`);
  if (plan.fee) parts.push(`less ${label(columns[plan.fee.index])}`);
  const why =
    balance && holds(proof)
      ? `it explains ${proof.confirmed} of ${plural(proof.steps, "sampled change")} in ${label(balance)}`
      : candidate.isNamed
        ? "by its header or the mapping"
        : "by its contents";
  return `${parts.join(", ")}: ${why}.`;
}

/** Everything about the amounts but their sign. Undefined where no column can hold them. */
export function settleMoney(candidates: readonly Candidate[], setting: Survey): SettledMoney | undefined {
  const { columns, pins, decisions } = setting;
  const { mapping, lessons } = decisions.instructions;
  const moneyCells = filledIn([...candidates.slice(0, 1).flatMap(columnsOf), ...columns.filter(isBalance)]);
  const shown = mapping.decimal_separator ?? markShown(moneyCells);
  const choose = (mark: DecimalMark): ReturnType<typeof chooseMoney> => chooseMoney(candidates, { ...setting, mark });
  const trials = (shown ? [shown] : ([".", ","] as const)).map((mark) => ({ mark, choice: choose(mark) }));
  const proven = trials.filter(({ choice }) => holds(choice?.chosen.proof));
  const draft = proven.at(0) ?? trials[0];
  if (!draft.choice) return undefined;

  const own = columnsOf(draft.choice.chosen.candidate);
  const byBalance = trials.length > 1 && proven.length === 1 ? proven[0].mark : undefined;
  const found = findMark(own, byBalance, setting);
  const mark = decisions.settle("decimal_separator", found, mapping.decimal_separator, lessons.decimal_separator);
  const context = { ...setting, mark };
  const { rivals, chosen: first } = (mark === draft.mark ? undefined : choose(mark)) ?? draft.choice;
  if (rivals.length > 0)
    decisions.askForColumn("amount", "More than one column could be the amount. Which is the effect on the account?", [
      ...new Set([first, ...rivals].flatMap(({ candidate }) => columnsOf(candidate))),
    ]);

  const { amount } = first.candidate;
  const isUndirected = amount && !first.plan.direction && !hasNegatives(amount) && !pins.direction;
  const unexplained = isUndirected && columns.some((column) => column.kind === "text" && namesDirection(column));
  if (first.lacksDirection ?? unexplained)
    decisions.askForColumn(
      "direction",
      "The amounts have no sign, and no column with known words, such as debit and credit, gives one. Which column does?",
      columns.filter(({ kind }) => kind === "text"),
    );

  const fees = pins.fee || first.plan.fee ? [] : feeColumns(first, context);
  const charged = fees.find((fee) => fee.filled.some(isNonZero));
  const chosen = charged && !provesFeeIncluded(first, charged, context) ? settleFee(first, charged, context) : first;

  const inCents = decisions.settle("amounts_in_cents", findCents(chosen, setting), mapping.amounts_in_cents);
  const final = <Source extends NumberSource>(source: Source | undefined): Source | undefined =>
    source && {
      ...source,
      mark: own.includes(columns[source.index]) ? mark : source.mark,
      inCents: inCents && !columns[source.index].filled.some((cell) => /[.,]\d\d?$/.test(cell)),
    };
  const { debit, credit, fee } = chosen.plan;
  const plan = {
    ...chosen.plan,
    amount: final(chosen.plan.amount),
    debit: final(debit),
    credit: final(credit),
    fee: final(fee),
  };
  decisions.evidence["columns.amount"] = describe(chosen, columns);
  return {
    attempt: { ...chosen, plan, amounts: amountsOf(setting.rows, plan) },
    mark,
    inCents,
    balance: final(chosen.balance && sourceOf(chosen.balance, mark)),
    untestedFees: charged ? [] : fees,
  };
}
