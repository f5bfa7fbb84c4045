import type { SavedFile } from "../saved/document.js";
import { mappingSchema, orderOf } from "../saved/mapping.js";
import {
  answersFor,
  isSameAccount,
  type MappingEntry,
  mappingPath,
  type Owner,
  readMappings,
} from "../saved/mappings.js";
import { groupBy } from "../values/collections.js";
import { lazy } from "../values/lazy.js";
import { compareText } from "../values/text.js";
import { type Identity, type Instructions, type Lessons, type Outcome, type ReaderOptions, refusal } from "./reader.js";
import { readerFor } from "./readers.js";
import type { Reading, SourceFile } from "./reading.js";

type Mappings = ReadonlyMap<string, readonly MappingEntry[]>;

/** Reads a folder's files, and keeps each reading for as long as its file object and its mapping stay the same. */
export interface FolderReader {
  /** Does one file's share of `read` ahead of it, so that a caller can report progress between files. */
  prepare(file: SourceFile, saved: readonly SavedFile[]): void;
  /** In the order of their names. An unchanged file gives the same object again, so later stages can cache by it. */
  read(files: readonly SourceFile[], saved: readonly SavedFile[]): Reading[];
  /** In the order of their names; with `only`, of that file alone, and no other is read unless it needs their evidence. */
  outcomes(files: readonly SourceFile[], mappings: Mappings, only?: string): Outcome[];
}

/** A file's own reading, one taught by its siblings, and the same two under a mapping that is being tried. */
const READINGS_KEPT = 4;
const TEACHABLE = ["date_format", "decimal_separator", "sign"];

/** What all of the account's other exports with this header agree on, of what this one leaves open. */
function lessonsFor(owner: Owner, keys: readonly string[], sameLayout: readonly Outcome[]): Lessons {
  const siblings = sameLayout.filter((other) => other.identity && isSameAccount(other.identity.owner, owner));
  const agreed = keys.flatMap((key) => {
    const answers = siblings.flatMap(({ taught }) => taught[key] ?? []);
    return new Set(answers.map((answer) => orderOf(`${answer}`) ?? answer)).size === 1 ? [[key, answers[0]]] : [];
  });
  return mappingSchema.parse(Object.fromEntries(agreed));
}

function readFile(
  file: SourceFile,
  instructionsFor: (identity: Identity) => Instructions,
  options: ReaderOptions,
): Outcome {
  if ("unreadable" in file) return refusal(file, undefined, file.unreadable);
  return readerFor(file.bytes).read(file, instructionsFor, options);
}

export function createFolderReader(options: ReaderOptions = { knownLayouts: true }): FolderReader {
  const cache = new WeakMap<SourceFile, { identity: Identity | undefined; readings: Map<string, Outcome> }>();

  function outcomeOf(file: SourceFile, mappings: Mappings, lessons: Lessons): Outcome {
    const instructionsFor = ({ layoutId, owner }: Identity): Instructions => ({
      ...answersFor(mappings.get(mappingPath(layoutId)) ?? [], owner),
      lessons,
    });
    const keyFor = (identity: Identity | undefined): string =>
      identity ? JSON.stringify(instructionsFor(identity)) : "";
    const cached = cache.get(file);
    const knownKey = cached && keyFor(cached.identity);
    const outcome = cached?.readings.get(knownKey ?? "") ?? readFile(file, instructionsFor, options);
    const key = knownKey ?? keyFor(outcome.identity);
    const others = [...(cached?.readings ?? [])].filter(([other]) => other !== key).slice(1 - READINGS_KEPT);
    cache.set(file, { identity: outcome.identity, readings: new Map([...others, [key, outcome]]) });
    return outcome;
  }

  function outcomes(files: readonly SourceFile[], mappings: Mappings, only?: string): Outcome[] {
    const sorted = files.toSorted((a, b) => compareText(a.name, b.name));
    const teachers = lazy(() =>
      groupBy(
        sorted.map((file) => outcomeOf(file, mappings, {})),
        ({ identity }) => identity?.layoutId,
      ),
    );
    return sorted
      .filter(({ name }) => name === (only ?? name))
      .map((file) => {
        const alone = outcomeOf(file, mappings, {});
        const keys = alone.wanted.filter((key) => TEACHABLE.includes(key));
        const lessons =
          alone.identity && keys.length > 0
            ? lessonsFor(alone.identity.owner, keys, teachers().get(alone.identity.layoutId) ?? [])
            : {};
        return Object.keys(lessons).length > 0 ? outcomeOf(file, mappings, lessons) : alone;
      });
  }

  return {
    outcomes,
    prepare: (file: SourceFile, saved: readonly SavedFile[]) => void outcomeOf(file, readMappings(saved), {}),
    read: (files, saved) => outcomes(files, readMappings(saved)).map(({ reading }) => reading),
  };
}
