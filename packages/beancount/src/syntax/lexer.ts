import { Day } from "../values/day.js";
import { Decimal, MAX_DIGITS, ZERO } from "../values/decimal.js";
import { excerpt } from "../values/text.js";
import * as chars from "./characters.js";
import { codeAt, endOfRun, has } from "./characters.js";

const SIGNS = ["{", "}", "@", "(", ")", "+", "-", "*", "/", ",", "~", "|", ":", "#", "!", "&", "?", "%"] as const;
const SIGN_BY_CODE = Array.from({ length: 128 }, (_, code) => SIGNS.find((sign) => sign.charCodeAt(0) === code));

type Word = "account" | "currency" | "capital" | "key" | "word" | "tag" | "link" | "constant";
type Layout = "indent" | "end of line" | "end of file" | "invalid";
export type Token = Word | Layout | "date" | "number" | "string" | "{{" | "}}" | "@@" | (typeof SIGNS)[number];

const [NEWLINE, QUOTE, HASH, MINUS, POINT, SLASH, ZERO_CODE, COLON, SEMICOLON, BACKSLASH, CARET] = Array.from(
  '\n"#-./0:;\\^',
  (character) => character.charCodeAt(0),
);
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };
const GROUPED_NUMBER = /^\d{1,3}(,\d{3})+(\.|$)/;
/** Up to this many digits add up exactly in a JavaScript number, from which a bigint is made faster than from text. */
const SAFE_DIGITS = 15;
const MAX_NAME_LENGTH = 1000;

/** Reads one token at a time into its own fields, so that a token costs no object. */
export class Lexer {
  token: Token = "end of line";
  /** A word's or string's text, or what is wrong with an invalid token. */
  text = "";
  number: Decimal = ZERO;
  date: Day | null = null;
  line = 0;
  private readonly source: string;
  private readonly names: Map<string, string>;
  private start = 0;
  private end = 0;
  /** The line on which the token ends, and the next starts. */
  protected nextLine = 1;

  /** `names` holds one copy of each account, currency and key. */
  constructor(source: string, names: Map<string, string>) {
    this.source = source;
    this.names = names;
    this.advance();
  }

  /** The token as it was written. */
  get written(): string {
    return this.source.slice(this.start, this.end);
  }

  advance(): void {
    this.line = this.nextLine;
    this.token = this.scan();
  }

  private scan(): Token {
    const { source } = this;
    const from = endOfRun(source, this.end, chars.SPACE);
    const code = codeAt(source, from);
    const isIndented = from > this.end;
    this.start = this.end = from;
    if (from >= source.length) return "end of file";
    if (code === NEWLINE || code === SEMICOLON) {
      if (code === NEWLINE || !isIndented || this.token !== "end of line") return this.restOfLine();
    }
    if (this.token === "end of line") {
      if (isIndented) return "indent";
      const isTag = code === HASH && has(chars.IN_TAG, codeAt(source, from + 1));
      if (has(chars.STARTS_REMARK, code) && !isTag) return this.restOfLine();
    }
    if (has(chars.DIGIT, code)) return this.dateOrNumber();
    if (code === QUOTE) return this.string();
    if (code >= 128 || has(chars.CAPITAL, code)) return this.name(code);
    if (has(chars.SMALL_LETTER, code)) return this.keyOrWord();
    return this.sign(code);
  }

  private restOfLine(): Token {
    const { source, start } = this;
    const newline = source.charCodeAt(start) === NEWLINE ? start : source.indexOf("\n", start);
    this.end = newline < 0 ? source.length : newline + 1;
    this.nextLine++;
    return "end of line";
  }

  private invalid(why?: string): Token {
    const isInWord = (code: number): boolean => code !== NEWLINE && !has(chars.SPACE, code);
    while (this.end < this.source.length && isInWord(this.source.charCodeAt(this.end))) this.end++;
    this.text = `${why ?? "Invalid token"}: '${excerpt(this.written)}'`;
    return "invalid";
  }

  private word(token: Word, from: number, to: number): Token {
    if (to - from > MAX_NAME_LENGTH) return this.invalid(`A name is longer than ${MAX_NAME_LENGTH} characters`);
    const text = this.source.slice(from, to);
    const known = this.names.get(text);
    if (known === undefined) this.names.set(text, text);
    this.text = known ?? text;
    this.end = to;
    return token;
  }

  private name(code: number): Token {
    const { source, start } = this;
    const accountEnd = chars.endOfAccount(source, start);
    if (accountEnd > start) return this.word("account", start, accountEnd);
    if (code >= 128) return this.invalid();
    const end = chars.endOfCurrency(source, start);
    if (end === start + 1) {
      const next = codeAt(source, end);
      return next === NEWLINE || next === 0 || has(chars.SPACE, next)
        ? this.word("capital", start, end)
        : this.invalid();
    }
    this.word("currency", start, end);
    return end - start > 3 && ["TRUE", "FALSE", "NULL"].includes(this.text) ? "constant" : "currency";
  }

  private keyOrWord(): Token {
    const { source, start } = this;
    const end = endOfRun(source, start, chars.IN_KEY);
    if (codeAt(source, end) === COLON) return end > start + 1 ? this.word("key", start, end) : this.invalid();
    return this.word("word", start, endOfRun(source, start, chars.SMALL_LETTER));
  }

  private sign(code: number): Token {
    const { source, start } = this;
    const next = codeAt(source, start + 1);
    if ((code === HASH || code === CARET) && has(chars.IN_TAG, next))
      return this.word(code === HASH ? "tag" : "link", start + 1, endOfRun(source, start + 1, chars.IN_TAG));
    if (code === SLASH) {
      const end = chars.endOfCurrency(source, start);
      if (/[A-Z]/.test(source.slice(start, end))) return this.word("currency", start, end);
    }
    const sign = SIGN_BY_CODE[code];
    if (sign === undefined) return this.invalid();
    const doubled = next !== code ? null : sign === "{" ? "{{" : sign === "}" ? "}}" : sign === "@" ? "@@" : null;
    this.end += doubled ? 2 : 1;
    return doubled ?? sign;
  }

  private string(): Token {
    const { source, start } = this;
    let hasEscapes = false;
    let newlines = 0;
    for (let at = start + 1; at < source.length; at++) {
      const code = source.charCodeAt(at);
      if (code === QUOTE) {
        const text = source.slice(start + 1, at);
        this.text = hasEscapes ? text.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter) : text;
        this.end = at + 1;
        this.nextLine += newlines;
        return "string";
      }
      if (code === NEWLINE) newlines++;
      else if (code === BACKSLASH) {
        if (codeAt(source, at + 1) === NEWLINE) return this.invalid("A line within a string ends in a backslash");
        hasEscapes = true;
        at++;
      }
    }
    return this.invalid("A string has no closing quote");
  }

  private integer(from: number, to: number, leading = 0): number {
    let value = leading;
    for (let at = from; at < to; at++) value = value * 10 + (this.source.charCodeAt(at) - ZERO_CODE);
    return value;
  }

  /** Where the digits after a date's separator end, or 0 if none follow `at`. */
  private endOfDatePart(at: number): number {
    const code = codeAt(this.source, at);
    const end = code === MINUS || code === SLASH ? endOfRun(this.source, at + 1, chars.DIGIT) : 0;
    return end > at + 1 ? end : 0;
  }

  private dateOrNumber(): Token {
    const { source, start } = this;
    const digitsEnd = endOfRun(source, start, chars.DIGIT);
    const monthEnd = digitsEnd - start >= 4 ? this.endOfDatePart(digitsEnd) : 0;
    const dayEnd = monthEnd && this.endOfDatePart(monthEnd);
    if (dayEnd) {
      const month = this.integer(digitsEnd + 1, monthEnd);
      this.date = Day.of(this.integer(start, digitsEnd), month, this.integer(monthEnd + 1, dayEnd));
      this.end = dayEnd;
      return this.date ? "date" : this.invalid("The calendar has no such day");
    }
    let wholeEnd = endOfRun(source, digitsEnd, chars.DIGIT_OR_COMMA);
    while (!has(chars.DIGIT, source.charCodeAt(wholeEnd - 1))) wholeEnd--;
    const end = codeAt(source, wholeEnd) === POINT ? endOfRun(source, wholeEnd + 1, chars.DIGIT) : wholeEnd;
    this.end = end;
    if (wholeEnd === digitsEnd && end - start <= SAFE_DIGITS) {
      const digits = this.integer(wholeEnd + 1, end, this.integer(start, wholeEnd));
      this.number = new Decimal(BigInt(digits), Math.min(0, wholeEnd + 1 - end));
      return "number";
    }
    if (end - start > MAX_DIGITS) return this.invalid(`A number has more than ${MAX_DIGITS} digits`);
    const isWellGrouped = wholeEnd === digitsEnd || GROUPED_NUMBER.test(this.written);
    const number = isWellGrouped && Decimal.parse(this.written.replaceAll(",", ""));
    if (!number) return this.invalid("Invalid number format (a comma only marks thousands)");
    this.number = number;
    return "number";
  }
}
