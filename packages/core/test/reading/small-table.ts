import { describe, expect, test } from "vitest";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { fileOf } from "./read.js";

/** A table from rows that are parted by ` / `, each given a date of its own. Lines before a `>` are titles. */
export function dated(header: string, rows: string) {
  const [columns, ...titles] = header.split(" > ").toReversed();
  const lines = rows.split(" / ").map((row, at) => `2025-03-${13 + at},${row}`);
  return `${[...titles.toReversed(), ...(columns === "" ? [] : [`Date,${columns}`]), ...lines].join("\n")}\n`;
}

/** The outcome of the last of some files, by the general rules and the known layouts. */
export function outcomeOf(files: Record<string, string | Uint8Array>) {
  const sources = Object.entries(files).map(([name, text]) => fileOf(name, text));
  return createFolderReader().outcomes(sources, new Map(), sources.at(-1)?.name)[0];
}

export const questionsOf = ({ issues }) => issues.map(({ field }) => `${field}?`).join(" ");

/** A table from lines that are parted by ` / `. */
export const lined = (text: string) => `${text.replaceAll(" / ", "\n")}\n`;

/** Tests from lines of `expected | input | …`, where `answer` gives what is expected of the inputs. */
export function cases(title: string, answer: (...inputs: string[]) => string, table: string) {
  describe(`${title}`, () => {
    test.each(table.trim().split(/\n\s*/))("%s", (line) => {
      const [expected, ...inputs] = line.split("|").map((part) => part.trim());
      expect(answer(...inputs)).toBe(expected);
    });
  });
}
