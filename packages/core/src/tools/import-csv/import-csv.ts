import { findAccounts } from "../../ledger/accounts/find-accounts.js";
import { Entries } from "../../ledger/entries.js";
import type { Change, SavedFile } from "../../saved/document.js";
import { type Mapping, mappingSchema, mergeMappings } from "../../saved/mapping.js";
import {
  answersFor,
  type MappingEntry,
  mappingPath,
  type Owner,
  readMappings,
  withEntry,
  writeMappings,
} from "../../saved/mappings.js";
import { readSettings } from "../../saved/settings.js";
import type { Outcome } from "../../sources/reader.js";
import type { Reading } from "../../sources/reading.js";
import { invalidArgument } from "../../values/arguments.js";
import { LedgerError } from "../../values/errors.js";
import { globMatcher } from "../../values/glob.js";
import { knownNames } from "../../values/nearest.js";
import { nextStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import { defineChange, type Folder } from "../tool.js";
import { lacksCurrency, resultOf } from "./result.js";
import { type ImportCsvArguments, importCsvInput, importCsvOutput, type ImportCsvResult } from "./schema.js";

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
  return mergeMappings(mappingSchema.strip().parse(taught), answersFor(entries, owner).mapping);
}

/** The currency that the settings give the file's account. Only the whole folder shows which account that is. */
function accountCurrencyOf(reading: Reading, saved: readonly SavedFile[], readAll: () => Reading[]): string | null {
  const settings = readSettings(saved);
  if (!lacksCurrency(reading) || !settings.accounts.some(({ currency }) => currency)) return null;
  const { list } = findAccounts(new Entries(readAll()), settings);
  const own = list.filter(({ downloads }) => downloads.some(({ file }) => file.name === reading.name));
  return new Set(own.map(({ currency }) => currency)).size === 1 ? own[0].currency : null;
}

export const importCsvTool = defineChange({
  name: "import_csv",
  title: "See or settle how a file is read",
  description: `Shows how one file of the folder is read, and settles what it leaves open. Files are read without it, so call it only for a file with status needs_mapping or row errors, or one that looks misread.
Give file alone to see the questions, their candidates and sample rows. Ask the user where the rows do not settle a question. Then give the answer in mapping, check the preview, and call again with save: true. A saved mapping serves every later file with the same header. The file itself is never changed.`,
  effect: "replaces",
  input: importCsvInput,
  output: importCsvOutput,
  run: (args, { folder }) => importCsv(folder, args),
});

/** It needs no books, so a file can be settled whatever state the others are in. */
export function importCsv(
  context: Folder,
  { file, mapping, files: glob, save }: ImportCsvArguments,
): Change<ImportCsvResult> {
  const { files, saved, reader, givenCurrency, maxResultBytes } = context;
  const assumedCurrency = givenCurrency ?? readSettings(saved).currency ?? null;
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
      nextStep("See the files' names.", "overview", { list: "files" }),
    );
  if (glob !== undefined && !globMatcher(glob)(file))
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
        `mapping.${mistake.field}: the file has no such column. ${outcome.header.length > 0 ? knownNames("", outcome.header) : "It has no header, so give a number."}`,
        "Give a header name, or a column's number from 1.",
      );
    if (save && (outcome.reading.status === "ok" || outcome.reading.status === "not_counted"))
      write = writeMappings(identity.layoutId, identity.header, entries);
  }
  const savedPath = write && `.ledger-mcp/${write.name}`;
  const accountCurrency = accountCurrencyOf(outcome.reading, saved, () =>
    reader.outcomes(files, mappings).map(({ reading }) => reading),
  );
  return {
    result: resultOf(outcome, {
      assumedCurrency,
      maxResultBytes,
      accountCurrency,
      isUnsaved: mapping !== undefined && !write,
      savedPath,
    }),
    write,
  };
}
