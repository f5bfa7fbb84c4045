import { accountsOf, type Document, type Entry, NO_TAGS } from "../entries.js";
import type { LedgerFiles } from "../files.js";
import type { Problems } from "../problems.js";
import { Day } from "../values/day.js";

/** The files named YYYY-MM-DD... in the folders that the `documents` option gives, laid out as the accounts are. */
export function filedDocuments(
  entries: readonly Entry[],
  folders: readonly string[],
  { main, files, problems }: { main: string; files: LedgerFiles; problems: Problems },
): Document[] {
  if (folders.length === 0) return [];
  const accounts = [...new Set(entries.flatMap(accountsOf))].sort();
  const place = { file: main, line: 0 };
  return folders.flatMap((folder) => {
    const root = files.resolve(folder, main);
    if (!files.exists(root)) problems.add("DocumentError", place, `Document root '${root}' does not exist`);
    return accounts.flatMap((account) => {
      const home = files.resolve(`${root}/${account.replaceAll(":", "/")}`, main);
      return files.list(home).flatMap((name): Document[] => {
        if (!/^\d{4}-\d\d-\d\d./.test(name)) return [];
        const [date, path] = [Day.parse(name.slice(0, 10)), files.resolve(`${home}/${name}`, main)];
        if (!date) problems.add("DocumentError", place, `Invalid date on document file '${path}'`);
        return date
          ? [{ type: "document", ...place, date, account, path, tags: NO_TAGS, links: NO_TAGS, meta: null }]
          : [];
      });
    });
  });
}

export function checkDocuments(entries: readonly Entry[], files: LedgerFiles, problems: Problems): void {
  for (const entry of entries)
    if (entry.type === "document" && !files.exists(entry.path))
      problems.add("DocumentError", entry, `File does not exist: "${entry.path}"`);
}
