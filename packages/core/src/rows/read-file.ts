import { Decisions, type Instructions, NO_INSTRUCTIONS } from "../layout/decisions.js";
import { detectLayout } from "../layout/detect-layout.js";
import { layoutIdOf, type Table } from "../layout/find-table.js";
import { knownLayoutOf } from "../layout/known-layout.js";
import { isSampledWhole } from "../layout/sample.js";
import { survey } from "../layout/survey.js";
import type { Mapping } from "../saved/mapping.js";
import { UnreadableFile } from "../table/limits.js";
import { detached } from "../table/records.js";
import { accountStemOf } from "./account-stem.js";
import { convert } from "./convert.js";
import type { SourceFile } from "./file-reading.js";
import { tableOf, textOf, withoutStalePins } from "./open-table.js";
import { type Decided, type Identity, type Outcome, outcomeOf, refusal } from "./outcome.js";
import { findWitnesses } from "./witnesses.js";

export interface ReaderOptions {
  /** Off only to measure how the general rules fare alone. */
  readonly knownLayouts: boolean;
}

function decide(name: string, table: Table, instructions: Instructions, options: ReaderOptions): Decided {
  const decisions = new Decisions(instructions);
  const known = options.knownLayouts ? knownLayoutOf(table.header) : undefined;
  return { table, decisions, ...detectLayout(table, name, survey(table, known, decisions)) };
}

function identityOf(name: string, { table, layout }: Decided): Identity {
  const index = layout?.account;
  const stated = index === undefined ? [layout?.statedAccount ?? ""] : table.rows.map((cells) => cells[index] ?? "");
  const accounts = [...new Set(stated)]
    .filter((account) => account !== "")
    .toSorted()
    .slice(0, 20)
    .map(detached);
  return {
    layoutId: layoutIdOf(table),
    header: table.header.map(detached),
    owner: { file: name, name: accountStemOf(name), accounts },
  };
}

function changesTable({ encoding, delimiter, header_line }: Mapping): boolean {
  return [encoding, delimiter, header_line].some((value) => value !== undefined);
}

/** Reads one file. Its instructions depend on its header and account, so they are asked for once those are known. */
export function readFile(
  file: SourceFile,
  instructionsFor: (identity: Identity) => Instructions,
  options: ReaderOptions,
): Outcome {
  if ("unreadable" in file) return refusal(file, undefined, file.unreadable);
  const { name, bytes } = file;
  let identity: Identity | undefined;
  try {
    let { text, encoding } = textOf(bytes, undefined);
    let decided = decide(name, tableOf(text, {}), NO_INSTRUCTIONS, options);
    identity = identityOf(name, decided);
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
      const isSame =
        conversion &&
        again.decisions.issues.length === 0 &&
        JSON.stringify(again.layout) === JSON.stringify(decided.layout);
      if (!isSame) [decided, conversion] = [again, converted(again)];
    }
    return outcomeOf({ name, bytes }, identity, encoding, decided, conversion);
  } catch (error) {
    if (error instanceof UnreadableFile) return refusal(file, identity, error.message);
    throw error;
  }
}
