import { isOneOf, isWithin } from "../labels/label-text.js";
import type { Account } from "./account.js";

/** The indexes of the account with this name and of its children; failing that, of one that used to have it. */
export function accountsNamed(accounts: readonly Account[], name: string): number[] {
  const [isBelow, isName] = [isWithin([name]), isOneOf([name])];
  const tests: ((account: Account) => boolean)[] = [
    (account) => account.name === name || account.name.startsWith(`${name}:`),
    (account) => isBelow(account.name),
    (account) => account.formerNames.some(isName),
  ];
  for (const test of tests) {
    const found = accounts.flatMap((account, index) => (test(account) ? [index] : []));
    if (found.length > 0) return found;
  }
  return [];
}
