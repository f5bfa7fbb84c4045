import { decode, detectAndDecode } from "../decode.js";
import { UnreadableFile } from "../limits.js";
import type { Outcome, Reader } from "../reader.js";
import { Draft } from "./draft.js";

/** A format that is text, and names its own fields. */
export interface TextFormat extends Pick<Reader, "endings" | "recognises"> {
  /** With its article, as in "an OFX statement". */
  readonly name: string;
  /** Fills the draft, or throws an `UnreadableFile`. */
  readonly parse: (text: string, draft: Draft) => void;
  /** The record that starts at an offset, one field to a cell. */
  readonly recordAt: (text: string, offset: number) => string[];
}

/** The most of a record that `explain` looks at. */
export const MAX_RECORD_SHOWN = 16 * 1024;

export function textReader({ name, endings, recognises, parse, recordAt }: TextFormat): Reader {
  const cellsFrom =
    (bytes: Uint8Array): Outcome["cellsAt"] =>
    (offsets) => {
      const text = documentText(bytes);
      return structuredClone(offsets.map((offset) => recordAt(text, offset)));
    };
  return {
    endings,
    recognises,
    read(file, instructionsFor) {
      const draft = new Draft(file, name, instructionsFor);
      try {
        parse(documentText(file.bytes), draft);
        return draft.finish(cellsFrom(file.bytes));
      } catch (error) {
        if (error instanceof UnreadableFile) return draft.refused(error.message);
        throw error;
      }
    },
  };
}

const DECLARED = /(?:encoding|charset)=["']?(iso-8859-(?:[2-9]|1[35])|windows-125[013-8])\b/i;

/** With every line end as a line feed. Many banks declare UTF-8 or Latin-1 whatever they write, so those are no guide. */
export function documentText(bytes: Uint8Array): string {
  const { text, encoding } = detectAndDecode(bytes, () => 0);
  // What a failed download or a failing disk leaves in place of the text.
  if (text.includes("\0\0\0\0")) throw new UnreadableFile("It is damaged: part of it is zeros. Download it again.");
  const declared = encoding.startsWith("utf") ? undefined : DECLARED.exec(text.slice(0, 1024))?.[1];
  // These formats cut and wrap their fields by bytes, which may break a letter.
  return (declared ? decode(bytes, declared) : text).replaceAll("\uFFFD", "?").replace(/\r\r\n|\r\n?/g, "\n");
}

/** The line of each offset, for offsets that never fall. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, next] = [1, text.indexOf("\n")];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}
