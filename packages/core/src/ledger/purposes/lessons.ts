import { listOf, type Rule } from "../../saved/settings.js";
import { getOrAdd } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import { GO_BETWEENS } from "../../words/purposes/telling/bank-rows.js";
import { setOf } from "../../words/word-list.js";
import { partyWords } from "../../words/wording/plain-words.js";
import type { Entry } from "../entries.js";
import { remembered, searchable } from "../labels/label-text.js";
import type { Labels } from "../labels/labels.js";
import { payeeKey } from "../labels/payees/payee-key.js";
import type { UserChoice } from "./placing.js";

const goBetweens = lazy(() => setOf(GO_BETWEENS));

export interface Teachers {
  readonly labels: Labels;
  /** The rows that may have been placed by the user. */
  readonly rows: Iterable<Entry>;
  readonly choiceOf: (entry: Entry) => UserChoice | undefined;
  readonly isIncome: (entry: Entry) => boolean;
}

/** What the user's choices for some rows say of a payee's others. Choices that disagree teach nothing. */
export function learnPayees({ labels, rows, choiceOf, isIncome }: Teachers): (entry: Entry) => UserChoice | undefined {
  const keyOfPayee = remembered((payee: string | null) =>
    payee !== null && namesOneParty(payee) ? payeeKey(payee) : null,
  );
  const [paid, paying] = [new Map<string | null, Set<UserChoice>>(), new Map<string | null, Set<UserChoice>>()];
  for (const entry of rows) {
    const choice = choiceOf(entry);
    const payee = choice ? labels.payee(entry) : null;
    if (!choice || payee === null || keyOfPayee(payee) === null) continue;
    const isTeacher = (rule: Rule): boolean => rule.id === choice.evidence && isAboutPayee(rule, payee);
    if (choice.basis === "rule" && !labels.overrides.rulesOf(entry).some(isTeacher)) continue;
    getOrAdd(isIncome(entry) ? paying : paid, keyOfPayee(payee), () => new Set()).add(choice);
  }
  if (paid.size + paying.size === 0) return () => undefined;
  const [ofSpending, ofIncome] = [paid, paying].map((choices) =>
    remembered((payee: string | null) => lessonIn([...(choices.get(keyOfPayee(payee)) ?? [])])),
  );
  return (entry) => (isIncome(entry) ? ofIncome : ofSpending)(labels.payee(entry)) ?? undefined;
}

function lessonIn(choices: readonly UserChoice[]): UserChoice | null {
  const named = choices.filter(({ isByCategory }) => !isByCategory);
  const [first, ...others] = named.length > 0 ? named : choices;
  return first?.purpose && others.every(({ purpose }) => purpose === first.purpose)
    ? { ...first, basis: "learned" }
    : null;
}

/** One cheque for the rent says nothing of the next cheque. */
function namesOneParty(payee: string): boolean {
  const isWording = partyWords(payee).length === 0 && /\p{L}{4}/u.test(payee);
  return !isWording && !goBetweens().has(searchable(payee));
}

/** A rule that picks rows by size, by category or by a word of the memo is meant for those rows alone. */
function isAboutPayee({ when }: Rule, payee: string): boolean {
  if ([when.min_amount, when.max_amount, when.category].some((condition) => condition !== undefined)) return false;
  if (when.text === undefined) return when.payee !== undefined;
  return listOf(when.text).some((text) => searchable(payee).includes(searchable(text)));
}
