import type { Custom, Entry, Meta, Posting, Tagged } from "./entries.js";
import { quoted } from "./values/text.js";

function valueText(value: Custom["values"][number]): string {
  if (value === null) return "";
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return "account" in value ? value.account : value.toString();
}

function metaLines(meta: Meta | null, indent: string): string[] {
  const written = [...(meta ?? [])].filter(([key]) => !key.startsWith("__"));
  return written.map(([key, value]) => `${indent}${key}: ${valueText(value)}`.trimEnd());
}

function marks({ tags, links }: Tagged): string[] {
  return [...[...tags].sort().map((tag) => `#${tag}`), ...[...links].sort().map((link) => `^${link}`)];
}

function postingLines(postings: readonly Posting[]): string[] {
  const names = postings.map(({ flag, account }) => (flag ? `${flag} ${account}` : account));
  const widths = postings.map(({ number }, place) => names[place].length + number.toString().length);
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  return postings.flatMap(({ number, currency, cost, price, totalPrice, meta }, place) => {
    const gap = " ".repeat(widest - widths[place] + 2);
    const position = `${number.toString()} ${currency}${cost ? ` {${cost.toString(quoted)}}` : ""}`;
    const paid = totalPrice ? ` @@ ${totalPrice.toString()}` : price ? ` @ ${price.toString()}` : "";
    return [`  ${names[place]}${gap}${position}${paid}`, ...metaLines(meta, "    ")];
  });
}

function fields(entry: Entry): string[] {
  switch (entry.type) {
    case "transaction":
      return [...(entry.payee === null ? [] : [quoted(entry.payee)]), quoted(entry.narration), ...marks(entry)];
    case "open":
      return [entry.account, entry.currencies.join(", "), entry.booking ? quoted(entry.booking) : ""];
    case "close":
      return [entry.account];
    case "commodity":
      return [entry.currency];
    case "pad":
      return [entry.account, entry.source];
    case "balance": {
      const { account, amount, tolerance } = entry;
      return [account, amount.number.toString(), tolerance ? `~ ${tolerance.toString()}` : "", amount.currency];
    }
    case "note":
      return [entry.account, quoted(entry.comment), ...marks(entry)];
    case "document":
      return [entry.account, quoted(entry.path), ...marks(entry)];
    case "event":
      return [quoted(entry.name), quoted(entry.description)];
    case "query":
      return [quoted(entry.name), quoted(entry.query)];
    case "price":
      return [entry.currency, entry.amount.toString()];
    case "custom":
      return [quoted(entry.name), ...entry.values.map(valueText)];
  }
}

/** An entry as Beancount text, without a last newline. */
export function printEntry(entry: Entry): string {
  const isTransaction = entry.type === "transaction";
  const head = [entry.date.toString(), isTransaction ? entry.flag : entry.type, ...fields(entry).filter(Boolean)];
  return [head.join(" "), ...metaLines(entry.meta, "  "), ...(isTransaction ? postingLines(entry.postings) : [])].join(
    "\n",
  );
}
