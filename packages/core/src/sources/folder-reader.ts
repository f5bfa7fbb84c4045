import type { SavedFile } from "../saved/document.js";
import { orderOf } from "../saved/mapping.js";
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
import {
  type Identity,
  type Instructions,
  type Lessons,
  lessonsSchema,
  type Outcome,
  type ReaderOptions,
  refusal,
} from "./reader.js";
import { readerFor } from "./readers.js";
import type { Reading, SourceFile } from "./reading.js";

type Mappings = ReadonlyMap<string, readonly MappingEntry[]>;

export type PlainOutcome = Omit<Outcome, "cellsAt">;

/** Reads a folder's files, and keeps each reading for as long as its file object and its mapping stay the same. */
export interface FolderReader {
  /** One file's share of `read`: what it is with no help from the others. */
  alone(file: SourceFile, mappings: Mappings): Outcome;
  /** Whether `alone` has nothing left to do. */
  has(file: SourceFile, mappings: Mappings): boolean;
  /** Keeps what `alone` gave another reader for the same file and mappings. */
  adopt(file: SourceFile, mappings: Mappings, outcome: PlainOutcome): void;
  /** In the order of their names. An unchanged file gives the same object again, so later stages can cache by it. */
  read(files: readonly SourceFile[], saved: readonly SavedFile[]): Reading[];
  /** In the order of their names; with `only`, of that file alone, and no other is read unless it needs their evidence. */
  outcomes(files: readonly SourceFile[], mappings: Mappings, only?: string): Outcome[];
}

/** A file's own reading, one taught by its siblings, and the same two under a mapping that is being tried. */
const READINGS_KEPT = 4;
const TEACHABLE = Object.keys(lessonsSchema.shape);

/** What all of the account's other exports with this header agree on, of what this one leaves open. */
function lessonsFor(owner: Owner, keys: readonly string[], sameLayout: readonly Outcome[]): Lessons {
  const siblings = sameLayout.filter((other) => other.identity && isSameAccount(other.identity.owner, owner));
  const agreed = keys.flatMap((key) => {
    const answers = siblings.flatMap(({ taught }) => taught[key] ?? []);
    return new Set(answers.map((answer) => orderOf(`${answer}`) ?? answer)).size === 1 ? [[key, answers[0]]] : [];
  });
  return lessonsSchema.parse(Object.fromEntries(agreed));
}

type InstructionsFor = (identity: Identity) => Instructions;

function instructed(mappings: Mappings, lessons: Lessons): InstructionsFor {
  return ({ layoutId, owner }) => ({ ...answersFor(mappings.get(mappingPath(layoutId)) ?? [], owner), lessons });
}

function keyOf(identity: Identity | undefined, instructionsFor: InstructionsFor): string {
  return identity ? JSON.stringify(instructionsFor(identity)) : "";
}

function readFile(file: SourceFile, instructionsFor: InstructionsFor, options: ReaderOptions): Outcome {
  if ("unreadable" in file) return refusal(file, undefined, file.unreadable);
  return readerFor(file.bytes).read(file, instructionsFor, options);
}

export function createFolderReader(options: ReaderOptions = { knownLayouts: true }): FolderReader {
  const cache = new WeakMap<SourceFile, { identity: Identity | undefined; readings: Map<string, Outcome> }>();

  function kept(file: SourceFile, instructionsFor: InstructionsFor): Outcome | undefined {
    const cached = cache.get(file);
    return cached?.readings.get(keyOf(cached.identity, instructionsFor));
  }

  function keep(file: SourceFile, instructionsFor: InstructionsFor, outcome: Outcome): Outcome {
    const key = keyOf(outcome.identity, instructionsFor);
    const others = [...(cache.get(file)?.readings ?? [])].filter(([other]) => other !== key).slice(1 - READINGS_KEPT);
    cache.set(file, { identity: outcome.identity, readings: new Map([...others, [key, outcome]]) });
    return outcome;
  }

  function outcomeOf(file: SourceFile, mappings: Mappings, lessons: Lessons): Outcome {
    const instructionsFor = instructed(mappings, lessons);
    return keep(file, instructionsFor, kept(file, instructionsFor) ?? readFile(file, instructionsFor, options));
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
    alone: (file, mappings) => outcomeOf(file, mappings, {}),
    has: (file, mappings) => kept(file, instructed(mappings, {})) !== undefined,
    adopt(file, mappings, outcome) {
      const instructionsFor = instructed(mappings, {});
      // No function passes between threads, so the file is read once more if its cells are ever asked for.
      const cellsAt = lazy(() => readFile(file, instructionsFor, options).cellsAt);
      keep(file, instructionsFor, { ...outcome, cellsAt: (offsets) => cellsAt()(offsets) });
    },
    read: (files, saved) => outcomes(files, readMappings(saved)).map(({ reading }) => reading),
  };
}
