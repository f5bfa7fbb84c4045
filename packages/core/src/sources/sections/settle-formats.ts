import type { DateOrder } from "../../saved/mapping.js";
import { START } from "../table/csv/records.js";
import { settleDates } from "../table/dates/dates.js";
import { findMark } from "../table/money/decimal-mark.js";
import type { DecimalMark } from "../table/money/parse-amount.js";
import { Decisions, type Inference } from "../table/structure/decisions.js";
import type { Survey } from "../table/structure/survey.js";
import { survey } from "../table/structure/take-survey.js";
import type { Draft } from "./draft.js";

/** Enough to settle anything that all of them would. */
const MAX_CELLS = 2000;

/** Some values as a table of one column, so that they are decided by the rules for a CSV's. */
function surveyOf(draft: Draft, name: string, values: readonly string[], mentioned: readonly string[]): Survey {
  const distinct = values.length > MAX_CELLS ? [...new Set(values)] : values;
  const stride = Math.ceil(distinct.length / MAX_CELLS);
  const table = {
    dialect: { delimiter: ",", wrapped: false, width: 1 },
    header: [name],
    headerLine: 1,
    rowZero: 1,
    body: START,
    titles: [{ ...START, cells: [...new Set(mentioned)], ending: "line" as const }],
    rows: distinct.filter((_, index) => index % stride === 0).map((value) => [value]),
    others: [],
  };
  const { instructions } = draft.decide();
  const columnless = new Decisions({ ...instructions, mapping: { role: "bank" } });
  return { ...survey(draft.file.name, table, undefined, columnless), decisions: draft.decide() };
}

/** For a format that leaves the order of a date's parts to the bank. `mentioned` are the file's other dates. */
export function settleOrder(draft: Draft, dates: readonly string[], mentioned: readonly string[] = []): DateOrder {
  const table = surveyOf(draft, "Date", dates, mentioned);
  const { format, orderIn } = settleDates(table.columns[0], false, table);
  draft.mapping.date_format = format;
  return orderIn(table.columns[0]);
}

export function settleMark(draft: Draft, amounts: readonly string[]): DecimalMark {
  const currencies = draft.sections.map(({ currency }) => currency);
  const table = surveyOf(draft, "Amount", amounts, currencies);
  const { mapping, lessons } = table.decisions.instructions;
  const found = findMark(table.columns, undefined, table);
  const mark = table.decisions.settle("decimal_separator", found, mapping.decimal_separator, lessons.decimal_separator);
  return (draft.mapping.decimal_separator = mark);
}

/** Whether the signs are turned, in a format where money out is negative. A `doubt` is the reason to ask. */
export function settleInversion(draft: Draft, doubt: string | undefined): boolean {
  const decisions = draft.decide();
  const choices = [
    { value: "inverted", reading: "purchases and debits are money out" },
    { value: "as_is", reading: "positive amounts are money in" },
  ] as const;
  const found: Inference<"as_is" | "inverted"> = doubt
    ? { status: "open", question: `${doubt} Are they money out?`, choices }
    : { status: "moot", value: "as_is", evidence: "In this format, money out is negative." };
  draft.mapping.sign = decisions.settle("sign", found, decisions.instructions.mapping.sign);
  return draft.mapping.sign === "inverted";
}
