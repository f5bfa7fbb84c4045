import { numberIn } from "../../sources/columns.js";
import { abs, compareDecimals, formatDecimal, ONE } from "../../values/decimal.js";
import { Entries, type Entry } from "../entries.js";
import type { Stage } from "../kinds/stage.js";

/** A reference long enough that two rows do not share it by chance. A date is none. */
const CODE = /(?<![\w.,/-])(?!(?:19|20)\d\d[01]\d[0-3]\d\b)[a-z]{0,8}-?\d{6,}\w*/gi;
const RATE_TOLERANCE = 500n;

/** The moment that the file prints, where it is more than a day. */
export function instantOf(entries: Entries, entry: Entry): string | undefined {
  const time = entries.text(entry, "time");
  return time === "" || /^0?0:00:00$/.test(time) ? undefined : `${entries.date[entry]} ${time}`;
}

/** What ties these two rows to each other and to no others, in words that follow "The rows". */
export function tieBetween({ entries, currencies }: Stage, a: Entry, b: Entry): string | undefined {
  const id = entries.text(a, "id");
  if (id.length >= 6 && id === entries.text(b, "id")) return "share an id";
  const instant = instantOf(entries, a);
  if (instant !== undefined && instant === instantOf(entries, b)) return "share an instant";
  const [ours, theirs]: string[][] = [a, b].map((leg) => entries.description(leg).match(CODE) ?? []);
  if (ours.some((code) => theirs.includes(code))) return "share a reference";
  if (currencies.index[a] === currencies.index[b]) return undefined;
  if (statesAmountOf(entries, a, b) || statesAmountOf(entries, b, a)) return "agree on the foreign amount";
  return statesRateTo(entries, a, b) || statesRateTo(entries, b, a) ? "agree at the stated rate" : undefined;
}

function statesAmountOf(entries: Entries, entry: Entry, other: Entry): boolean {
  const size = entries.decimal(abs(entries.moved(other)));
  const stated = numberIn(entries.rows(entry).foreignAmount, entries.index[entry]);
  if (stated) return compareDecimals(stated, size) === 0;
  const digits = formatDecimal(size).replace(".", "");
  return (
    entries
      .description(entry)
      .match(/\d[\d.,']*[.,]\d\d\b/g)
      ?.some((number) => number.replace(/\D/g, "") === digits) ?? false
  );
}

/** Banks quote a rate either way round, and round it. */
function statesRateTo(entries: Entries, entry: Entry, other: Entry): boolean {
  const rate = numberIn(entries.rows(entry).rate, entries.index[entry]);
  if (!rate || compareDecimals(rate, ONE) === 0) return false;
  const converts = (from: Entry, to: Entry): boolean => {
    const expected = abs(entries.moved(to)) * 10n ** BigInt(rate.scale);
    return abs(abs(entries.moved(from)) * rate.units - expected) * RATE_TOLERANCE <= expected;
  };
  return converts(entry, other) || converts(other, entry);
}
