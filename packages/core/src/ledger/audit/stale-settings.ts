import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { compareDecimals } from "../../values/decimal.js";
import { quote } from "../../values/text.js";
import { accountsNamed } from "../accounts/named-accounts.js";
import { balanceOn } from "../balances/balance-on.js";
import type { Books } from "../books.js";
import { ALWAYS } from "../spans.js";
import { accountText, type Finding, moneyText } from "./finding.js";

export function staleSettings(books: Books): Finding[] {
  const { accounts, settings, labels } = books;
  const stale = (message: string, concerned: number[] = []): Finding => ({
    kind: "stale_setting",
    severity: "warning",
    message,
    nextStep:
      'See it in overview with list "settings". Put the export back, or replace or remove the setting with configure.',
    accounts: concerned,
    ...ALWAYS,
  });
  const lostRules = settings.rules.filter(({ when }) =>
    listOf(when.account).some((name) => accountsNamed(accounts, name).length === 0),
  );
  const overruled = books.pockets.flatMap((pocket) => {
    const { opening } = accounts[pocket.account];
    if (!opening) return [];
    const isOnly = books.pockets.every((other) => other === pocket || other.account !== pocket.account);
    const isUsed = pocket.start?.basis.by === "opening_balance";
    const balance = isOnly && !isUsed ? balanceOn(books.entries, pocket, opening.day - 1) : null;
    if (!balance || compareDecimals(balance.amount, opening.amount) === 0) return [];
    const banks = moneyText({ amount: balance.amount, currency: pocket.currency });
    return stale(
      `The opening balance in ${quote(opening.setting)} is not used: by the bank's own figures, ${accountText(books, pocket.account)} held ${banks} as ${formatDay(opening.day)} began.`,
      [pocket.account],
    );
  });
  return [
    ...labels.overrides.stale.map(({ id }) =>
      stale(`The edit ${quote(id)} names a transaction that is no longer in the folder.`),
    ),
    ...books.staleAccountSettings.map((id) =>
      stale(`The accounts entry ${quote(id)} names an account or files that are not in the folder.`),
    ),
    ...lostRules.map(({ id }) => stale(`The rule ${quote(id)} names an account that is not in the folder.`)),
    ...overruled,
  ];
}
