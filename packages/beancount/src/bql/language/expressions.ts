import { Day } from "../../values/day.js";
import { Decimal } from "../../values/decimal.js";
import { QueryError } from "../query-error.js";
import type { Type, Value } from "../values/value.js";
import { RESERVED, Tokens } from "./tokens.js";
import { type Form, type Node, nodeOf, type Select } from "./tree.js";

const MAX_NESTING = 100;
const COMPARISONS = ["=", "!=", "<>", "<", "<=", ">", ">=", "~", "!~", "?~"];
const CONSTANTS = new Map([
  ["TRUE", true],
  ["FALSE", false],
  ["NULL", null],
]);

const literal = (type: Type, value: Value): Form => ({ kind: "literal", type, value });

export abstract class ExpressionParser extends Tokens {
  private nesting = 0;

  /** Reads from after the word SELECT. */
  protected abstract select(): Select;

  protected expression(): Node {
    return this.nested(() => this.series("OR", () => this.series("AND", () => this.negation())));
  }

  protected nested<Part>(read: () => Part): Part {
    this.checkDepth(++this.nesting);
    const part = read();
    this.nesting--;
    return part;
  }

  protected date(): Day {
    if (this.next.kind !== "date") this.unexpected("a date, as YYYY-MM-DD without quotes");
    const { text, at } = this.take();
    const date = Day.parse(text);
    if (!date) throw new QueryError(`The calendar has no day ${text}.`, at);
    return date;
  }

  protected name(expected: string): string {
    const { kind, text } = this.next;
    if (kind !== "word" || RESERVED.includes(text.toUpperCase())) this.unexpected(expected);
    return this.take().text.toLowerCase();
  }

  private checkDepth(depth: number): void {
    if (depth > MAX_NESTING) throw new QueryError(`The query is nested more than ${MAX_NESTING} deep.`, this.next.at);
  }

  private node(at: number, form: Form): Node {
    const node = nodeOf(form, at, this.textFrom(at));
    this.checkDepth(node.depth);
    return node;
  }

  private operator(at: number, name: string, ...operands: Node[]): Node {
    return this.node(at, { kind: "operator", name, operands });
  }

  private series(word: string, read: () => Node): Node {
    const { at } = this.next;
    const operands = [read()];
    while (this.skip(word)) operands.push(read());
    return operands.length === 1 ? operands[0] : this.operator(at, word, ...operands);
  }

  private negation(): Node {
    const { at } = this.next;
    return this.skip("NOT")
      ? this.operator(
          at,
          "NOT",
          this.nested(() => this.negation()),
        )
      : this.comparison();
  }

  private comparison(): Node {
    const { at } = this.next;
    const left = this.sum();
    const sign = COMPARISONS.find((each) => this.skip(each))?.replace("<>", "!=");
    if (sign) {
      const kind = this.sees("ANY", "(") ? "any" : this.sees("ALL", "(") ? "all" : null;
      if (!kind) return this.operator(at, sign, left, this.sum());
      this.take();
      return this.node(at, { kind, name: sign, operands: [left, this.atom()] });
    }
    if (this.skip("IS")) {
      const name = this.skip("NOT") ? "IS NOT NULL" : "IS NULL";
      this.expect("NULL");
      return this.operator(at, name, left);
    }
    const not = this.skip("NOT") ? "NOT " : "";
    if (this.skip("IN")) return this.operator(at, `${not}IN`, left, this.sum());
    if (!this.skip("BETWEEN")) return not ? this.unexpected("IN or BETWEEN") : left;
    const low = this.sum();
    this.expect("AND");
    return this.operator(at, `${not}BETWEEN`, left, low, this.sum());
  }

  private chain(signs: readonly string[], read: () => Node): Node {
    const { at } = this.next;
    let left = read();
    while (signs.includes(this.next.text)) left = this.operator(at, this.take().text, left, read());
    return left;
  }

  private sum(): Node {
    return this.chain(["+", "-"], () => this.chain(["*", "/", "%"], () => this.signed()));
  }

  private signed(): Node {
    const { at } = this.next;
    if (this.skip("-"))
      return this.operator(
        at,
        "-",
        this.nested(() => this.signed()),
      );
    this.skip("+");
    for (let node = this.atom(); ;) {
      if (this.skip("."))
        node = this.node(at, { kind: "attribute", name: this.name("a field's name"), operands: [node] });
      else if (this.skip("[")) {
        const operands = [node, this.expression()];
        this.expect("]");
        node = this.node(at, { kind: "call", name: "getitem", operands });
      } else return node;
    }
  }

  private atom(): Node {
    const { at } = this.next;
    if (!this.skip("(")) return this.node(at, this.term());
    const first = this.skip("SELECT") ? this.node(at, { kind: "subquery", select: this.select() }) : this.expression();
    const operands = [first];
    const isList = this.sees(",");
    while (this.skip(",") && !this.sees(")")) operands.push(this.expression());
    this.expect(")");
    return isList ? this.operator(at, "LIST", ...operands) : first;
  }

  private term(): Form {
    const { kind, text, at } = this.next;
    if (kind === "date") return literal("date", this.date());
    if (kind === "string") return literal("str", this.take().text.slice(1, -1).replaceAll("''", "'"));
    if (kind === "quoted") return { kind: "column", name: this.take().text.slice(1, -1), isQuoted: true };
    if (kind === "int" && Number.isSafeInteger(Number(text))) return literal("int", Number(this.take().text));
    if (kind === "int" || kind === "decimal") {
      const number = Decimal.parse(this.take().text);
      if (!number) throw new QueryError("A number has too many digits.", at);
      return literal("decimal", number);
    }
    const name = this.name("a column, a value or a function");
    const constant = CONSTANTS.get(name.toUpperCase());
    if (constant !== undefined) return literal(constant === null ? "null" : "bool", constant);
    if (!this.skip("(")) return { kind: "column", name, isQuoted: false };
    if (name === "count" && this.skip("*", ")"))
      return { kind: "call", name, operands: [this.node(at, literal("int", 1))] };
    const operands = this.sees(")") ? [] : this.commaSeparated(() => this.expression());
    this.expect(")");
    return { kind: "call", name, operands };
  }
}
