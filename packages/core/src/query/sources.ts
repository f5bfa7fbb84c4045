import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Entries } from "../ledger/entries.js";
import type { Reading } from "../sources/reading.js";
import type { IndexList } from "../values/collections.js";

const MAX_FILES = 6;
const MAX_RANGE_CHARACTERS = 60;
const MAX_CHARACTERS = 420;

export const sourcesShape = {
  sources: z.array(z.object({ file: z.string(), rows: z.string() })),
  sources_omitted: z.int(),
};

type Sources = z.infer<z.ZodObject<typeof sourcesShape>>;

/** The first files that the postings come from, and the first rows of each, as `2-14,17`. */
export function sourcesOf({ entries, postings }: Books, parts: IndexList): Sources {
  const list = postings.entriesOf(parts);
  const sources: Sources["sources"] = [];
  let [characters, shown] = [0, 0];
  for (const [file, marks] of markRows(entries, list)) {
    const { text, count } = ranges(marks);
    characters += file.name.length + text.length + 20;
    if (characters > MAX_CHARACTERS && sources.length > 0) break;
    sources.push({ file: file.name, rows: text });
    shown += count;
  }
  return { sources, sources_omitted: list.length - shown };
}

/** For the first few files by name, a 1 at the number of each row in the list. */
function markRows({ download, index, downloads }: Entries, list: IndexList): [Reading, Uint8Array][] {
  const isUsed = new Uint8Array(downloads.length);
  for (let place = 0; place < list.length; place++) isUsed[download[list[place]]] = 1;
  const files = [...new Set(downloads.filter((own) => isUsed[own.index]).map(({ file }) => file))].slice(0, MAX_FILES);
  const lastRow = ({ statements }: Reading): number => Math.max(...statements.map(({ rows }) => rows.row.at(-1) ?? 0));
  const marked = new Map(files.map((file) => [file, new Uint8Array(lastRow(file) + 1)]));
  const marksOf = downloads.map(({ file }) => marked.get(file));
  for (let place = 0; place < list.length; place++) {
    const own = download[list[place]];
    const marks = marksOf[own];
    if (marks) marks[downloads[own].rows.row[index[list[place]]]] = 1;
  }
  return [...marked];
}

function ranges(marks: Uint8Array): { text: string; count: number } {
  let [text, count] = ["", 0];
  for (let first = marks.indexOf(1); first !== -1 && text.length < MAX_RANGE_CHARACTERS;) {
    let last = first;
    while (marks[last + 1] === 1) last++;
    text += `${text && ","}${first}${last > first ? `-${last}` : ""}`;
    count += last - first + 1;
    first = marks.indexOf(1, last + 1);
  }
  return { text, count };
}
