import { type Decision, readDecisions } from "../saved/decisions.js";
import type { SavedFile } from "../saved/document.js";
import { readReconciliations, type Reconciliation } from "../saved/reconciliations.js";
import { readSettings, type Settings } from "../saved/settings.js";
import type { Reading } from "../sources/reading.js";
import { sha256 } from "../values/sha256.js";
import { compareText } from "../values/text.js";
import { TABLES_DIGEST } from "../words/purposes/digest.js";

/** What the books are opened with. */
export interface Given {
  /** In the order of their names. */
  readonly files: readonly Reading[];
  readonly saved: readonly SavedFile[];
  /** The caller's assumption, which comes before the folder's setting. */
  readonly givenCurrency: string | null;
  readonly passedOver: Readonly<Record<string, number>>;
  readonly maxResultBytes: number;
}

export interface Inputs extends Given {
  readonly hash: string;
  /** Of the user's files and settings alone, without our word tables. Refs of the first form hold this one. */
  readonly filesHash: string;
  readonly settings: Settings;
  readonly decisions: readonly Decision[];
  readonly reconciliations: readonly Reconciliation[];
  /** For rows that name no currency: the caller's, else the folder's setting. */
  readonly assumedCurrency: string | null;
}

export function readInputs(given: Given): Inputs {
  const { files, saved, givenCurrency } = given;
  const settings = readSettings(saved);
  // A saved mapping counts through the mapping ids of the files that it reaches.
  const others = saved.filter(({ name }) => !name.startsWith("mappings/")).sort((a, b) => compareText(a.name, b.name));
  const hashed = [
    files.map(({ name, sha256: content, mappingId }) => [name, content, mappingId]),
    others.map(({ name, text }) => [name, sha256(text)]),
    givenCurrency,
  ];
  return {
    ...given,
    hash: sha256(JSON.stringify([...hashed, TABLES_DIGEST])),
    filesHash: sha256(JSON.stringify(hashed)),
    settings,
    reconciliations: readReconciliations(saved),
    decisions: readDecisions(saved),
    assumedCurrency: givenCurrency ?? settings.currency ?? null,
  };
}

/** The same inputs, as they will be once `file` is saved. */
export function withSaved(given: Given, file: SavedFile): Given {
  return { ...given, saved: [...given.saved.filter(({ name }) => name !== file.name), file] };
}
