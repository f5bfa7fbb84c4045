import type { Answer, Decisions, Issue } from "../layout/decisions.js";
import type { Detection } from "../layout/detect-layout.js";
import type { Table } from "../layout/find-table.js";
import { type Mapping, mergeMappings } from "../saved/mapping.js";
import type { Owner } from "../saved/mappings.js";
import { decode } from "../table/decode.js";
import { detached, type Dialect, RecordScanner } from "../table/records.js";
import { sha256 } from "../values/sha256.js";
import { clip, quote } from "../values/text.js";
import type { Warning } from "../values/warning.js";
import { accountStemOf } from "./account-stem.js";
import type { Conversion } from "./convert.js";
import type { FileReading, FileStatus, SourceFile } from "./file-reading.js";
import { NO_ROWS } from "./rows-builder.js";
import type { Doubt } from "./tally.js";

/** What a file is with no mapping: the key to its saved mappings, and to its siblings. */
export interface Identity {
  readonly layoutId: string;
  readonly header: readonly string[];
  readonly owner: Owner;
}

export interface Decided extends Detection {
  readonly table: Table;
  readonly decisions: Decisions;
}

/** A file's reading, with what `import_csv` and the file's siblings need beside it. */
export interface Outcome {
  readonly reading: FileReading;
  readonly identity: Identity | undefined;
  readonly issues: readonly Issue[];
  readonly evidence: Readonly<Record<string, string>>;
  readonly taught: Readonly<Record<string, Answer>>;
  readonly wanted: readonly string[];
  /** Its first rows, where it was not read. */
  readonly sample: readonly (readonly string[])[];
  /** Records below the header that are neither blank, nor rows, nor row errors. */
  readonly otherRecords: number;
}

const SAMPLE_ROWS = 5;

const DOUBTS: Readonly<Record<Doubt | "assumed_sign", readonly [message: string, nextStep: string]>> = {
  assumed_sign: [
    "has mostly positive amounts, which are taken as money in",
    "If they are spending, call import_csv with sign inverted in mapping; as_is confirms them. Save either.",
  ],
  may_be_cut: [
    "has no line end after its last row, which may be cut short",
    "If the download had not finished, ask again when it has; otherwise nothing is wrong.",
  ],
  second_table: [
    "holds more than one table, and all were read as one account",
    "If the tables are of different accounts, ask the user to export each by itself.",
  ],
};

const NOT_COUNTED = {
  receivables: "It lists invoices, which are matched to the bank's rows and not counted.",
  payables: "It lists bills, which are matched to the bank's rows and not counted.",
  prices: "It lists prices, which value holdings and currencies and are not counted.",
  ignore: "Its mapping says to ignore it.",
};

export function refusal(file: SourceFile, identity: Identity | undefined, message: string): Outcome {
  const reading: FileReading = {
    name: file.name,
    sha256: "bytes" in file ? sha256(file.bytes) : null,
    status: "error",
    message,
    role: null,
    layoutId: identity?.layoutId ?? null,
    accountStem: accountStemOf(file.name),
    isCard: false,
    mapping: null,
    mappingId: null,
    defaultCurrency: null,
    possibleCurrencies: null,
    header: [],
    rows: NO_ROWS,
    statedBalances: [],
    rowErrorCount: 0,
    rowErrors: [],
    warnings: [],
    cellsOf: () => [],
  };
  return { reading, identity, issues: [], evidence: {}, taught: {}, wanted: [], sample: [], otherRecords: 0 };
}

/** Stands alone so that it holds on to the bytes only, and not to the decoded text. */
function cellsFrom(
  bytes: Uint8Array,
  encoding: string,
  dialect: Dialect,
  offsets: Uint32Array,
): FileReading["cellsOf"] {
  return (indexes) => {
    const text = indexes.length > 0 ? decode(bytes, encoding) : "";
    return indexes.map(
      (index) =>
        new RecordScanner(text, dialect, { offset: offsets[index], line: 0, ordinal: 0 }).next()?.cells.map(detached) ??
        [],
    );
  };
}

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

function warningsOf(name: string, { decisions }: Decided, conversion: Conversion): Warning[] {
  const doubts = [
    ...conversion.tally.doubts,
    ...(decisions.assumed.includes("sign") ? (["assumed_sign"] as const) : []),
  ];
  const warnings = doubts.map((code): Warning => ({
    code,
    message: `${quote(name)} ${DOUBTS[code][0]}.`,
    next_step: DOUBTS[code][1],
  }));
  if (decisions.unconfirmed.length > 0)
    warnings.unshift({
      code: "unconfirmed_mapping",
      message: `${quote(name)} is read with the ${decisions.unconfirmed.join(" and ")} saved for another account with the same header, which its own rows cannot confirm.`,
      next_step:
        "Check that file's preview with import_csv, then save the right answer for it with mapping and save: true.",
    });
  return warnings;
}

export function outcomeOf(
  file: { name: string; bytes: Uint8Array },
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
  const reading: FileReading = {
    ...refusal(file, identity, "").reading,
    // Copied, since a slice of the file's text would keep all of that text alive.
    ...structuredClone({ message, mapping, header: table.header }),
    status,
    role: layout?.role ?? (mapping.role === "ignore" ? "ignore" : null),
    isCard: layout?.isCard ?? false,
    mappingId:
      status === "needs_mapping" || status === "error" ? null : sha256(JSON.stringify([identity.layoutId, mapping])),
    defaultCurrency: layout?.defaultCurrency ?? null,
    possibleCurrencies: layout?.possibleCurrencies ?? null,

    ...(conversion && {
      rows: conversion.rows,
      warnings: warningsOf(file.name, decided, conversion),
      statedBalances: conversion.statedBalances,
      rowErrorCount: conversion.tally.errorCount,
      rowErrors: conversion.tally.errors.toSorted((a, b) => a.line - b.line),
      cellsOf: cellsFrom(file.bytes, encoding, table.dialect, conversion.offsets),
    }),
  };
  const { issues, evidence, taught, wanted } = decisions;
  const sample = conversion
    ? []
    : (table.rows.length > 0 ? table.rows : table.others)
        .slice(0, SAMPLE_ROWS)
        .map((cells) => cells.map((cell) => clip(cell, 80)));
  return {
    reading,
    identity,
    ...structuredClone({ issues, evidence, taught, wanted, sample }),
    otherRecords: conversion?.tally.otherCount ?? 0,
  };
}
