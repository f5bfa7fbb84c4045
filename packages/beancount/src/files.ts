/** All that the engine may know of a disk. Paths that it is given are whole; paths in a ledger are relative to `from`. */
export interface LedgerFiles {
  /** A file's text, or a sentence that says why it was not read. */
  read(path: string): string | { readonly refusal: string };
  /** The files that an include's name or glob stands for, in order. */
  match(pattern: string, from: string): readonly string[] | { readonly refusal: string };
  resolve(path: string, from: string): string;
  exists(path: string): boolean;
  /** The names in a folder, or none if it is not there. */
  list(folder: string): readonly string[];
}

/** A ledger whose files are all in memory, under the names by which they are included. */
export function filesInMemory(texts: Readonly<Record<string, string>>): LedgerFiles {
  const exists = (path: string): boolean => Object.hasOwn(texts, path);
  return {
    read: (path) => (exists(path) ? texts[path] : { refusal: "There is no such file." }),
    match: (pattern) => (exists(pattern) ? [pattern] : []),
    resolve: (path) => path,
    exists,
    list: () => [],
  };
}
