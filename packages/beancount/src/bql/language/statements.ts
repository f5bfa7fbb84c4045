import { QueryError } from "../query-error.js";
import { ExpressionParser } from "./expressions.js";
import { call, column, type From, type Node, nodeOf, type Select, type Target } from "./tree.js";

const MAX_QUERY_LENGTH = 20_000;

const NO_CLAUSES = {
  isDistinct: false,
  where: null,
  groupBy: null,
  having: null,
  orderBy: [],
  pivotBy: null,
  limit: null,
};

const named = (name: string): Target => ({ name, node: column(name, 0) });

function shortened(name: string, width: number): Target {
  const node = call(
    "maxwidth",
    0,
    column(name, 0),
    nodeOf({ kind: "literal", type: "int", value: width }, 0, `${width}`),
  );
  return { name: `MAXWIDTH(${name}, ${width})`, node };
}

class StatementParser extends ExpressionParser {
  statement(): Select {
    const select = this.anyStatement();
    if (this.next.kind !== "end") this.unexpected("the end of the query");
    return select;
  }

  private anyStatement(): Select {
    if (this.skip("SELECT")) return this.select();
    if (this.skip("BALANCES")) return this.balances();
    if (this.skip("JOURNAL")) return this.journal();
    if (this.skip("PRINT")) return { ...NO_CLAUSES, targets: "entries", from: this.filterOnly() };
    return this.unexpected("SELECT, BALANCES, JOURNAL or PRINT");
  }

  protected override select(): Select {
    const expressions = (): Node[] => this.commaSeparated(() => this.expression());
    const isDistinct = this.skip("DISTINCT");
    const targets = this.skip("*") ? "*" : this.commaSeparated(() => this.target());
    const from = this.skip("FROM") ? this.from() : null;
    const where = this.where();
    const groupBy = this.clause("GROUP") ? expressions() : null;
    const having = this.skip("HAVING") ? this.expression() : null;
    const orderBy = this.clause("ORDER") ? this.commaSeparated(() => this.ordering()) : [];
    const pivotBy = this.clause("PIVOT") ? expressions() : null;
    if (pivotBy && pivotBy.length !== 2) throw new QueryError("PIVOT BY takes two columns.", pivotBy[0].at);
    const limit = this.skip("LIMIT") ? this.count() : null;
    return { targets, isDistinct, from, where, groupBy, having, orderBy, pivotBy, limit };
  }

  private clause(word: string): boolean {
    if (!this.skip(word)) return false;
    this.expect("BY");
    return true;
  }

  private count(): number {
    return this.next.kind === "int" ? Number(this.take().text) : this.unexpected("a whole number");
  }

  private where(): Node | null {
    return this.skip("WHERE") ? this.expression() : null;
  }

  private ordering(): Select["orderBy"][number] {
    return { node: this.expression(), isDescending: !this.skip("ASC") && this.skip("DESC") };
  }

  private target(): Target {
    const node = this.expression();
    if (!this.skip("AS")) return { node, name: node.kind === "column" && !node.isQuoted ? node.name : node.text };
    return { node, name: this.next.kind === "quoted" ? this.take().text.slice(1, -1) : this.name("a name") };
  }

  private from(): From {
    const { kind, at } = this.next;
    if (kind === "table") return { kind: "table", name: this.take().text.slice(1), at };
    if (!this.skip("(", "SELECT")) return this.filter();
    const select = this.nested(() => this.select());
    this.expect(")");
    return { kind: "subquery", select };
  }

  private filterOnly(): From | null {
    return this.skip("FROM") ? this.filter() : null;
  }

  private filter(): From {
    const filter = this.sees("OPEN", "ON") || this.sees("CLOSE") || this.sees("CLEAR") ? null : this.expression();
    const open = this.skip("OPEN", "ON") ? this.date() : null;
    const { at } = this.next;
    const close = this.skip("CLOSE") && (!this.skip("ON") || this.date());
    if (open && typeof close !== "boolean" && close.serial < open.serial)
      throw new QueryError("The CLOSE date must follow the OPEN date.", at);
    return { kind: "filter", filter, period: { open, close, clear: this.skip("CLEAR") } };
  }

  /** Applies the function that AT names, if any, to a column. */
  private valuation(): (name: string) => Target {
    if (!this.skip("AT")) return named;
    const { at } = this.next;
    const measure = this.name("a function such as units, cost or value");
    return (name) => ({ name: `${measure}(${name})`, node: call(measure, at, column(name, at)) });
  }

  private balances(): Select {
    const { name, node } = this.valuation()("position");
    const total = { name: name === "position" ? "SUM((position))" : `SUM(${name})`, node: call("sum", node.at, node) };
    const [account, order] = [named("account"), call("account_sortkey", 0, column("account", 0))];
    const clauses = { from: this.filterOnly(), where: this.where(), orderBy: [{ node: order, isDescending: false }] };
    return { ...NO_CLAUSES, ...clauses, targets: [account, total], groupBy: [account.node] };
  }

  private journal(): Select {
    const { kind, text, at } = this.next;
    let where: Node | null = null;
    if (kind === "string" || kind === "quoted") {
      const accounts = nodeOf({ kind: "literal", type: "str", value: this.take().text.slice(1, -1) }, at, text);
      where = nodeOf({ kind: "operator", name: "~", operands: [column("account", at), accounts] }, at, text);
    }
    const valued = this.valuation();
    const described = [
      named("date"),
      named("flag"),
      shortened("payee", 48),
      shortened("narration", 80),
      named("account"),
    ];
    return {
      ...NO_CLAUSES,
      targets: [...described, valued("position"), valued("balance")],
      from: this.filterOnly(),
      where,
    };
  }
}

/** Every statement is read as the SELECT that it stands for. */
export function parseQuery(query: string): Select {
  if (query.length > MAX_QUERY_LENGTH) throw new QueryError(`A query may have at most ${MAX_QUERY_LENGTH} characters.`);
  return new StatementParser(query).statement();
}
