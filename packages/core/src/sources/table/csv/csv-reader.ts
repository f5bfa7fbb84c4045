import type { Mapping } from "../../../saved/mapping.js";
import { sha256 } from "../../../values/sha256.js";
import { detached } from "../../../values/text.js";
import { accountStemOf } from "../../account-stem.js";
import { decode } from "../../decode.js";
import { UnreadableFile } from "../../limits.js";
import {
  type Identity,
  type Instructions,
  NO_INSTRUCTIONS,
  type Outcome,
  type Reader,
  type ReaderOptions,
  refusal,
} from "../../reader.js";
import type { ReadableFile } from "../../reading.js";
import { type Decided, tableOutcome } from "../outcome.js";
import { convert } from "../rows/convert.js";
import { knownLayoutOf } from "../structure/banks.js";
import { Decisions } from "../structure/decisions.js";
import { detectLayout } from "../structure/detect-layout.js";
import { layoutIdOf, type Table } from "../structure/find-table.js";
import { survey } from "../structure/take-survey.js";
import { tableOf, textOf, withoutStalePins } from "./open-table.js";
import { type Dialect, RecordScanner, START } from "./records.js";
import { isSampledWhole } from "./sample.js";
import { findWitnesses } from "./witnesses.js";

export const csvReader: Reader = { endings: ["csv", "tsv", "txt"], recognises: () => true, read };

function decide(name: string, table: Table, instructions: Instructions, options: ReaderOptions): Decided {
  const decisions = new Decisions(instructions);
  const known = options.knownLayouts ? knownLayoutOf(table.header) : undefined;
  return { table, decisions, ...detectLayout(table, survey(name, table, known, decisions)) };
}

function identityOf({ name, bytes }: ReadableFile, { table, layout, decisions }: Decided): Identity {
  // The year of one download is not that of the next, so an answer that gives it is kept for these bytes alone.
  const lacksYear = decisions.issues.some(({ field }) => field === "year");
  const index = layout?.account?.index;
  const stated = index === undefined ? [layout?.statedAccount ?? ""] : table.rows.map((cells) => cells[index] ?? "");
  const accounts = [...new Set(stated)]
    .filter((account) => account !== "")
    .toSorted()
    .slice(0, 20)
    .map(detached);
  return {
    layoutId: lacksYear ? sha256(bytes) : layoutIdOf(table),
    header: table.header.map(detached),
    owner: { file: name, name: accountStemOf(name), accounts },
  };
}

/** A layout without the samples in its columns. */
function planOf({ layout }: Decided): string {
  return JSON.stringify(layout, (key, value: unknown) =>
    /^(cells|filled|kind|yearless)$/.test(key) ? undefined : value,
  );
}

function changesTable({ encoding, delimiter, header_line }: Mapping): boolean {
  return [encoding, delimiter, header_line].some((value) => value !== undefined);
}

/** Stands alone so that it holds on to the bytes only, and not to the decoded text. */
function cellsFrom(bytes: Uint8Array, encoding: string, dialect: Dialect): Outcome["cellsAt"] {
  return (offsets) => {
    const text = decode(bytes, encoding);
    return offsets.map(
      (offset) => new RecordScanner(text, dialect, { ...START, offset }).next()?.cells.map(detached) ?? [],
    );
  };
}

function read(
  file: ReadableFile,
  instructionsFor: (identity: Identity) => Instructions,
  options: ReaderOptions,
): Outcome {
  const { name, bytes } = file;
  let identity: Identity | undefined;
  try {
    let { text, encoding } = textOf(bytes, undefined);
    let decided = decide(name, tableOf(text, {}), NO_INSTRUCTIONS, options);
    identity = identityOf(file, decided);
    const instructions = instructionsFor(identity);
    const { lessons } = instructions;
    const mapping = withoutStalePins(instructions, { text, encoding });
    if (mapping.encoding !== undefined) ({ text, encoding } = textOf(bytes, mapping.encoding));
    if (Object.keys({ ...mapping, ...lessons }).length > 0)
      decided = decide(name, changesTable(mapping) ? tableOf(text, mapping) : decided.table, instructions, options);

    const converted = ({ table, layout, decisions }: Decided): ReturnType<typeof convert> | undefined =>
      layout && decisions.issues.length === 0 ? convert(name, text, table, layout) : undefined;
    let conversion = converted(decided);
    // A sample may leave open, or get wrong, what the whole file settles.
    const witnesses =
      isSampledWhole(text) || !decided.layout
        ? []
        : (conversion?.tally.witnesses ?? findWitnesses(text, decided.table, decided.layout));
    if (witnesses.length > 0) {
      const again = decide(name, tableOf(text, mapping, witnesses), instructions, options);
      const isSame = conversion && again.decisions.issues.length === 0 && planOf(again) === planOf(decided);
      if (!isSame) [decided, conversion] = [again, converted(again)];
    }
    const cellsAt = cellsFrom(bytes, encoding, decided.table.dialect);
    return { ...tableOutcome(file, identity, encoding, decided, conversion), cellsAt };
  } catch (error) {
    if (error instanceof UnreadableFile) return refusal(file, identity, error.message);
    throw error;
  }
}
