import { prove } from "../../sources/balance-proof.js";
import { codedIn, numberIn, textIn } from "../../sources/columns.js";
import { inFileOrder } from "../../sources/file-order.js";
import type { Outcome } from "../../sources/reader.js";
import type { Reading } from "../../sources/reading.js";
import { recordSource } from "../../sources/record-source.js";
import { notPostedIn, type Statement } from "../../sources/statement.js";
import { formatDay, NO_DAY } from "../../values/calendar.js";
import { formatMoney, unknownCurrency } from "../../values/currencies.js";
import { type Decimal, ZERO } from "../../values/decimal.js";
import { nextStep, shownStep, type Step, userStep } from "../../values/step.js";
import { bytesOf, clip, plural } from "../../values/text.js";
import { type Caveat, warningOf } from "../../values/warning.js";
import type { ImportCsvResult } from "./schema.js";

const PREVIEW_ROWS = 5;
const MAX_HEADER_NAMES = 100;

function balanceProofOf(statements: readonly Statement[]): ImportCsvResult["balance_proof"] {
  if (!statements.some(({ rows }) => rows.balance)) return null;
  const chain = {
    amounts: new Array<Decimal>(),
    balances: new Array<Decimal | undefined>(),
    keys: new Array<string>(),
  };
  statements.forEach(({ rows }, statement) => {
    for (let index = 0; index < rows.length; index++) {
      chain.amounts.push(rows.notPosted?.[index] ? ZERO : (numberIn(rows.amount, index) ?? ZERO));
      chain.balances.push(numberIn(rows.balance, index));
      chain.keys.push(`${statement} ${rows.currency?.codes[index]}`);
    }
  });
  const { steps, confirmed } = prove(chain);
  return { checked: steps, confirmed };
}

function previewOf({ name, statements, accountStem }: Reading, fallback: string | null): ImportCsvResult["preview"] {
  const preview: ImportCsvResult["preview"] = [];
  inFileOrder(statements, (statement, index) => {
    const { rows, statedAccount } = statements[statement];
    if (preview.length === PREVIEW_ROWS || rows.notPosted?.[index]) return;
    const account = clip(statedAccount || accountStem, 80);
    const currency = codedIn(rows.currency, index) || (fallback ?? unknownCurrency(account));
    const [posted, balance] = [rows.posted?.[index] ?? NO_DAY, numberIn(rows.balance, index)];
    preview.push({
      date: formatDay(rows.date[index]),
      posted: posted === NO_DAY ? null : formatDay(posted),
      amount: formatMoney(numberIn(rows.amount, index) ?? ZERO, currency),
      currency,
      description: clip(textIn(rows.description, index) || codedIn(rows.symbol, index)),
      payee: clip(textIn(rows.payee, index), 80) || null,
      category: clip(codedIn(rows.category, index), 80) || null,
      account,
      balance: balance ? formatMoney(balance, currency) : null,
      source: recordSource(name, rows, index),
    });
  });
  return preview;
}

/** Whether some row names no currency. */
export function lacksCurrency({ statements }: Reading): boolean {
  return statements.some(({ rows }) => rows.length > 0 && (rows.currency?.values.includes("") ?? true));
}

function nextStepOf({ status, rowErrorCount }: Reading, isUnsaved: boolean): Step {
  if (status === "needs_mapping")
    return userStep(
      "Nothing is saved while a question is open. Where the sample does not settle one, find out. Give every answer in mapping, under the key that its issue's field names. If a saved mapping belongs to another bank with this header, also give files.",
      "import_csv",
    );
  if (status === "error") return userStep("This file is in no figure until it is replaced or moved out of the folder.");
  if (isUnsaved)
    return nextStep(
      "If the preview is right, give the same mapping again, with save. Until then, other tools do not use it.",
      "import_csv",
    );
  if (status === "not_counted")
    return nextStep(
      "This file is in no figure. If it is a bank export, give role bank and its columns in mapping.",
      "import_csv",
    );
  return rowErrorCount > 0
    ? userStep(
        "The rows that could not be read are in no figure. If a format is wrong, give the right one in mapping.",
        "import_csv",
      )
    : nextStep("Nothing more is needed: the other tools read this file this way.");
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
  { reading, header: names, mapping, issues, evidence, sample, otherRecords }: Outcome,
  { accountCurrency, assumedCurrency, maxResultBytes, isUnsaved, savedPath }: Presentation,
): ImportCsvResult {
  const { statements } = reading;
  const given = accountCurrency ?? statements.at(0)?.defaultCurrency ?? null;
  const isUnknown = given === null && lacksCurrency(reading);
  const isAssumed =
    isUnknown && assumedCurrency !== null && (statements[0].possibleCurrencies?.includes(assumedCurrency) ?? true);
  const proof = balanceProofOf(statements);
  const warnings: Caveat[] = [...reading.warnings];
  if (proof && proof.confirmed < proof.checked)
    warnings.push({
      code: "balance_break",
      message: `The running balance does not follow from the amounts at ${plural(proof.checked - proof.confirmed, "row")} of ${proof.checked}.`,
      step: nextStep("See the rows where it breaks.", "check", { kind: "balance_break" }),
    });
  if (isUnknown && !isAssumed)
    warnings.push({
      code: "unknown_currency",
      message: "The file names no currency. Unless its account has one, its rows are added to no others.",
      step: userStep("Say which currency it is, as default_currency in the file's mapping.", "import_csv"),
    });
  const notPosted = statements.reduce((count, { rows }) => count + notPostedIn(rows), 0);
  const header = names.slice(0, MAX_HEADER_NAMES).map((name) => clip(name, 80));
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
    mapping: structuredClone(mapping),
    mapping_id: reading.mappingId,
    header,
    header_omitted: names.length - header.length,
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
    warnings: warnings.map(warningOf),
    transactions: statements.reduce((count, { rows }) => count + rows.length, 0) - notPosted,
    not_posted: notPosted,
    not_transactions: otherRecords,
    preview: previewOf(reading, given ?? (isAssumed ? assumedCurrency : null)),
    sample: sample.map((cells) => cells.slice(0, MAX_HEADER_NAMES)),
    row_error_count: reading.rowErrorCount,
    row_errors: [...reading.rowErrors],
    saved: savedPath !== null,
    mapping_path: savedPath,
    ...shownStep(nextStepOf(reading, isUnsaved)),
  };
  return fitted(result, maxResultBytes);
}
