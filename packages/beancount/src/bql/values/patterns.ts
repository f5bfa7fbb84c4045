import { excerpt } from "../../values/text.js";
import { QueryError } from "../query-error.js";

const WORD = String.raw`\p{L}\p{N}_`;
const OUTSIDE_CLASS: Readonly<Record<string, string>> = {
  "\\A": "(?<![^])",
  "\\Z": "(?![^])",
  "\\w": `[${WORD}]`,
  "\\W": `[^${WORD}]`,
  "\\b": `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`,
  "(?P<": "(?<",
  "{": "\\{",
  "}": "\\}",
  "]": "\\]",
};
const PIECE = /\[\^?\]?(?:\\.|[^\]\\])*\]|\\.|\(\?P<|\(\?P=\w+\)|\(\?#[^)]*\)|\{(?:\d+,?\d*|,\d+)\}|[{}\]]/gsu;

/** Python lets any sign be escaped, and JavaScript only those with a meaning. */
function escaped(piece: string): string {
  return /^\\[A-Za-z\d]/.test(piece) ? piece : `\\u{${piece.codePointAt(1)?.toString(16)}}`;
}

function translated(piece: string): string {
  if (piece in OUTSIDE_CLASS) return OUTSIDE_CLASS[piece];
  if (piece.startsWith("\\")) return escaped(piece);
  if (piece.startsWith("(?P=")) return `\\k<${piece.slice(4, -1)}>`;
  if (piece.startsWith("{")) return piece.replace("{,", "{0,");
  if (piece.startsWith("(?#")) return "";
  const inside = piece
    .slice(1, -1)
    .replace(/\\.|\]/gsu, (each) => (each === "\\w" ? WORD : each === "]" ? "\\]" : escaped(each)));
  return `[${inside}]`;
}

const MAX_KEPT = 500;
const kept = { i: new Map<string, RegExp>(), g: new Map<string, RegExp>(), "": new Map<string, RegExp>() };

/** A regular expression written as Python's are. */
export function pattern(source: string, flag: keyof typeof kept = ""): RegExp {
  const known = kept[flag].get(source);
  if (known) return known;
  const [prefix = "", inline = ""] = /^\(\?([imsu]+)\)/.exec(source) ?? [];
  try {
    const made = new RegExp(
      source.slice(prefix.length).replace(PIECE, translated),
      [...new Set(`u${flag}${inline}`)].join(""),
    );
    if (kept[flag].size >= MAX_KEPT) kept[flag].clear();
    kept[flag].set(source, made);
    return made;
  } catch (error) {
    const why = String(error).split(": ").at(-1)?.toLowerCase();
    throw new QueryError(
      `'${excerpt(source)}' is not a regular expression: ${why}. Put \\ before a sign that means itself.`,
    );
  }
}
