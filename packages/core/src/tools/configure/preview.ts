import type { z } from "zod";
import { spendingUnder } from "../../analysis/budgets/standing.js";
import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { inVocabulary } from "../../ledger/purposes/choices.js";
import { PLACEABLE_KINDS } from "../../ledger/purposes/placing.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { select } from "../../query/select.js";
import { transactionOf } from "../../query/transaction.js";
import { Valuation } from "../../query/valuation.js";
import type { Rule } from "../../saved/settings.js";
import { getOrAdd, groupBy, type IndexList } from "../../values/collections.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { clip, compareText } from "../../values/text.js";
import type { ConfigureResult, moneySchema } from "./schema.js";

const MAX_EXAMPLES = 5;
const MAX_CURRENCIES = 8;
const MAX_RULE_PAYEES = 3;
const MAX_UNCATEGORIZED_PAYEES = 15;

const FIELDS = {
  counted: (books: Books, entry: Entry) => books.repeats.standing[entry] === COUNTED,
  account: (books: Books, entry: Entry) => books.accounts.of(entry).name,
  currency: (books: Books, entry: Entry) => books.currencies.of(entry),
  kind: (books: Books, entry: Entry) => books.kinds.of(entry),
  category: (books: Books, entry: Entry) => books.labels.category(entry),
  purpose: (books: Books, entry: Entry) => books.purposes.of(entry)?.purpose ?? null,
  payee: (books: Books, entry: Entry) => books.labels.payee(entry),
  tags: (books: Books, entry: Entry) => books.labels.tags(entry).slice(),
  parts: (books: Books, entry: Entry) =>
    books.postings.part(books.postings.firstOf(entry))
      ? (transactionOf(books, entry).parts ?? []).map(({ amount, kind, category, purpose, tags, note }) =>
          [amount, kind, category, purpose, ...tags, note].filter((word) => word !== null).join(" "),
        )
      : null,
};

const ALL_FIELDS = Object.entries(FIELDS);

type Value = ReturnType<(typeof FIELDS)[keyof typeof FIELDS]>;

const differs = (a: Value, b: Value): boolean =>
  Array.isArray(a) && Array.isArray(b) ? a.length !== b.length || a.some((tag, place) => tag !== b[place]) : a !== b;

/** Both books are of the same files, so an entry is the same row in each. */
export function changesBetween(before: Books, after: Books): ConfigureResult["changes"] {
  const counts = new Map<string, number>();
  const examples: ConfigureResult["changes"]["examples"] = [];
  const shown = new Set<string>();
  let count = 0;
  for (let entry = 0; entry < after.entries.length && before !== after; entry++) {
    if (!FIELDS.counted(before, entry) && !FIELDS.counted(after, entry)) continue;
    const changed = ALL_FIELDS.filter(([, of]) => differs(of(before, entry), of(after, entry)));
    if (changed.length === 0) continue;
    count++;
    for (const [field] of changed) counts.set(field, (counts.get(field) ?? 0) + 1);
    if (examples.length === MAX_EXAMPLES) continue;
    const valuesIn = (books: Books): Record<string, Value> =>
      Object.fromEntries(changed.map(([field, of]) => [field, of(books, entry)]));
    // Five sorts of change say more than five rows of one.
    if (shown.size === shown.add(JSON.stringify(valuesIn(after))).size) continue;
    const { id, date, amount, description } = transactionOf(after, entry);
    examples.push({
      id,
      date,
      amount,
      description: clip(description, 100),
      before: valuesIn(before),
      after: valuesIn(after),
    });
  }
  const byField = ALL_FIELDS.flatMap(([field]): [string, number][] =>
    counts.has(field) ? [[field, counts.get(field) ?? 0]] : [],
  );
  return { count, by_field: Object.fromEntries(byField), examples };
}

function moneyIn(books: Books, postings: IndexList): z.infer<typeof moneySchema> {
  const valuation = new Valuation(books, postings, undefined);
  const lists = valuation.byCurrency(postings).slice(0, MAX_CURRENCIES);
  return lists.map(([currency, own]) => ({ currency, ...valuation.total(own, currency) }));
}

type RuleEffect = Pick<ConfigureResult["entries"][number], "matched" | "changed" | "money" | "payees">;

/** What each of these rules does. It changes a row where its value wins and was not there before. */
export function ruleEffects(before: Books, after: Books, ids: ReadonlySet<string>): (id: string) => RuleEffect {
  const matched = new Map<string, { rule: Rule; rows: Entry[] }>();
  for (const entry of ids.size > 0 ? select(after, {}, "list").entries : [])
    for (const rule of after.labels.overrides.rulesOf(entry))
      if (ids.has(rule.id)) getOrAdd(matched, rule.id, () => ({ rule, rows: [] })).rows.push(entry);
  return (id) => {
    const { rule, rows = [] } = matched.get(id) ?? {};
    const changed = rows.filter(
      (entry) =>
        (["category", "purpose", "payee", "kind"] as const).some((field) => {
          const now = FIELDS[field](after, entry);
          const given = field === "purpose" && rule?.set?.purpose ? inVocabulary(rule.set.purpose) : rule?.set?.[field];
          return given === now && FIELDS[field](before, entry) !== now;
        }) ||
        rule?.set?.tags?.some((tag) => !before.labels.tags(entry).includes(tag)) ||
        (rule?.split && differs(FIELDS.parts(before, entry), FIELDS.parts(after, entry))),
    );
    const payees = [...groupBy(rows, (entry) => before.labels.payee(entry) ?? "")].sort(
      ([a, aRows], [b, bRows]) => bRows.length - aRows.length || compareText(a, b),
    );
    return {
      matched: rows.length,
      changed: changed.length,
      money: moneyIn(after, after.postings.ofAll(changed)),
      payees: payees.slice(0, MAX_RULE_PAYEES).map(([payee]) => payee),
    };
  };
}

/** The spending that a budget covers, in all the exports: none is most likely a misspelling. */
export function budgetEffect(after: Books, id: string): RuleEffect {
  const budget = after.inputs.settings.budgets?.find((own) => own.id === id);
  if (!budget) return {};
  const postings = spendingUnder(after, budget);
  return { matched: after.postings.entriesOf(postings).length, money: moneyIn(after, postings) };
}

/** What still lacks a category or a purpose, and its largest payees. */
export function lacking(books: Books, label: "category" | "purpose"): ConfigureResult["uncategorized"] {
  const filters = label === "category" ? { category: null } : { purpose: null, kind: PLACEABLE_KINDS };
  const { postings: rows, entries } = select(books, filters, "sum");
  const valuation = new Valuation(books, rows, undefined);
  const payees = valuation
    .byCurrency(rows)
    .flatMap(([currency, own]) =>
      [...groupBy(own, (posting) => books.postings.payee(posting))].map(([payee, some]) => ({
        payee,
        currency,
        some,
        sum: valuation.sum(some),
      })),
    )
    .sort((a, b) => compareUnits(abs(b.sum), abs(a.sum)) || compareText(a.payee ?? "", b.payee ?? ""))
    .slice(0, MAX_UNCATEGORIZED_PAYEES)
    .map(({ payee, currency, some }) => ({ payee, currency, ...valuation.total(some, currency) }));
  return { count: entries.length, money: moneyIn(books, rows), payees };
}
