import { prove } from "../layout/balance-proof.js";
import { codedIn, numberIn } from "../rows/builders.js";
import type { FileReading, Rows } from "../rows/file-reading.js";
import type { Outcome } from "../rows/outcome.js";
import { formatDay, NO_DAY } from "../values/calendar.js";
import { formatMoney, unknownCurrency } from "../values/currencies.js";
import { ZERO } from "../values/decimal.js";
import { bytesOf, clip, plural } from "../values/text.js";
import type { Warning } from "../values/warning.js";
import type { ImportCsvResult } from "./import-csv-schema.js";

const PREVIEW_ROWS = 5;
const MAX_HEADER_NAMES = 100;

function balanceProofOf(rows: Rows): ImportCsvResult["balance_proof"] {
  const { balance } = rows;
  if (!balance) return null;
  const each = <Value>(valueAt: (index: number) => Value): Value[] =>
    Array.from({ length: rows.length }, (_, index) => valueAt(index));
  const { steps, confirmed } = prove({
    amounts: each((index) => (rows.notPosted?.[index] ? ZERO : (numberIn(rows.amount, index) ?? ZERO))),
    balances: each((index) => numberIn(balance, index)),
    keys: each((index) => `${rows.account?.codes[index]} ${rows.currency?.codes[index]}`),
  });
  return { checked: steps, confirmed };
}

function previewOf({ name, rows, accountStem }: FileReading, fallback: string | null): ImportCsvResult["preview"] {
  const preview: ImportCsvResult["preview"] = [];
  for (let index = 0; index < rows.length && preview.length < PREVIEW_ROWS; index++) {
    if (rows.notPosted?.[index]) continue;
    const account = clip(codedIn(rows.account, index) || accountStem, 80);
    const currency = codedIn(rows.currency, index) || (fallback ?? unknownCurrency(account));
    const [posted, balance] = [rows.posted?.[index] ?? NO_DAY, rows.balance && numberIn(rows.balance, index)];
    preview.push({
      date: formatDay(rows.date[index]),
      posted: posted === NO_DAY ? null : formatDay(posted),
      amount: formatMoney(numberIn(rows.amount, index) ?? ZERO, currency),
      currency,
      description: clip(rows.description.at(index) || codedIn(rows.symbol, index)),
      payee: clip(rows.payee?.at(index) ?? "", 80) || null,
      category: clip(codedIn(rows.category, index), 80) || null,
      account,
      balance: balance ? formatMoney(balance, currency) : null,
      source: { file: name, row: rows.row[index], line: rows.line[index] },
    });
  }
  return preview;
}

function nextStepOf({ status, rowErrorCount }: FileReading, isUnsaved: boolean): string {
  if (status === "needs_mapping")
    return "Nothing is saved while a question is open. Ask the user where the sample does not settle one, then call import_csv again with every answer in mapping, under the key that each issue's field names. If a saved mapping belongs to another bank with this header, also give files.";
  if (status === "error")
    return "Tell the user why this file cannot be read. It is in no figure until it is replaced or moved out of the folder.";
  if (isUnsaved)
    return "If the preview is right, call import_csv again with the same mapping and save: true. Until then, other tools do not use it.";
  if (status === "not_counted")
    return "This file is in no figure. If it is a bank export, call import_csv with role bank and its columns in mapping.";
  return rowErrorCount > 0
    ? "Tell the user which rows could not be read: they are in no figure. If a format is wrong, call import_csv with the right one in mapping."
    : "Nothing more is needed: the other tools read this file this way.";
}

/** Cuts the longest list until the result fits, the questions' own text last. */
function fitted(result: ImportCsvResult, bytes: number): ImportCsvResult {
  const fits = (): boolean => bytesOf(result) <= bytes;
  const named = result.header.length + result.header_omitted;
  const lists: unknown[][] = [result.row_errors, result.sample, result.preview, result.header];
  while (!fits() && lists.some((list) => list.length > 0)) {
    lists.toSorted((a, b) => b.length * bytesOf(b) - a.length * bytesOf(a))[0].pop();
    result.header_omitted = named - result.header.length;
  }
  if (!fits()) result.evidence = {};
  if (!fits()) for (const issue of result.issues) issue.readings = [];
  if (!fits()) result.mapping = null;
  return result;
}

export interface Presentation {
  readonly accountCurrency: string | null;
  readonly assumedCurrency: string | null;
  readonly maxResultBytes: number;
  /** A mapping was given and not stored. */
  readonly isUnsaved: boolean;
  readonly savedPath: string | null;
}

export function resultOf(
  { reading, issues, evidence, sample, otherRecords }: Outcome,
  { accountCurrency, assumedCurrency, maxResultBytes, isUnsaved, savedPath }: Presentation,
): ImportCsvResult {
  const { rows } = reading;
  const given = accountCurrency ?? reading.defaultCurrency;
  const lacksCurrency = rows.length > 0 && given === null && (rows.currency?.values.includes("") ?? true);
  const isAssumed =
    lacksCurrency && assumedCurrency !== null && (reading.possibleCurrencies?.includes(assumedCurrency) ?? true);
  const proof = balanceProofOf(rows);
  const warnings: Warning[] = [...reading.warnings];
  if (proof && proof.confirmed < proof.checked)
    warnings.push({
      code: "balance_break",
      message: `The running balance does not follow from the amounts at ${plural(proof.checked - proof.confirmed, "row")} of ${proof.checked}.`,
      next_step: "Call check for the rows where it breaks.",
    });
  if (lacksCurrency && !isAssumed)
    warnings.push({
      code: "unknown_currency",
      message: "The file names no currency. Unless its account has one, its rows are added to no others.",
      next_step: "Ask the user for the currency, and save it as default_currency in mapping.",
    });
  const notPosted = rows.notPosted?.reduce((sum, flag) => sum + flag, 0) ?? 0;
  const header = reading.header.slice(0, MAX_HEADER_NAMES).map((name) => clip(name, 80));
  const result: ImportCsvResult = {
    file: reading.name,
    status: reading.status,
    message: reading.message,
    issues: issues.map(({ field, question, candidates, readings }) => ({
      field,
      question,
      candidates: [...candidates],
      readings: [...readings],
    })),
    mapping: structuredClone(reading.mapping),
    mapping_id: reading.mappingId,
    header,
    header_omitted: reading.header.length - header.length,
    evidence: {
      ...evidence,
      ...(isAssumed && {
        currency: `The file names none, so ${assumedCurrency} is assumed, unless its account has another.`,
      }),
      ...(accountCurrency !== null && { currency: `The settings give its account ${accountCurrency}.` }),
      ...(proof && {
        "columns.balance": `The running balance confirms ${proof.confirmed} of the ${plural(proof.checked, "row")} that it can test.`,
      }),
    },
    balance_proof: proof,
    currency_assumed: isAssumed,
    warnings,
    transactions: rows.length - notPosted,
    not_posted: notPosted,
    not_transactions: otherRecords,
    preview: previewOf(reading, given ?? (isAssumed ? assumedCurrency : null)),
    sample: sample.map((cells) => cells.slice(0, MAX_HEADER_NAMES)),
    row_error_count: reading.rowErrorCount,
    row_errors: [...reading.rowErrors],
    saved: savedPath !== null,
    mapping_path: savedPath,
    next_step: nextStepOf(reading, isUnsaved),
  };
  return fitted(result, maxResultBytes);
}
