import { printEntry } from "../../print.js";
import { Day } from "../../values/day.js";
import { Decimal } from "../../values/decimal.js";
import { Cost } from "../../values/position.js";
import { Directive, Interval, isDictionary, isList, isSet, type Value } from "./value.js";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** A value as it stands inside a set, list or dictionary, which is also what `repr` gives. */
export function literalText(value: Value): string {
  if (value instanceof Decimal) return `Decimal('${value.toString()}')`;
  if (value instanceof Day) return `datetime.date(${value.year}, ${value.month}, ${value.day})`;
  if (typeof value !== "string") return cellText(value);
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const escaped = value.replace(/[\\\n\r\t]/g, (special) => ESCAPES[special] ?? "\\\\");
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

function intervalText({ months, days }: Interval): string {
  const parts = Object.entries({ years: Math.trunc(months / 12), months: months % 12, days });
  const written = parts
    .filter(([, count]) => count !== 0)
    .map(([unit, count]) => `${unit}=${count > 0 ? "+" : ""}${count}`);
  return `relativedelta(${written.join(", ")})`;
}

/** Cells read as beanquery's do in Python, but numbers have no exponent and entries are Beancount text. */
export function cellText(value: Value): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (isList(value)) return `[${value.map(literalText).join(", ")}]`;
  if (isSet(value)) return `frozenset(${value.size > 0 ? `{${[...value].sort().map(literalText).join(", ")}}` : ""})`;
  if (isDictionary(value))
    return `{${[...value].map(([key, each]) => `${literalText(key)}: ${literalText(each)}`).join(", ")}}`;
  if (value instanceof Interval) return intervalText(value);
  if (value instanceof Directive) return printEntry(value.entry);
  if (!(value instanceof Cost)) return value.toString();
  const { number, currency, date, label } = value;
  const fields = Object.entries({ number, currency, date, label }).map(
    ([name, each]) => `${name}=${literalText(each)}`,
  );
  return `Cost(${fields.join(", ")})`;
}
