import { excerpt } from "../../values/text.js";
import { QueryError } from "../query-error.js";
import { toText } from "../values/casts.js";
import { cellText, literalText } from "../values/cell-text.js";
import { pattern } from "../values/patterns.js";
import { ANY, type Collection, COLLECTION, INT, STR } from "../values/value.js";
import { binary, type Overloads, ternary, unary } from "./overload.js";

const MAX_TEXT_LENGTH = 100_000;
const CUT_MARK = "[...]";
/** Text may be cut at a space, after a hyphen inside a word, and on either side of a dash. */
const BREAK =
  /(?= )|(?<= )|(?<=\p{L}-?\p{L}-)(?=\p{L}-?\p{L})|(?<=[\p{L}\d!"'&.,?])(?=--+[\p{L}\d])|(?<=[\p{L}\d!"'&.,?]--+)(?=[\p{L}\d])/u;

const lengthOf = (text: string): number => Array.from(text).length;
const sortedTexts = (members: Collection): string[] => Array.from(members, cellText).sort();

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new QueryError(`A text would be longer than ${MAX_TEXT_LENGTH} characters.`);
}

function checkedText(text: string | null): string | null {
  checkTextLength(text?.length ?? 0);
  return text;
}

function shorten(text: string, width: number): string {
  if (width < CUT_MARK.length) throw new QueryError(`maxwidth() needs a width of at least ${CUT_MARK.length}.`);
  const line = text.trim().replace(/\s+/g, " ");
  if (lengthOf(line) <= width) return line;
  let kept = "";
  for (const piece of line.split(BREAK)) {
    if (lengthOf(kept + piece) + CUT_MARK.length >= width) break;
    kept += piece;
  }
  return `${kept.trimEnd()} ${CUT_MARK}`.trimStart();
}

function group(match: RegExpMatchArray, name: string): string | null {
  const isNumber = /^\d+$/.test(name);
  if (isNumber ? Number(name) >= match.length : !(name in (match.groups ?? {})))
    throw new QueryError(`The pattern has no group ${excerpt(name)}.`);
  return (isNumber ? match[Number(name)] : match.groups?.[name]) ?? null;
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", "\\": "\\" };

function substitute(source: string, template: string, text: string): string {
  let [result, from] = ["", 0];
  for (const match of text.matchAll(pattern(source, "g"))) {
    result += text.slice(from, match.index);
    result += template.replace(
      /\\(?:(\d\d?)|g<(\w+)>|([nt\\]))/g,
      (_, number?: string, name?: string, letter?: string) =>
        letter ? ESCAPES[letter] : (group(match, number ?? name ?? "") ?? ""),
    );
    from = match.index + match[0].length;
    checkTextLength(result.length);
  }
  return result + text.slice(from);
}

function part(text: string, separator: string, place: number): string {
  const found = separator ? text.split(separator).at(place) : undefined;
  if (found === undefined)
    throw new QueryError(`splitcomp() finds no part ${place} in "${excerpt(text)}". The first is 0.`);
  return found;
}

export const TEXT_FUNCTIONS: Overloads = {
  str: [unary(ANY, "str", toText)],
  repr: [unary(ANY, "str", (value) => checkedText(literalText(value)))],
  upper: [unary(STR, "str", (text) => text.toUpperCase())],
  lower: [unary(STR, "str", (text) => text.toLowerCase())],
  length: [unary(STR, "int", lengthOf), unary(COLLECTION, "int", (members) => [...members].length)],
  maxwidth: [binary([STR, INT], "str", shorten)],
  substr: [ternary([STR, INT, INT], "str", (text, from, to) => Array.from(text).slice(from, to).join(""))],
  splitcomp: [ternary([STR, STR, INT], "str", part)],
  joinstr: [unary(COLLECTION, "str", (members) => sortedTexts(members).join())],
  grep: [binary([STR, STR], "str", (source, text) => pattern(source).exec(text)?.[0] ?? null)],
  grepn: [
    ternary([STR, STR, INT], "str", (source, text, place) => {
      const match = pattern(source).exec(text);
      return match && group(match, String(place));
    }),
  ],
  subst: [ternary([STR, STR, STR], "str", substitute)],
  findfirst: [
    binary(
      [STR, COLLECTION],
      "str",
      (source, members) => sortedTexts(members).find((each) => each.search(pattern(source)) === 0) ?? null,
    ),
  ],
};
