import { listOf, type Rule } from "../../saved/settings.js";
import { getOrAdd, Numbering } from "../../values/collections.js";
import { type Pattern, PhraseMatcher } from "../../words/phrase-matcher.js";
import type { Accounts } from "../accounts/account.js";
import { accountsNamed } from "../accounts/named-accounts.js";
import type { Entries, Entry } from "../entries.js";
import { rangesHolding, sizeTest } from "../size-range.js";
import { clipLabel, isOneOf, isWithin, lineage, nestedKey, remembered, searchable } from "./label-text.js";

export interface RuleInputs {
  readonly entries: Entries;
  readonly accounts: Accounts;
  readonly basePayee: (entry: Entry) => string | null;
}

/** Rows that match the same rules share one list: entry `e` matches `lists[listOf[e]]`, in the rules' order. */
export interface RuleMatches {
  readonly lists: readonly (readonly Rule[])[];
  readonly listOf: Uint32Array;
}

export function printedCategory(entries: Entries, entry: Entry): string | null {
  return clipLabel(entries.coded(entry, "category")) || null;
}

export function matchRules(inputs: RuleInputs, rules: readonly Rule[]): RuleMatches {
  const { entries } = inputs;
  const candidatesOf = candidateRules(inputs, rules);
  const tests = rules.map((rule) => otherConditions(inputs, rule));
  const keys = new Numbering<string>();
  const lists: Rule[][] = [[]];
  keys.of("");
  const listOf = new Uint32Array(entries.length);
  for (let entry = 0; entry < entries.length; entry++) {
    let matched = candidatesOf(entry).filter((rule) => tests[rule].every((test) => test(entry)));
    if (matched.length === 0) continue;
    if (matched.length > 1) matched = [...new Set(matched)].sort((a, b) => a - b);
    lists[(listOf[entry] = keys.of(matched.join()))] ??= matched.map((rule) => rules[rule]);
  }
  return { lists, listOf };
}

/** Looks rules up by their text, else payee, else category and amount, so that a thousand rules cost little more than one. */
function candidateRules({ entries, basePayee }: RuleInputs, rules: readonly Rule[]): (entry: Entry) => number[] {
  const texts: Pattern<number>[] = [];
  const byPayee = new Map<string, number[]>();
  const byCategory = new Map<string | null, number[]>();
  const others: number[] = [];
  rules.forEach(({ when }, rule) => {
    if (when.text !== undefined)
      for (const text of listOf(when.text)) texts.push({ text: searchable(text), value: rule });
    else if (when.payee !== undefined)
      for (const payee of listOf(when.payee)) getOrAdd(byPayee, searchable(payee), () => []).push(rule);
    else if (when.category !== undefined)
      for (const name of listOf(when.category)) getOrAdd(byCategory, name && nestedKey(name), () => []).push(rule);
    else others.push(rule);
  });
  const byText = new PhraseMatcher(texts);
  const ofPayee = remembered((payee: string | null) => [
    ...(byPayee.get(searchable(payee ?? "")) ?? []),
    ...byText.inText(searchable(payee ?? "")).map(({ value }) => value),
  ]);
  const bySize = (some: readonly number[]): ((entry: Entry) => readonly { rule: number }[]) =>
    rangesHolding(
      entries,
      some.map((rule) => ({ rule, ...rules[rule].when })),
    );
  const ofOthers = others.length > 0 ? [bySize(others)] : [];
  const withinCategory = new Map([...byCategory].map(([key, some]) => [key, bySize(some)]));
  const ofCategory = remembered((category: string | null) => [
    ...ofOthers,
    ...(category === null ? [null] : lineage(category)).flatMap((key) => withinCategory.get(key) ?? []),
  ]);
  return (entry) => {
    const found: number[] = [];
    for (const holding of ofCategory(printedCategory(entries, entry)))
      for (const { rule } of holding(entry)) found.push(rule);
    if (byPayee.size > 0 || texts.length > 0) for (const rule of ofPayee(basePayee(entry))) found.push(rule);
    if (texts.length > 0) for (const { value } of byText.inText(searchable(entries.fullText(entry)))) found.push(value);
    return found;
  };
}

/** Every condition but the text, which the look-up has settled. */
function otherConditions(inputs: RuleInputs, { when }: Rule): ((entry: Entry) => boolean)[] {
  const { entries, accounts, basePayee } = inputs;
  const tests: ((entry: Entry) => boolean)[] = [];
  if (when.direction) tests.push((entry) => entries.sign[entry] === (when.direction === "in" ? 1 : -1));
  if (when.account !== undefined) {
    const wanted = new Set(listOf(when.account).flatMap((name) => accountsNamed(accounts.list, name)));
    tests.push((entry) => wanted.has(accounts.index[entry]));
  }
  if (when.min_amount !== undefined || when.max_amount !== undefined)
    tests.push(sizeTest(entries, entries.scale, when));
  if (when.payee !== undefined) {
    const isWanted = isOneOf(listOf(when.payee));
    tests.push((entry) => isWanted(basePayee(entry)));
  }
  if (when.category !== undefined) {
    const isWanted = isWithin(listOf(when.category));
    tests.push((entry) => isWanted(printedCategory(entries, entry)));
  }
  return tests;
}
