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
  const indexesByFile = new Map<FileReading, number[]>();
  const indexesByPart = parts.map(({ file }, at) =>
    isUsed[at] === 1 && (indexesByFile.size < MAX_FILES || indexesByFile.has(file))
      ? getOrAdd(indexesByFile, file, () => [])
      : null,
  );
  for (let place = 0; place < list.length; place++) indexesByPart[part[list[place]]]?.push(index[list[place]]);

  const sources: Sources["sources"] = [];
  let [characters, shown] = [0, 0];
  for (const [file, indexes] of indexesByFile) {
    const { text, count } = ranges(Uint32Array.from(indexes).sort(), file.rows.row);
    characters += file.name.length + text.length + 20;
    if (characters > MAX_CHARACTERS && sources.length > 0) break;
    sources.push({ file: file.name, rows: text });
    shown += count;
  }
  return { sources, sources_omitted: list.length - shown };
}

function ranges(indexes: Uint32Array, rowOf: Uint32Array): { text: string; count: number } {
  let [text, count] = ["", 0];
  while (count < indexes.length && text.length < MAX_RANGE_CHARACTERS) {
    const first = rowOf[indexes[count]];
    let last = first;
    while (++count < indexes.length && rowOf[indexes[count]] <= last + 1) last = rowOf[indexes[count]];
    text += `${text && ","}${first}${last > first ? `-${last}` : ""}`;
  }
  return { text, count };
}
