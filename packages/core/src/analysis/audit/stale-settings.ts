import { accountsNamed } from "../../ledger/accounts/named-accounts.js";
import { balanceOn } from "../../ledger/balances/balance-on.js";
import type { Books } from "../../ledger/books.js";
import { accountText, type Finding, moneyText } from "../../ledger/faults/finding.js";
import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { compareDecimals } from "../../values/decimal.js";
import { ALWAYS } from "../../values/spans.js";
import { nextStep } from "../../values/step.js";
import { quote } from "../../values/text.js";

export function staleSettings(books: Pick<Books, "inputs" | "entries" | "accounts" | "labels" | "pockets">): Finding[] {
  const { accounts, inputs, labels } = books;
  const stale = (message: string, concerned: number[] = []): Finding => ({
    kind: "stale_setting",
    severity: "warning",
    message,
    step: nextStep("Put the export back, or replace or remove the setting.", "overview", { list: "settings" }),
    accounts: concerned,
    ...ALWAYS,
  });
  const lostRules = inputs.settings.rules.filter(({ when }) =>
    listOf(when.account).some((name) => accountsNamed(accounts.list, name).length === 0),
  );
  const overruled = books.pockets.flatMap((pocket) => {
    const { opening } = accounts.list[pocket.account];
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
    ...books.accounts.staleSettings.map((id) =>
      stale(`The accounts entry ${quote(id)} names an account or files that are not in the folder.`),
    ),
    ...lostRules.map(({ id }) => stale(`The rule ${quote(id)} names an account that is not in the folder.`)),
    ...overruled,
  ];
}
