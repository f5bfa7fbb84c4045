import { listMappings } from "../../saved/mappings.js";
import { accountStemOf } from "../../sources/account-stem.js";
import { lazy, perObject } from "../../values/lazy.js";
import { common, daysIn, hull } from "../../values/spans.js";
import { accountKey, keyOfName, keyOfStated } from "../accounts/account-key.js";
import type { Account, Accounts } from "../accounts/account.js";
import { SHIFT_DAYS } from "../accounts/resemblance.js";
import { withoutNumber } from "../accounts/own-names.js";
import type { Inputs } from "../inputs.js";

const MAX_WORDS = 12;
/** What banks call a download, which is the name that a person most often changes. */
const USUAL_NAMES =
  `account, accounts, activity, account activity, account history, bank, card, checking, credit card, csv,
  csvdata, data, download, export, history, savings, statement, stmt, transaction, transactions, transaction history,
  transactions download, umsaetze, umsatzanzeige, kontoauszug, releve, operations, movimientos, extrato, transacties,
  account statement, account statement en, venmo statement, n26 csv transactions, monzo data export, transaction export`.split(
    ",",
  );

/** Every run of neighbouring words. */
export function runsOf(words: readonly string[]): string[] {
  const kept = words.slice(0, MAX_WORDS);
  return kept.flatMap((_, first) =>
    kept.slice(first).map((__, count) => kept.slice(first, first + count + 1).join(" ")),
  );
}

/** For each account, the keys that its rows' ids may have been made from, the likeliest first. */
export function formerKeys(inputs: Inputs, accounts: Accounts): (account: Account) => string[] {
  const { anchors, accounts: settings } = inputs.settings;
  const namesOf = ({ name, formerNames }: Account): string[] => [name, ...formerNames];
  const ownerless = lazy(() => {
    const saved = [
      ...anchors.map(({ account }) => account),
      ...settings.flatMap(({ name, accounts: merged = [], files }) => [
        name,
        ...merged,
        ...(files ? [accountStemOf(files)] : []),
      ]),
      ...inputs.reconciliations.map(({ account }) => account),
      ...listMappings(inputs.saved).map(({ saved_for }) => saved_for.name),
    ];
    const owned = new Set(accounts.list.flatMap(namesOf).map(keyOfName));
    return [...saved, ...USUAL_NAMES].map((name) => keyOfName(withoutNumber(name))).filter((key) => !owned.has(key));
  });
  return perObject((account: Account) => {
    const { downloads } = account;
    const names = namesOf(account);
    const own = anchors.filter((anchor) => names.includes(anchor.account));
    const stems = new Set(downloads.map(({ file }) => file.accountStem));
    const called = [
      ...names.map(withoutNumber),
      ...own.flatMap(({ files = [] }) => files.map(({ name }) => accountStemOf(name))),
      // A file that is moved to a subfolder, or gains a word, has its old name inside the new.
      ...[...stems].flatMap((stem) => runsOf(stem.match(/[\p{L}\p{N}]+/gu) ?? [])),
    ];
    const keys = [
      ...downloads.map(accountKey),
      ...called.map(keyOfName),
      ...own.map((anchor) => keyOfStated(anchor.account)),
    ];
    if (own.length > 0) return [...new Set(keys)];
    // Nothing saved knows this account, so it may be any that is gone, or one file of another that was given a new name.
    const span = hull(downloads);
    const lacksItsDays = (other: Account): boolean =>
      other.downloads.every((download) => daysIn(common(download, span)) <= Math.min(SHIFT_DAYS, daysIn(span) / 2));
    const parents = accounts.list.filter(lacksItsDays).flatMap((other) => other.downloads.map(accountKey));
    return [...new Set([...keys, ...ownerless(), ...parents])];
  });
}
