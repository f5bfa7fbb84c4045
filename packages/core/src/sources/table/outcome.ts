import { type Mapping, mergeMappings } from "../../saved/mapping.js";
import { sha256 } from "../../values/sha256.js";
import { nextStep, type Step, userStep } from "../../values/step.js";
import { clip, quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { type Identity, type Outcome, refusal } from "../reader.js";
import type { FileStatus, ReadableFile, Reading } from "../reading.js";
import type { Conversion } from "./rows/convert.js";
import type { ReadingDoubt } from "./rows/tally.js";
import type { Decisions } from "./structure/decisions.js";
import type { Detection } from "./structure/detect-layout.js";
import { layoutIdOf, type Table } from "./structure/find-table.js";

export interface Decided extends Detection {
  readonly table: Table;
  readonly decisions: Decisions;
}

const SAMPLE_ROWS = 5;
const LINE_ENDS = new Set([0x0a, 0x0d]);

const DOUBTS: Readonly<Record<ReadingDoubt | "assumed_sign", readonly [message: string, step: Step]>> = {
  assumed_sign: [
    "has mostly positive amounts, which are taken as money in",
    userStep(
      "If they are spending, save a mapping for that file with sign inverted; as_is confirms them.",
      "import_csv",
    ),
  ],
  cut_short: [
    "ends in the middle of its last row, so any rows after it are missing",
    userStep("Download it again, or wait until the download has finished."),
  ],
  may_be_cut: [
    "has no line end after its last row, which may be cut short",
    nextStep("If the download had not finished, ask again when it has; otherwise nothing is wrong."),
  ],
  second_table: [
    "holds more than one table, and all were read as one account",
    userStep("If the tables are of different accounts, export each by itself."),
  ],
};

const NOT_COUNTED = {
  receivables: "It lists invoices, which are matched to the bank's rows and not counted.",
  payables: "It lists bills, which are matched to the bank's rows and not counted.",
  prices: "It lists prices, which value holdings and currencies and are not counted.",
  ignore: "Its mapping says to ignore it.",
};

function statusOf({ layout, mapping, decisions, table }: Decided): [FileStatus, string | null] {
  const { issues } = decisions;
  if (mapping.role === "ignore") return ["not_counted", NOT_COUNTED.ignore];
  if (issues.length > 0)
    return ["needs_mapping", clip(issues.map(({ field, question }) => `${field}: ${question}`).join(" "), 600)];
  if (layout) return layout.role === "bank" ? ["ok", null] : ["not_counted", NOT_COUNTED[layout.role]];
  if (table.dialect.width < 2)
    return ["error", "It is no table: no comma, semicolon, tab or bar parts its lines into columns."];
  return ["not_counted", "It is no bank export: it has no column of dates with amounts of money beside them."];
}

function warningsOf(name: string, { decisions }: Decided, conversion: Conversion): Caveat[] {
  const doubts: (keyof typeof DOUBTS)[] = [...conversion.tally.doubts];
  if (decisions.assumed.includes("sign")) doubts.push("assumed_sign");
  const warnings = doubts.map((code): Caveat => ({
    code,
    message: `${quote(name)} ${DOUBTS[code][0]}.`,
    step: DOUBTS[code][1],
    incomplete: code === "cut_short",
  }));
  if (decisions.unconfirmed.length > 0)
    warnings.unshift({
      code: "unconfirmed_mapping",
      message: `${quote(name)} is read with the ${decisions.unconfirmed.join(" and ")} saved for another account with the same header, which its own rows cannot confirm.`,
      step: nextStep("Check that file's preview, then save the right answer for it as its mapping.", "import_csv", {
        file: name,
      }),
    });
  return warnings;
}

export function tableOutcome(
  file: ReadableFile,
  identity: Identity,
  encoding: string,
  decided: Decided,
  conversion: Conversion | undefined,
): Outcome {
  const { table, layout, decisions } = decided;
  const [status, message] = statusOf(decided);
  const open = decisions.issues.map(({ field }) => field);
  const columns = Object.entries(decided.mapping.columns ?? {}).filter(([key]) => !open.includes(`columns.${key}`));
  const settled: Mapping = Object.fromEntries(
    Object.entries({ ...decided.mapping, columns: Object.fromEntries(columns) }).filter(([key]) => !open.includes(key)),
  );
  const mapping = mergeMappings(settled, {
    encoding,
    delimiter: table.dialect.delimiter,
    header_line: Math.min(table.headerLine, 10_000),
  });
  const refused = refusal(file, identity, "");
  const reading: Reading = {
    ...refused.reading,
    layoutId: layoutIdOf(table),
    status,
    message: structuredClone(message),
    role: layout?.role ?? (mapping.role === "ignore" ? "ignore" : null),
    mappingId:
      status === "needs_mapping" || status === "error" ? null : sha256(JSON.stringify([identity.layoutId, mapping])),
    ...(conversion && {
      statements: conversion.statements,
      warnings: warningsOf(file.name, decided, conversion),
      hasLastLineEnd: file.unpacked ? undefined : file.bytes.subarray(-2).some((byte) => LINE_ENDS.has(byte)),
      rowErrorCount: conversion.tally.errorCount,
      rowErrors: conversion.tally.errors.toSorted((a, b) => a.line - b.line),
    }),
  };
  const { issues, evidence, taught, wanted } = decisions;
  const shown = conversion ? [] : table.rows.length > 0 ? table.rows : table.others;
  const sample = shown.slice(0, SAMPLE_ROWS).map((cells) => cells.map((cell) => clip(cell, 80)));
  return {
    ...refused,
    reading,
    // Copied, since a slice of the file's text would keep all of that text alive.
    ...structuredClone({ header: table.header, mapping, issues, evidence, taught, wanted, sample }),
    otherRecords: conversion?.tally.otherCount ?? 0,
  };
}
