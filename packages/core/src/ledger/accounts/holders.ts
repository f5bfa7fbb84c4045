import { groupBy, keep } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { hull } from "../../values/spans.js";
import { quote } from "../../values/text.js";
import type { Download, Entries, Entry } from "../entries.js";
import { inferredType } from "./inferred-type.js";
import type { Link, Linkable } from "./links.js";

const MAX_CARDS = 20;
const SAMPLE_ROWS = 200;
/** A card's number is printed masked, or only its end is. A row of the account itself may print none. */
const CARD_NUMBER = /^(?:\D*\d{4,6}|.*[*x•.]{2}[ -]*\d{4,5}|\d{15,16}|)$/i;

/** The cards of one account, in exports that print each row's own card where others print the account. */
export function acrossCards<Own extends Linkable>(
  entries: Entries,
  candidateOf: (download: Download) => Own,
): Link<Own>[] {
  const isPaidInto = perObject(({ downloads }: Linkable) =>
    downloads.some((download) => hasPayment(entries, download)),
  );
  return [...groupBy(entries.downloads, ({ file }) => file).values()].flatMap((parts) => {
    if (parts.length === 1 || parts.length > MAX_CARDS) return [];
    const cards = [...new Set(parts.map(candidateOf))];
    const paid = cards.filter(isPaidInto);
    const linked = (why: string): Link<Own>[] => {
      const host = paid.at(0) ?? cards[0];
      const others = cards.filter((other) => other !== host);
      return others.map((other) => ({
        host,
        other,
        evidence: `${quote(other.name)} is a card of this account: ${why}`,
      }));
    };
    if (parts.some(({ rows }) => rows.balance))
      return shareBalance(entries, parts) ? linked("one balance runs through both") : [];
    if (!parts.every(({ statedAccount }) => CARD_NUMBER.test(statedAccount))) return [];
    if (parts.every(({ type }) => type === "card") && paid.length === 0) return linked("it is in the same card export");
    return paid.length > 0 && followOneAnother(entries, paid)
      ? linked("it is in the same export, with no payments of its own")
      : [];
  });
}

/** Money in that is no refund: it says so, or it is far more than a purchase. */
function hasPayment(entries: Entries, download: Download): boolean {
  const credits = [...keep(download.entries, (entry) => entries.sign[entry] > 0)];
  const unexplained = credits.filter((entry) => entries.wording(entry).nature !== "refund");
  const spent = entries.sum(credits) - entries.sum(download.entries);
  const saysSo = (entry: Entry): boolean =>
    (entries.wording(entry).payment ?? entries.wording(entry).transfer) !== null;
  return unexplained.some(saysSo) || entries.sum(unexplained) * 2n > spent;
}

/** A card that replaces another takes over its payments. Two that are paid side by side are two accounts. */
function followOneAnother(entries: Entries, paid: readonly Linkable[]): boolean {
  const spans = paid.map(({ downloads }) => hull(downloads)).sort((a, b) => a.firstDay - b.firstDay);
  return (
    paid.every(({ name, downloads }) => paid.length === 1 || inferredType(entries, name, downloads) === "card") &&
    spans.every((span, place) => place === 0 || spans[place - 1].lastDay <= span.firstDay)
  );
}

/** Whether, where the file turns from one number to another, the balance nearly always carries on. */
function shareBalance(entries: Entries, parts: readonly Download[]): boolean {
  const rows = parts
    .flatMap((part) => [...part.entries.subarray(0, SAMPLE_ROWS)])
    .sort((a, b) => entries.source(a).row - entries.source(b).row);
  const leadsTo = (a: Entry, b: Entry): boolean => {
    const [before, after] = [entries.balance(a), entries.balance(b)];
    return before !== undefined && before !== 0n && before + entries.amount[b] === after;
  };
  const turns = rows.slice(1).flatMap((entry, place) => {
    const previous = rows[place];
    const isTurn =
      entries.download[previous] !== entries.download[entry] &&
      entries.source(entry).row === entries.source(previous).row + 1;
    return isTurn ? [leadsTo(previous, entry) || leadsTo(entry, previous)] : [];
  });
  return turns.filter(Boolean).length * 2 > turns.length;
}
