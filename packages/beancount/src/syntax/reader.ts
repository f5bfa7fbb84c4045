import type { Meta, MetaValue } from "../entries.js";
import type { Problems, ProblemType } from "../problems.js";
import type { Decimal } from "../values/decimal.js";
import { Amount } from "../values/position.js";
import { excerpt } from "../values/text.js";
import { Lexer, type Token } from "./lexer.js";
import { defaultOptions, type Options } from "./options.js";

const MAX_NESTING = 100;

/** Abandons an entry. It is no Error, because a file that is not a ledger would pay for a stack trace on each line. */
export class Abandoned {}

/** The terms that all directives are made of, and the state of the file that they are read from. */
export class Reader extends Lexer {
  readonly file: string;
  /** As in Beancount, each file starts from the default options. */
  readonly options: Options = defaultOptions();
  readonly pushedTags: string[] = [];
  readonly pushedMeta: Map<string, MetaValue[]> = new Map();
  readonly soundAccounts: Set<string> = new Set();
  private readonly problems: Problems;

  constructor(file: string, source: string, names: Map<string, string>, problems: Problems) {
    super(source, names);
    this.file = file;
    this.problems = problems;
  }

  report(message: string, line: number = this.line, type: ProblemType = "ParserError"): void {
    this.problems.add(type, { file: this.file, line }, message);
  }

  abandon(message: string, line?: number, type?: ProblemType): never {
    this.report(message, line, type);
    throw new Abandoned();
  }

  unexpected(expected: string): never {
    if (this.is("invalid")) this.abandon(this.text, this.line, "LexerError");
    // Beancount gives the line on which a token ends, which for a line's end is the next. The message has the true one.
    const type = this.is("word") ? "LexerError" : "ParserSyntaxError";
    this.abandon(`Syntax error: expected ${expected}, but found ${this.tokenInWords()}`, this.nextLine, type);
  }

  private tokenInWords(): string {
    if (this.is("end of line")) return `the end of line ${this.line}`;
    if (this.is("end of file")) return "the end of the file";
    if (this.is("indent")) return "indentation";
    return this.nextLine > this.line ? `a string that starts on line ${this.line}` : `'${excerpt(this.written)}'`;
  }

  is(token: Token): boolean {
    return this.token === token;
  }

  isAtEnd(): boolean {
    return this.token === "end of line" || this.token === "end of file";
  }

  skip(token: Token): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  /** Passes a token of this kind, and gives its text. */
  take(token: Token, expected: string): string {
    if (this.token !== token) this.unexpected(expected);
    const { text } = this;
    this.advance();
    return text;
  }

  endLine(): void {
    if (!this.isAtEnd()) this.unexpected("the end of the line");
    this.advance();
  }

  quotedText(): string {
    return this.take("string", "a string in double quotes");
  }

  account(): string {
    const { line } = this;
    const name = this.take("account", "an account");
    if (this.soundAccounts.has(name)) return name;
    const roots = Object.values(this.options.roots);
    const [root, child] = name.split(":", 2);
    if (!roots.includes(root)) {
      const rule = `In this file the roots are ${roots.join(", ")}; a name_ option holds only in its own file`;
      this.report(`Invalid account name: ${excerpt(name)}. ${rule}`, line);
    } else if (!/^[\p{Lu}\p{Nd}]/u.test(child))
      this.report(`Invalid account name: ${excerpt(name)}. Its second part must start with a capital or a digit`, line);
    else this.soundAccounts.add(name);
    return name;
  }

  optionalCurrency(): string | undefined {
    return this.token === "currency" || this.token === "capital" ? this.take(this.token, "") : undefined;
  }

  currency(): string {
    return this.optionalCurrency() ?? this.unexpected("a currency");
  }

  optionalNumber(): Decimal | undefined {
    const { token } = this;
    return token === "number" || token === "-" || token === "(" || token === "+" ? this.sum(0) : undefined;
  }

  arithmetic(): Decimal {
    return this.sum(0);
  }

  private sum(depth: number): Decimal {
    for (let value = this.product(depth); ;) {
      if (this.skip("+")) value = value.plus(this.product(depth));
      else if (this.skip("-")) value = value.minus(this.product(depth));
      else return value;
    }
  }

  private product(depth: number): Decimal {
    for (let value = this.factor(depth); ;) {
      if (this.skip("*")) value = value.times(this.factor(depth));
      else if (this.skip("/")) {
        const divisor = this.factor(depth);
        if (divisor.isZero) this.abandon("An amount is divided by zero");
        value = value.dividedBy(divisor);
      } else return value;
      if (value.isOutOfRange) this.abandon("An amount is too large or too small");
    }
  }

  private factor(depth: number): Decimal {
    const { number } = this;
    if (this.skip("number")) return number;
    if (depth > MAX_NESTING) this.abandon(`An amount is nested more than ${MAX_NESTING} deep`);
    if (this.skip("-")) return this.factor(depth + 1).negated();
    if (this.skip("+")) return this.factor(depth + 1);
    this.take("(", "a number");
    const value = this.sum(depth + 1);
    this.take(")", "')'");
    return value;
  }

  /** A string, date, truth value, number or amount, if one comes next. */
  optionalLiteral(): MetaValue | undefined {
    const { date, text } = this;
    if (this.skip("string")) return text;
    if (this.skip("date")) return date;
    if (this.skip("constant")) return text === "NULL" ? null : text === "TRUE";
    const number = this.optionalNumber();
    const currency = number && this.optionalCurrency();
    return number && currency ? new Amount(number, currency) : number;
  }

  keyAndValue(): [string, MetaValue] {
    const key = this.take("key", "metadata, as in key: value");
    this.take(":", "':'");
    if (this.is("account")) return [key, this.account()];
    if (this.is("tag")) return [key, this.take("tag", "")];
    return [key, this.optionalCurrency() ?? this.optionalLiteral() ?? null];
  }

  /** Ends a directive's first line, and reads the metadata under it. */
  metadata(): Meta | null {
    let meta: Map<string, MetaValue> | null = null;
    for (this.endLine(); this.skip("indent"); this.endLine()) {
      if (!this.isAtEnd()) (meta ??= new Map()).set(...this.keyAndValue());
    }
    return meta;
  }
}
