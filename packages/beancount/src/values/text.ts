import { distance } from "fastest-levenshtein";

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

const MAX_EXCERPT = 80;

/** Text from a ledger or a query, short enough to stand in a message. */
export function excerpt(text: string): string {
  return text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT)}…` : text;
}

/** The known name that is most like `wanted`. */
export function nearestName(wanted: string, names: Iterable<string>): string | undefined {
  const target = wanted.slice(0, 200).toLowerCase();
  let best: { name: string; apart: number } | undefined;
  for (const name of names) {
    const known = name.slice(0, 200).toLowerCase();
    const edits = distance(target, known);
    const apart = target.length > 2 && known.includes(target) ? Math.min(edits, 1.5) : edits;
    if (!best || apart < best.apart) best = { name, apart };
  }
  return best?.name;
}

/** A sentence to append to a message about an unknown name. */
export function suggestion(wanted: string, names: Iterable<string>): string {
  const nearest = nearestName(wanted, names);
  return nearest === undefined ? "" : ` The nearest is "${excerpt(nearest)}".`;
}

/** A Beancount string that reads back as `text`, on one line. */
export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}"`;
}
