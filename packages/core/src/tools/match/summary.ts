import type { Books } from "../../ledger/books.js";
import { payeeKey } from "../../ledger/labels/payees/payee-key.js";
import { fitting } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { compareUnits } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import { sha256 } from "../../values/sha256.js";
import { clip, compareText } from "../../values/text.js";
import { total } from "../../analysis/match/engine/amounts.js";
import type { Matching } from "./matching.js";
import type { MatchQuery, Summary } from "./schema.js";
import { daysOverdue, type Heading, HEADINGS, type Share, sharesOf } from "../../analysis/match/standing.js";

const PARTIES_SHARE = 0.2;
const MAX_PARTY_KEY = 60;

const AGES: readonly (readonly [label: string, upTo: number])[] = [
  ["not due", 0],
  ["1-30", 30],
  ["31-60", 60],
  ["61-90", 90],
  ["over 90", Infinity],
];
const NO_DUE_DAY = "no due date";

export const SUMMARY_FIELDS = [...HEADINGS, "overdue", "ageing", "parties"] as const;
type Field = (typeof SUMMARY_FIELDS)[number];

function ageOf(share: Share, { asOf }: Matching): string {
  const days = daysOverdue(share, asOf);
  return AGES.find(([, upTo]) => days !== null && days <= upTo)?.[0] ?? NO_DUE_DAY;
}

/** Equal for all spellings of the party, and short enough for a ref. */
function partyOf({ items }: Share): string {
  const key = payeeKey(items[0].party);
  return key.length <= MAX_PARTY_KEY ? key : sha256(key).slice(0, 16);
}

type Shares = ReadonlyMap<Heading, readonly Share[]>;

/** By currency, which every entry's is one of, and then by heading. */
export const sharesByCurrency = perObject(({ register, matches }: Matching): ReadonlyMap<string, Shares> => {
  const all = new Map<string, Map<Heading, Share[]>>();
  const inCurrency = (currency: string): Map<Heading, Share[]> => getOrAdd(all, currency, () => new Map());
  for (const match of matches) {
    for (const { index } of match.items) inCurrency(register.entries[index].currencyLabel);
    for (const share of sharesOf(register, match))
      getOrAdd(inCurrency(share.currency), share.heading, () => []).push(share);
  }
  return all;
});

/** The shares behind each figure of a field, by the figure's group. */
export function groupsOf(
  shares: Shares | undefined,
  field: Field,
  matching: Matching,
): Map<string | null, readonly Share[]> {
  const under = (heading: Heading): readonly Share[] => shares?.get(heading) ?? [];
  if (field === "ageing") return groupBy(under("open"), (share) => ageOf(share, matching));
  if (field === "parties") return groupBy(under("open"), partyOf);
  return new Map([
    [null, field === "overdue" ? under("open").filter((share) => daysOverdue(share, matching.asOf)) : under(field)],
  ]);
}

export function summarise(books: Pick<Books, "inputs">, matching: Matching, query: MatchQuery): Summary[] {
  const byCurrency = sharesByCurrency(matching);
  return [...byCurrency]
    .sort(([a], [b]) => compareText(a, b))
    .map(([currency, shares]) => {
      const sum = (field: Field, group: string | null, own: readonly Share[]): Summary["open"] => {
        const value = formatMoney({ units: total(own), scale: matching.register.scale }, currency);
        return {
          total: value,
          count: own.length,
          ref: makeRef(books, { tool: "match", query, group, field, currency, value }),
        };
      };
      const whole = (field: Field): Summary["open"] =>
        sum(field, null, groupsOf(shares, field, matching).get(null) ?? []);
      const ages = groupsOf(shares, "ageing", matching);
      const owing = [...groupsOf(shares, "parties", matching)]
        .map(([key, own]) => ({ key, own, amount: total(own) }))
        .sort((a, b) => compareUnits(b.amount, a.amount) || compareText(a.key ?? "", b.key ?? ""));
      function* partyLines(): Generator<Summary["parties"][number]> {
        for (const { key, own } of owing) {
          const days = own.flatMap((share) => daysOverdue(share, matching.asOf) ?? []);
          const longest = days.length === 0 ? null : days.reduce((a, b) => Math.max(a, b));
          yield { party: clip(own[0].items[0].party), days_late: longest, ...sum("parties", key, own) };
        }
      }
      const parties = fitting(partyLines(), (books.inputs.maxResultBytes * PARTIES_SHARE) / byCurrency.size);
      return {
        currency,
        open: whole("open"),
        overdue: whole("overdue"),
        undecided: whole("undecided"),
        overpaid: whole("overpaid"),
        rounding: whole("rounding"),
        unknown: whole("unknown"),
        ageing: [...AGES.map(([label]) => label), NO_DUE_DAY].flatMap((label) => {
          const own = ages.get(label);
          return own ? [{ days_late: label, ...sum("ageing", label, own) }] : [];
        }),
        parties,
        ...(parties.length < owing.length ? { parties_omitted: owing.length - parties.length } : {}),
      };
    });
}
