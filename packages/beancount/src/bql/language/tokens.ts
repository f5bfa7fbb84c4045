import { excerpt, nearestName } from "../../values/text.js";
import { QueryError } from "../query-error.js";

const KINDS = ["date", "decimal", "int", "word", "string", "quoted", "table", "sign"] as const;
const TOKEN =
  /(\d{4}-\d\d-\d\d)|(\d+\.\d*|\.\d+)|(\d+)|([A-Za-z_]\w*)|('(?:[^']|'')*')|("[^"]*")|(#\w*)|(<=|>=|!=|<>|!~|\?~|[-+*/%<>=~(),.[\]])/y;
/** A semicolon starts a comment, as in a ledger. */
const GAP = /(?:\s+|;.*|\/\*[^]*?\*\/)*/y;

export const RESERVED =
  "AND AS ASC BETWEEN BY DESC DISTINCT FROM GROUP HAVING IN IS LIMIT NOT OR ORDER PIVOT SELECT WHERE".split(" ");

const ABSENT = new Map([
  ["LIKE", "There is no LIKE: ~ matches a regular expression."],
  ["ILIKE", "There is no ILIKE: ~ matches a regular expression, in any case."],
  ["OFFSET", "There is no OFFSET: pass the tool's offset argument."],
  ["JOIN", "There is no JOIN: use IN (SELECT ...), or functions such as open_meta()."],
  ["UNION", "There is no UNION: run two queries."],
  ["WHEN", "There is no CASE: group by the condition, or run a query for each case."],
  ["DISTINCT", "DISTINCT only follows SELECT: count with SELECT count(*) FROM (SELECT DISTINCT ...)."],
]);

export interface Token {
  readonly kind: (typeof KINDS)[number] | "end";
  readonly text: string;
  readonly at: number;
}

function tokenise(query: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; ; at = TOKEN.lastIndex) {
    GAP.lastIndex = at;
    GAP.test(query);
    TOKEN.lastIndex = at = GAP.lastIndex;
    if (at === query.length) return [...tokens, { kind: "end", text: "", at }];
    const match = TOKEN.exec(query);
    if (!match) {
      const problem = `'"`.includes(query[at]) ? "A string has no closing quote" : `"${query[at]}" has no meaning here`;
      throw new QueryError(`Syntax error. ${problem}.`, at);
    }
    tokens.push({ kind: KINDS[match.slice(1).findIndex((group) => group !== undefined)], text: match[0], at });
  }
}

export class Tokens {
  private readonly query: string;
  private readonly tokens: readonly Token[];
  private place = 0;
  /** The words that were tried at the current token, for the message if none fits. */
  private tried: string[] = [];

  constructor(query: string) {
    this.query = query;
    this.tokens = tokenise(query);
  }

  get next(): Token {
    return this.peek(0);
  }

  peek(ahead: number): Token {
    return this.tokens[Math.min(this.place + ahead, this.tokens.length - 1)];
  }

  take(): Token {
    const token = this.next;
    this.place++;
    this.tried = [];
    return token;
  }

  /** Whether these keywords or signs come next. */
  sees(...words: string[]): boolean {
    this.tried.push(words[0]);
    return words.every((word, ahead) => this.peek(ahead).text.toUpperCase() === word);
  }

  skip(...words: string[]): boolean {
    if (!this.sees(...words)) return false;
    for (const _ of words) this.take();
    return true;
  }

  expect(word: string): void {
    if (!this.skip(word)) this.unexpected(`"${word}"`);
  }

  commaSeparated<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.skip(",")) items.push(read());
    return items;
  }

  /** The query's text from `at` to the last token taken. */
  textFrom(at: number): string {
    const last = this.tokens[Math.min(this.place, this.tokens.length) - 1];
    return this.query.slice(at, last.at + last.text.length);
  }

  unexpected(expected: string): never {
    const { kind, text, at } = this.next;
    const keywords = this.tried.filter((word) => /^[A-Z]/.test(word));
    const nearest = kind === "word" ? nearestName(text, keywords) : undefined;
    const hint = ABSENT.get(text.toUpperCase()) ?? (nearest && `The nearest keyword that fits here is ${nearest}.`);
    const found = kind === "end" ? "the query ends" : `found "${excerpt(text)}"`;
    throw new QueryError(`Syntax error: expected ${expected}, but ${found}.${hint ? ` ${hint}` : ""}`, at);
  }
}
