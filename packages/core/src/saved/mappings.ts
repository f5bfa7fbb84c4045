import { z } from "zod";
import { globMatcher } from "../values/glob.js";
import { perObject } from "../values/lazy.js";
import { sha256 } from "../values/sha256.js";
import { compareText } from "../values/text.js";
import { readDocument, type SavedFile, writeDocument } from "./document.js";
import { type Mapping, mappingSchema, mergeMappings } from "./mapping.js";

const ownerSchema = z.strictObject({
  file: z.string(),
  /** The file's name without dates and counters. */
  name: z.string(),
  /** The accounts that the file states. */
  accounts: z.array(z.string()),
});

const entrySchema = z.strictObject({
  files: z.string().min(1).optional(),
  saved_for: ownerSchema,
  mapping: mappingSchema,
});
const documentSchema = z.strictObject({ header: z.array(z.string()), mappings: z.array(entrySchema) });

/** Whose export a file is, as far as the file alone shows. */
export type Owner = z.output<typeof ownerSchema>;
export type MappingEntry = z.output<typeof entrySchema>;

/** The saved answers that reach one file. */
export interface SavedAnswers {
  readonly mapping: Mapping;
  /** The keys that were saved for another account with the same header. */
  readonly borrowed: readonly string[];
  /** The keys that were saved with this very file in view. */
  readonly direct: readonly string[];
}

export function mappingPath(layoutId: string): string {
  return `mappings/${layoutId}.json`;
}

function isMappingFile({ name }: SavedFile): boolean {
  return name.startsWith("mappings/");
}

// Asked for each export at each call.
const mappingsIn = perObject((file: SavedFile) => readDocument(file, documentSchema).mappings);

/** Every saved list of mappings, by its path. All are validated, so that a damaged one is never passed over. */
export function readMappings(saved: readonly SavedFile[]): Map<string, MappingEntry[]> {
  const documents = saved.filter(isMappingFile);
  return new Map(documents.map((file) => [file.name, mappingsIn(file)]));
}

export function isSameAccount(a: Owner, b: Owner): boolean {
  if (a.accounts.length > 0 && b.accounts.length > 0) return a.accounts.some((account) => b.accounts.includes(account));
  return a.name.toLowerCase() === b.name.toLowerCase();
}

function narrowness(glob: string): number {
  return /[*?[{]/.test(glob) ? glob.replace(/\[.*?\]|\{.*?\}|[*?]/g, "").length : Infinity;
}

/** What other accounts' entries agree on, less the answers that never leave their account. */
function lendable(entries: readonly MappingEntry[]): Mapping {
  const answers = entries.flatMap(({ mapping }) => Object.entries(mapping));
  const agreed = answers.filter(
    ([key, value]) =>
      key !== "sign" &&
      value !== "ignore" &&
      answers.every(([otherKey, other]) => otherKey !== key || JSON.stringify(other) === JSON.stringify(value)),
  );
  return mappingSchema.parse(Object.fromEntries(agreed));
}

/** A glob that spells out part of a name vouches for the files it matches, unless they state another account. */
function coversAccount({ files = "", saved_for }: MappingEntry, owner: Owner): boolean {
  const isStated = saved_for.accounts.length > 0 && owner.accounts.length > 0;
  return (
    files === owner.file ||
    isSameAccount(saved_for, owner) ||
    (!isStated && /[\p{L}\d]/u.test(files.replace(/\.[^.]*$/, "")))
  );
}

/** Key by key, the narrowest glob wins, then the file's own account, then other accounts. */
export function answersFor(entries: readonly MappingEntry[], owner: Owner): SavedAnswers {
  const general = entries.filter(({ files }) => files === undefined);
  const own = general.filter((entry) => isSameAccount(entry.saved_for, owner));
  const narrowed = entries
    .filter(({ files }) => files !== undefined && globMatcher(files)(owner.file))
    .map((entry) => (coversAccount(entry, owner) ? entry : { ...entry, mapping: lendable([entry]) }))
    .toSorted((a, b) => Math.sign(narrowness(a.files ?? "") - narrowness(b.files ?? "")) || 0);
  const lent = lendable(general.filter((entry) => !own.includes(entry)));
  const keysOf = (list: readonly MappingEntry[]): string[] => list.flatMap(({ mapping }) => Object.keys(mapping));
  const answered = keysOf([...own, ...narrowed]);
  return {
    mapping: [...own, ...narrowed].map(({ mapping }) => mapping).reduce(mergeMappings, lent),
    borrowed: Object.keys(lent).filter((key) => !answered.includes(key)),
    direct: keysOf([...own, ...narrowed].filter((entry) => entry.saved_for.file === owner.file)),
  };
}

/** The list with these answers added to the entry of the same glob, or else of the same account. */
export function withEntry(entries: readonly MappingEntry[], entry: MappingEntry): MappingEntry[] {
  const earlier = entries.find(
    ({ files, saved_for }) =>
      files === entry.files && (files !== undefined || isSameAccount(saved_for, entry.saved_for)),
  );
  return [
    ...entries.filter((other) => other !== earlier),
    { ...entry, mapping: mergeMappings(earlier?.mapping ?? {}, entry.mapping) },
  ];
}

export interface ListedMapping extends MappingEntry {
  readonly id: string;
}

function idOf(path: string, { files, saved_for }: MappingEntry): string {
  return `mapping-${sha256(JSON.stringify([path, files ?? saved_for])).slice(0, 8)}`;
}

export function listMappings(saved: readonly SavedFile[]): ListedMapping[] {
  const lists = [...readMappings(saved)].toSorted(([a], [b]) => compareText(a, b));
  return lists.flatMap(([path, entries]) => entries.map((entry) => ({ id: idOf(path, entry), ...entry })));
}

/** The files to store so that these mappings are gone. */
export function withoutMappings(saved: readonly SavedFile[], ids: readonly string[]): SavedFile[] {
  return saved.filter(isMappingFile).flatMap((file) => {
    const { header, mappings } = readDocument(file, documentSchema);
    const kept = mappings.filter((entry) => !ids.includes(idOf(file.name, entry)));
    return kept.length < mappings.length ? [writeDocument(file.name, { header, mappings: kept })] : [];
  });
}

export function writeMappings(
  layoutId: string,
  header: readonly string[],
  mappings: readonly MappingEntry[],
): SavedFile {
  return writeDocument(mappingPath(layoutId), { header, mappings });
}
