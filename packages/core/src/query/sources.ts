import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { FileReading } from "../rows/file-reading.js";
import { getOrAdd } from "../values/collections.js";
import type { EntryList } from "./select.js";

const MAX_FILES = 6;
const MAX_RANGE_CHARACTERS = 60;
const MAX_CHARACTERS = 420;

export const sourcesShape = {
  sources: z.array(z.object({ file: z.string(), rows: z.string() })),
  sources_omitted: z.int(),
};

type Sources = z.infer<z.ZodObject<typeof sourcesShape>>;

/** The first files that the rows come from, and the first rows of each, as `2-14,17`. */
export function sourcesOf({ entries }: Books, list: EntryList): Sources {
  const { part, index, parts } = entries;
  const isUsed = new Uint8Array(parts.length);
  for (let place = 0; place < list.length; place++) isUsed[part[list[place]]] = 1;
  const marksByFile = new Map<FileReading, Uint8Array>();
  const marksByPart = parts.map(({ file }, at) =>
    isUsed[at] === 1 && (marksByFile.size < MAX_FILES || marksByFile.has(file))
      ? getOrAdd(marksByFile, file, () => new Uint8Array(file.rows.length))
      : null,
  );
  for (let place = 0; place < list.length; place++) {
    const marks = marksByPart[part[list[place]]];
    if (marks !== null) marks[index[list[place]]] = 1;
  }

  const sources: Sources["sources"] = [];
  let [characters, shown] = [0, 0];
  for (const [file, marks] of marksByFile) {
    const { text, count } = ranges(marks, file.rows.row);
    characters += file.name.length + text.length + 20;
    if (characters > MAX_CHARACTERS && sources.length > 0) break;
    sources.push({ file: file.name, rows: text });
    shown += count;
  }
  return { sources, sources_omitted: list.length - shown };
}

function ranges(marks: Uint8Array, rowOf: Uint32Array): { text: string; count: number } {
  let [text, count] = ["", 0];
  for (let first = marks.indexOf(1); first !== -1 && text.length < MAX_RANGE_CHARACTERS;) {
    let last = first;
    while (last + 1 < marks.length && marks[last + 1] === 1 && rowOf[last + 1] <= rowOf[last] + 1) last++;
    text += `${text && ","}${rowOf[first]}${rowOf[last] > rowOf[first] ? `-${rowOf[last]}` : ""}`;
    count += last - first + 1;
    first = marks.indexOf(1, last + 1);
  }
  return { text, count };
}
