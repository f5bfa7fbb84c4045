import { getOrAdd } from "../../../values/collections.js";
import { joined, oneSlipApart, type Token, tokensOf } from "./tokens.js";
import { INVOICE_LABELS, NUMBER_WORDS, OTHER_LABELS } from "../../../words/invoice-words.js";

/**
 * How surely a line quotes a reference. For INV-2025-0042, from least to most: `42`, which could be anything; `0042` or
 * `20250042`; `invoice 42`; `invoice 0042`; and `inv20250042`.
 */
export const [SHORT_NUMBER, LONG_NUMBER, LABELLED, SURELY_LABELLED, WHOLE] = [1, 2, 3, 4, 5];

/** One place in a line that may quote a reference, with all the items that it would fit. */
export interface Mention<Item> {
  readonly items: readonly Item[];
  readonly strength: number;
}

const MAX_RUN_TOKENS = 9;
const MAX_RUN_CHARACTERS = 40;
/** A number that more entries share points to none of them. */
const MAX_SHARING = 200;
const YEAR = /^20[0-4]\d$/;

function unpadded(digits: string): string {
  return digits[0] === "0" ? digits.replace(/^0+(?=.)/, "") : digits;
}

/** The number that counts up from one invoice to the next: 42 in 2025-0042 and in 42/2025. */
function serialOf(numbers: readonly string[]): string | undefined {
  const others = numbers.length > 1 ? numbers.filter((number) => !YEAR.test(number)) : numbers;
  return others.reduce<string | undefined>(
    (best, next) => (next.length >= (best?.length ?? 0) ? next : best),
    undefined,
  );
}

function numbersOf(tokens: readonly Token[]): string[] {
  return tokens.filter(({ isNumber }) => isNumber).map(({ text }) => text);
}

export class References<Item extends { readonly reference: string }> {
  private readonly byWhole = new Map<string, Item[]>();
  private readonly byDigits = new Map<string, Item[]>();
  private readonly bySerial = new Map<string, Item[]>();
  private readonly starts = new Set<string>();
  private readonly prefixes = new Set<string>();

  add(item: Item, reference: string): void {
    const tokens = tokensOf(reference);
    const numbers = numbersOf(tokens);
    const whole = joined(tokens);
    // A reference of words alone, such as "Rent" or "March", would be quoted by lines that never meant it.
    const serial = serialOf(numbers);
    if (serial === undefined) return;
    const file = (index: Map<string, Item[]>, ...keys: string[]): void => {
      for (const key of new Set(keys)) getOrAdd(index, key, () => []).push(item);
    };
    if (!tokens[0].isNumber) this.prefixes.add(tokens[0].text);
    const isCode = numbers.length < tokens.length ? whole.length >= 4 : whole.length >= 7;
    if (isCode) file(this.byWhole, whole, tokens.map(({ text }) => unpadded(text)).join(""));
    if (numbers.join("").length >= 5) file(this.byDigits, numbers.join(""), unpadded(numbers.join("")));
    file(this.bySerial, unpadded(serial));
    for (const start of [whole[0], numbers[0][0], unpadded(numbers[0])[0]]) this.starts.add(start);
  }

  find(tokens: readonly Token[]): Mention<Item>[] {
    const mentions: Mention<Item>[] = [];
    for (let start = 0; start < tokens.length; start++) {
      const isListed = mentions.length > 0 && continuesList(tokens, start);
      const run = this.longestRun(tokens, start);
      if (run) {
        mentions.push(run.mention);
        start = run.end;
      } else if (tokens[start].isNumber) {
        const mention = this.serialAt(tokens, start, isListed);
        if (mention) mentions.push(mention);
      }
    }
    return mentions;
  }

  /** Whether the line quotes a number as an invoice's, be it one of the books' or not. */
  quotesAny(tokens: readonly Token[]): boolean {
    return tokens.some(({ isNumber }, at) => isNumber && this.isLabelled(tokens, at) && !isDateOrAmount(tokens, at));
  }

  private longestRun(tokens: readonly Token[], start: number): { mention: Mention<Item>; end: number } | undefined {
    if (!this.starts.has(tokens[start].text[0]) || OTHER_LABELS.has(labelBefore(tokens, start))) return undefined;
    let found;
    let run = "";
    for (let end = start; end < Math.min(tokens.length, start + MAX_RUN_TOKENS); end++) {
      if (run.length > MAX_RUN_CHARACTERS) break;
      run += tokens[end].text;
      const whole = this.byWhole.get(run);
      const items = whole ?? this.byDigits.get(run);
      if (!items || items.length > MAX_SHARING) continue;
      // 2025-01-02 is a day and not invoice 2025-0102, and so is the 12 of INV 12/01/2025.
      const isLabelled = this.isLabelled(tokens, start);
      if (tokens[start].isNumber && isDateOrAmount(tokens, start) && (!isLabelled || end === start)) continue;
      if (tied(tokens, end, 1) && isDateOrAmount(tokens, end)) continue;
      const strength = whole ? WHOLE : isLabelled ? SURELY_LABELLED : LONG_NUMBER;
      found = { mention: { items, strength }, end };
    }
    return found;
  }

  private serialAt(tokens: readonly Token[], at: number, isListed: boolean): Mention<Item> | undefined {
    const { text } = tokens[at];
    let items = this.bySerial.get(unpadded(text));
    if (!items || items.length > MAX_SHARING || isDateOrAmount(tokens, at)) return undefined;
    const isLabelled = this.isLabelled(tokens, at);
    if (!isLabelled && OTHER_LABELS.has(labelBefore(tokens, at))) return undefined;
    // 2024-0042 is last year's invoice, not 2025-0042.
    const year = [tied(tokens, at, -1), tied(tokens, at, 1)].find((number) => number && YEAR.test(number));
    if (year) items = items.filter(({ reference }) => !/20[0-4]\d/.test(reference) || reference.includes(year));
    if (items.length === 0) return undefined;
    const isLong = text.length >= 4 && !YEAR.test(text);
    const isCodePart = tokens[at].gap === "" && at > 0;
    if (isLabelled && !(YEAR.test(text) && tied(tokens, at, 1)))
      return { items, strength: isLong ? SURELY_LABELLED : LABELLED };
    return { items, strength: (isLong || (isListed && text.length >= 3)) && !isCodePart ? LONG_NUMBER : SHORT_NUMBER };
  }

  private isLabelled(tokens: readonly Token[], at: number): boolean {
    const label = labelBefore(tokens, YEAR.test(tied(tokens, at, -1) ?? "") ? at - 1 : at);
    return INVOICE_LABELS.has(label) || this.prefixes.has(label);
  }
}

function labelBefore(tokens: readonly Token[], at: number): string {
  const before = tokens[at - 1]?.text ?? "";
  return NUMBER_WORDS.has(before) ? (tokens[at - 2]?.text ?? "") : before;
}

/** The number on one side, if a hyphen, slash or full stop joins the two. */
function tied(tokens: readonly Token[], at: number, side: -1 | 1): string | undefined {
  const other: Token | undefined = tokens[at + side];
  return other?.isNumber && /^[-/.:]$/.test(tokens[Math.max(at, at + side)].gap) ? other.text : undefined;
}

function continuesList(tokens: readonly Token[], at: number): boolean {
  return /[,+&/]/.test(tokens[at].gap);
}

function isDateOrAmount(tokens: readonly Token[], at: number): boolean {
  const next: Token | undefined = tokens[at + 1];
  if (next?.isNumber && next.text.length === 2 && /^[.,:]$/.test(next.gap) && !YEAR.test(tokens[at].text)) return true;
  let first = at;
  while (first > at - 2 && tied(tokens, first, -1)) first--;
  if (!tied(tokens, first, 1)) return false;
  const parts = [first, first + 1, ...(tied(tokens, first + 1, 1) ? [first + 2] : [])].map((part) => tokens[part].text);
  const isShort = (part: string): boolean => part.length <= 2;
  return parts.length === 3
    ? parts.every((part) => isShort(part) || YEAR.test(part))
    : parts.every(isShort) || (at > first && isShort(parts[1]) && /^[.:]$/.test(tokens[at].gap));
}

/** Whether some number of a line is the reference's, but for one slip. */
export function misquotes(tokens: readonly Token[], reference: string): boolean {
  const numbers = numbersOf(tokensOf(reference));
  const wanted = [numbers.join(""), serialOf(numbers) ?? ""].filter((number) => number.length >= 3);
  return numbersOf(tokens).some((number) => wanted.some((right) => oneSlipApart(number, right)));
}
