import { PRINTED_IN, PRINTED_OUT } from "../../../words/tables/documents.js";
import { balanceLabelOf, type Flow, type Idea, ideasOf, wordsOf } from "../../../words/tables/vocabulary.js";
import type { TextRun } from "../../unpacked.js";
import { type ScannedLine, textOn } from "./scan-line.js";

/** `balance` is one that does not say whether it opens or closes. A card's statement may close with a mere `total`. */
export type NoteKind = "opening" | "closing" | "balance" | "total" | "in" | "out" | "other";

const MAX_LABEL_WORDS = 8;
const MAX_PHRASE_WORDS = 4;

/** The kind of balance that some stretch of a label's last words names, the longest first. */
export function balanceKindOf(label: string): NoteKind | undefined {
  const words = wordsOf(label.slice(-120)).split(" ").slice(-MAX_LABEL_WORDS);
  for (let length = Math.min(words.length, MAX_PHRASE_WORDS); length > 0; length--)
    for (let start = words.length - length; start >= 0; start--) {
      const phrase = words.slice(start, start + length);
      const found = balanceLabelOf(phrase.join(" "));
      if (found === "turnover") return directionKindOf(label) ?? "other";
      if (found === "closing")
        return phrase[0].length < 11 && balanceLabelOf(phrase[0]) && length < 2 ? "balance" : found;
      if (found) return found;
    }
  return undefined;
}

export function totalKindOf(label: string): NoteKind | undefined {
  return /^(?:(?:grand )?total(?: amount)?(?: due| outstanding)?|amount due)$/.test(wordsOf(label))
    ? "total"
    : undefined;
}

export function flowNamedBy(label: string): Flow | undefined {
  const [ideas, words] = [ideasOf(label), wordsOf(label)];
  const [isIn, isOut] = [ideas.has("credit") || PRINTED_IN.test(words), ideas.has("debit")];
  if (isIn !== isOut) return isIn ? 1 : -1;
  return !isIn && PRINTED_OUT.test(words) ? -1 : undefined;
}

export function directionKindOf(label: string): NoteKind | undefined {
  const flow = flowNamedBy(label);
  return flow && (flow === 1 ? "in" : "out");
}

export interface HeaderColumn extends TextRun {
  readonly role: "balance" | "debit" | "credit" | "amount" | "fee" | "text";
}

export interface PrintedHeader {
  readonly line: ScannedLine;
  /** From left to right. Empty where the header is one run of text, and so stands over nothing. */
  readonly columns: readonly HeaderColumn[];
  readonly ideas: ReadonlySet<Idea>;
  /** Two or three tables stand side by side. */
  readonly isRepeated: boolean;
}

function roleOf(text: string): HeaderColumn["role"] {
  const ideas = ideasOf(text);
  if (ideas.has("balance")) return "balance";
  if (ideas.has("date") || ideas.has("foreign") || ideas.has("description")) return "text";
  if (ideas.has("fee")) return "fee";
  if (ideas.has("debit") !== ideas.has("credit")) return ideas.has("debit") ? "debit" : "credit";
  return ideas.has("amount") || ideas.has("debit") ? "amount" : "text";
}

export function isBankHeader(header: PrintedHeader | undefined): boolean {
  return (
    header !== undefined && (header.ideas.has("balance") || (header.ideas.has("debit") && header.ideas.has("credit")))
  );
}

const MAX_HEADER_WORDS = 12;

/** The header that this line is, with the lines close above and below it that wrap its names. */
export function headerAt(lines: readonly ScannedLine[], place: number): PrintedHeader | undefined {
  const line = lines[place];
  const isWords = ({ figures, dates }: ScannedLine): boolean => figures.length + dates.length === 0;
  const text = textOn(line);
  const isOneRun = line.runs.length < 3;
  if (!isWords(line) || text.length > 300) return undefined;
  if (isOneRun && (text.split(" ").length > MAX_HEADER_WORDS || /[.,:;]( |$)| [a-z]+ [a-z]+ /.test(text)))
    return undefined;
  const beside = [lines[place - 1], lines[place + 1]].filter(
    (other) => other?.page === line.page && isWords(other) && Math.abs(other.top - line.top) < line.size * 1.5,
  );
  const names = (runs: readonly TextRun[]): string[] =>
    runs.flatMap(({ text: name }) => (isOneRun ? name.split(" ") : name));
  const own = new Set(names(line.runs).flatMap((name) => [...ideasOf(name)]));
  const wrapped = beside.flatMap(({ runs }) => runs.filter((run) => run.text.length < 25));
  const ideas = new Set([...own, ...names(wrapped).flatMap((name) => [...ideasOf(name)])]);
  const hasMoney = (["amount", "debit", "credit", "balance"] as const).some((idea) =>
    (isOneRun ? own : ideas).has(idea),
  );
  if (!ideas.has("date") || !hasMoney || own.size < 2) return undefined;
  const columns = line.runs.map((run) => {
    const over = wrapped.filter(({ left, right }) => left < run.right && right > run.left);
    const role = roleOf([run, ...over].map(({ text: name }) => name).join(" "));
    return { ...run, role };
  });
  const apart = wrapped.filter(({ left, right }) => !columns.some((run) => left < run.right && right > run.left));
  const all = [...columns, ...apart.map((run) => ({ ...run, role: roleOf(run.text) }))];
  return {
    line,
    ideas,
    columns: isOneRun ? [] : all.toSorted((a, b) => a.left - b.left),
    isRepeated: /^(.{8,}?)(?: \1)+$/.test(text),
  };
}
