import { openBooks } from "../ledger/open-books.js";
import type { FileReading, SourceFile } from "../rows/file-reading.js";
import type { DetailedFolderReader } from "../rows/folder-reader.js";
import type { Outcome } from "../rows/outcome.js";
import type { Change, SavedFile } from "../saved/document.js";
import { type Mapping, mappingSchema, mergeMappings } from "../saved/mapping.js";
import {
  answersFor,
  globMatches,
  type MappingEntry,
  mappingPath,
  type Owner,
  readMappings,
  withEntry,
  writeMappings,
} from "../saved/mappings.js";
import { readSettings } from "../saved/settings.js";
import { invalidArgument } from "../values/arguments.js";
import { LedgerError } from "../values/errors.js";
import { knownNames } from "../values/nearest.js";
import { quote } from "../values/text.js";
import { resultOf } from "./import-csv-result.js";
import type { ImportCsvArguments, ImportCsvResult } from "./import-csv-schema.js";

export { importCsvInput, importCsvOutput } from "./import-csv-schema.js";

/** It needs no ledger, so a file can be settled whatever state the others are in. */
export interface ImportContext {
  readonly files: readonly SourceFile[];
  readonly saved: readonly SavedFile[];
  readonly reader: DetailedFolderReader;
  /** From `--currency` or the folder's setting. */
  readonly assumedCurrency: string | null;
  readonly maxResultBytes: number;
}

/** The saved list with the call's answers in it. Where a narrower entry would overrule them, the file gets its own. */
function entriesWith(
  entries: readonly MappingEntry[],
  owner: Owner,
  mapping: Mapping,
  files: string | undefined,
): MappingEntry[] {
  const added = withEntry(entries, { ...(files !== undefined && { files }), saved_for: owner, mapping });
  const inForce = mergeMappings(answersFor(added, owner).mapping, {});
  const holds = JSON.stringify(mergeMappings(inForce, mapping)) === JSON.stringify(inForce);
  return holds ? added : withEntry(added, { files: owner.file, saved_for: owner, mapping });
}

/** Saving without answers confirms what was detected, or taken from another account. */
function confirmed({ taught }: Outcome, entries: readonly MappingEntry[], owner: Owner): Mapping {
  return mergeMappings(mappingSchema.parse(taught), answersFor(entries, owner).mapping);
}

/** The currency that the settings give the file's account. Only the whole folder shows which account that is. */
function accountCurrencyOf(
  { name, rows }: FileReading,
  { saved, maxResultBytes }: ImportContext,
  readAll: () => FileReading[],
): string | null {
  const namesAll = rows.length === 0 || rows.currency?.values.includes("") === false;
  if (namesAll || !readSettings(saved).accounts?.some(({ currency }) => currency)) return null;
  const settings = saved.filter((file) => file.name === "settings.json");
  const { accounts } = openBooks({
    files: readAll(),
    saved: settings,
    givenCurrency: null,
    passedOver: {},
    maxResultBytes,
  });
  const own = accounts.filter(({ parts }) => parts.some(({ file }) => file.name === name));
  return new Set(own.map(({ currency }) => currency)).size === 1 ? own[0].currency : null;
}

export function importCsv(
  context: ImportContext,
  { file, mapping, files: glob, save }: ImportCsvArguments,
): Change<ImportCsvResult> {
  const { files, saved, reader } = context;
  const mappings = readMappings(saved);
  const read = (): Outcome | undefined => reader.outcomes(files, mappings, file).at(0);
  const before = read();
  if (!before)
    throw new LedgerError(
      "NOT_FOUND",
      `No file is named ${quote(file)}. ${knownNames(
        file,
        files.map(({ name }) => name),
      )}`,
      "Give file as results list it. overview with list files shows them all.",
    );
  if (glob !== undefined && !globMatches(glob, file))
    throw invalidArgument(
      `files: ${quote(glob)} does not match ${quote(file)}.`,
      "Give a glob that matches the file, or leave files out.",
    );

  const { identity } = before;
  let [outcome, write]: [Outcome, SavedFile | null] = [before, null];
  if (identity && (mapping || save)) {
    const path = mappingPath(identity.layoutId);
    const earlier = mappings.get(path) ?? [];
    const entries = entriesWith(earlier, identity.owner, mapping ?? confirmed(before, earlier, identity.owner), glob);
    mappings.set(path, entries);
    outcome = read() ?? before;
    const mistake = outcome.issues.find(({ isMistake }) => isMistake);
    if (mistake && mapping?.columns)
      throw invalidArgument(
        `mapping.${mistake.field}: the file has no such column. ${outcome.reading.header.length > 0 ? knownNames("", outcome.reading.header) : "It has no header, so give a number."}`,
        "Give a header name, or a column's number from 1.",
      );
    if (save && (outcome.reading.status === "ok" || outcome.reading.status === "not_counted"))
      write = writeMappings(identity.layoutId, identity.header, entries);
  }
  const savedPath = write && `.ledger-mcp/${write.name}`;
  const accountCurrency = accountCurrencyOf(outcome.reading, context, () =>
    reader.outcomes(files, mappings).map(({ reading }) => reading),
  );
  return {
    result: resultOf(outcome, { ...context, accountCurrency, isUnsaved: mapping !== undefined && !write, savedPath }),
    write,
  };
}
