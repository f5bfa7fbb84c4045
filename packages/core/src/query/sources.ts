import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Entries } from "../ledger/entries.js";
import type { FileReading } from "../rows/file-reading.js";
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
  const sources: Sources["sources"] = [];
  let [characters, shown] = [0, 0];
  for (const [file, marks] of markRows(entries, list)) {
    const { text, count } = ranges(marks, file.rows.row);
    characters += file.name.length + text.length + 20;
    if (characters > MAX_CHARACTERS && sources.length > 0) break;
    sources.push({ file: file.name, rows: text });
    shown += count;
  }
  return { sources, sources_omitted: list.length - shown };
}

/** For the first few files by name, a 1 at the index of each row in the list. */
function markRows({ part, index, parts }: Entries, list: EntryList): [FileReading, Uint8Array][] {
  const marked: { firstPart: number; file: FileReading; marks: Uint8Array }[] = [];
  let [cutOff, current] = [parts.length, -1];
  let marks: Uint8Array = new Uint8Array(0);
  for (let place = 0; place < list.length; place++) {
    const own = part[list[place]];
    if (own >= cutOff) continue;
    if (own !== current) {
      const { file } = parts[(current = own)];
      const known = marked.find((other) => other.file === file);
      marks = known?.marks ?? new Uint8Array(file.rows.length);
      if (!known) {
        marked.push({ firstPart: parts.findIndex((other) => other.file === file), file, marks });
        marked.sort((a, b) => a.firstPart - b.firstPart);
        if (marked.length > MAX_FILES) cutOff = marked.splice(MAX_FILES)[0].firstPart;
      }
    }
    marks[index[list[place]]] = 1;
  }
  return marked.map(({ file, marks: own }) => [file, own]);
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
