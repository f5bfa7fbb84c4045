import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Entries } from "../ledger/entries.js";
import type { Reading } from "../sources/reading.js";
import type { IndexList } from "../values/collections.js";
import { perObject } from "../values/lazy.js";
import { blockByBlock } from "./blocks.js";

const MAX_FILES = 6;
const MAX_RANGE_CHARACTERS = 60;
const MAX_CHARACTERS = 420;

export const sourcesShape = {
  sources: z.array(z.object({ file: z.string(), rows: z.string() })),
  sources_omitted: z.int(),
};

type Sources = z.infer<z.ZodObject<typeof sourcesShape>>;

/** The first files that the postings come from, and the first rows of each, as `2-14,17`. */
export function sourcesOf(books: Books, parts: IndexList): Sources {
  const sources: Sources["sources"] = [];
  let [characters, shown] = [0, 0];
  for (const [file, marks] of markRows(books.entries, runsIn(books)(parts))) {
    const { text, count } = ranges(marks);
    characters += file.name.length + text.length + 20;
    if (characters > MAX_CHARACTERS && sources.length > 0) break;
    sources.push({ file: file.name, rows: text });
    shown += count;
  }
  return { sources, sources_omitted: books.postings.entriesOf(parts).length - shown };
}

const runsIn = perObject((books: Books) => blockByBlock((piece) => rowRuns(books, piece)));

/** Three numbers for each stretch of rows that follow one another: their download, the first row and the last. */
function rowRuns({ entries: { download, index, downloads }, postings }: Books, list: IndexList): number[] {
  const runs: number[] = [];
  let own = -1;
  let last = 0;
  let rows: Uint32Array = new Uint32Array(0);
  for (let place = 0; place < list.length; place++) {
    const entry = postings.entry[list[place]];
    const isSameDownload = download[entry] === own;
    if (!isSameDownload) rows = downloads[(own = download[entry])].rows.row;
    const row = rows[index[entry]];
    if (isSameDownload && row === last + 1) runs[runs.length - 1] = row;
    else runs.push(own, row, row);
    last = row;
  }
  return runs;
}

/** For the first few files by name, a 1 at the number of each row in the runs. */
function markRows({ downloads }: Entries, pieces: readonly (readonly number[])[]): [Reading, Uint8Array][] {
  const used = new Set<number>();
  for (const runs of pieces) for (let at = 0; at < runs.length; at += 3) used.add(runs[at]);
  const files = [...new Set(Array.from(Uint32Array.from(used).sort(), (own) => downloads[own].file))];
  const lastRow = ({ statements }: Reading): number => Math.max(...statements.map(({ rows }) => rows.row.at(-1) ?? 0));
  // One place more than the last row's, so that a 0 ends every range.
  const marked = new Map(files.slice(0, MAX_FILES).map((file) => [file, new Uint8Array(lastRow(file) + 2)]));
  for (const runs of pieces)
    for (let at = 0; at < runs.length; at += 3)
      marked.get(downloads[runs[at]].file)?.fill(1, runs[at + 1], runs[at + 2] + 1);
  return [...marked];
}

function ranges(marks: Uint8Array): { text: string; count: number } {
  let [text, count] = ["", 0];
  for (let first = marks.indexOf(1); first !== -1 && text.length < MAX_RANGE_CHARACTERS;) {
    const last = marks.indexOf(0, first) - 1;
    text += `${text && ","}${first}${last > first ? `-${last}` : ""}`;
    count += last - first + 1;
    first = marks.indexOf(1, last + 1);
  }
  return { text, count };
}
