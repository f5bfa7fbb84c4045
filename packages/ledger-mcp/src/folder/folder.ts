import type { SavedFile, SourceFile } from "@ledger-mcp/core";

/** The exports that a folder holds now. */
export interface Exports {
  readonly count: number;
  /** Read one at a time as they are asked for. An unchanged file is the same object again: the core caches by it. */
  readonly files: Iterable<SourceFile>;
  /** How many entries were not read, by extension or kind. */
  readonly passedOver: Readonly<Record<string, number>>;
}

/** Where exports are read from and where answers about them are saved: a folder on disk, or one in memory. */
export interface Folder {
  exports(): Exports;
  /** In the order of their names. */
  saved(): readonly SavedFile[];
  /** Stores `file` if the saved files are still `basis`. False means that another save came first. */
  save(file: SavedFile, basis: readonly SavedFile[]): boolean;
}

export function sameSavedFiles(a: readonly SavedFile[], b: readonly SavedFile[]): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index].name && text === b[index].text);
}

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return a.name < b.name ? -1 : a.name > b.name ? 1 : 0;
}
