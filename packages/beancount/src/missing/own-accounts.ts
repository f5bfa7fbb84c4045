import type { Ledger } from "../ledger.js";
import { compareText } from "../values/text.js";
import { type BankRow, wordsOf } from "./bank-row.js";
import { matchRows, type Register } from "./register.js";

const CANDIDATES_SHOWN = 5;
/** Fewer shared rows than this can be chance, or transfers. */
const ENOUGH_ROWS = 3;

export type Home = { readonly account: string } | { readonly candidates: readonly string[] };

/** Which of the ledger's accounts a bank account is: the one that holds clearly the most of its rows, or has its name. */
export function homeOf(name: string, rows: readonly BankRow[], ledger: Ledger, register: Register): Home {
  const seen = new Set(
    rows.flatMap((row) => [register.naming(row) ?? [], ...register.near(row)].flat().map(({ account }) => account)),
  );
  const ranked = [...seen]
    .map((account) => {
      const own = [...matchRows(rows, account, register)].filter(([, line]) => line.account === account);
      return {
        account,
        shared: own.length,
        isNamed: own.some(([row]) => register.naming(row)),
        days: own.map(([row]) => row.date.serial),
      };
    })
    .sort((a, b) => b.shared - a.shared || compareText(a.account, b.account));
  const [best, second] = ranked;
  const naming = ranked.find(({ isNamed }) => isNamed);
  if (best && best.shared >= ENOUGH_ROWS && best.shared >= 2 * (second?.shared ?? 0)) {
    // Round sums recur in any account, so it must hold a fair share of the rows of the days that both cover.
    const [first, last] = [best.days.reduce((a, b) => Math.min(a, b)), best.days.reduce((a, b) => Math.max(a, b))];
    if (best.shared * 3 >= rows.filter(({ date }) => date.serial >= first && date.serial <= last).length) return best;
  }
  if (naming) return naming;

  const { assets, liabilities } = ledger.options.roots;
  const own = [...ledger.accounts.keys()].filter((account) => [assets, liabilities].includes(account.split(":")[0]));
  const spelt = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const namesakes = own.filter((account) =>
    [account, account.slice(account.indexOf(":"))].map(spelt).includes(spelt(name)),
  );
  if (namesakes.length === 1) return { account: namesakes[0] };
  const words = wordsOf(name);
  const alike = own.filter((account) => wordsOf(account).some((word) => words.includes(word)));
  return {
    candidates: [...new Set([...ranked.map(({ account }) => account), ...alike, ...own])].slice(0, CANDIDATES_SHOWN),
  };
}
