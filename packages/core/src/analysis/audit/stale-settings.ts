import { accountsNamed } from "../../ledger/accounts/named-accounts.js";
import { balanceOn } from "../../ledger/balances/balance-on.js";
import type { Books } from "../../ledger/books.js";
import { accountText, type Finding, moneyText } from "../../ledger/faults/finding.js";
import { staleSetting } from "../../ledger/faults/lost-work.js";
import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { compareDecimals } from "../../values/decimal.js";
import { nextStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import { openRegister } from "../match/register.js";
import { findRulings } from "../match/saved-decisions.js";

export function staleDecisions(books: Books): Finding[] {
  const step = nextStep("Put the export back, or remove the decision and decide again.", "match");
  return [...new Set(books.inputs.decisions.map((decision) => decision.books))]
    .flatMap((side) => findRulings(books, openRegister(books, side)).stale)
    .map(({ decision, why }) => staleSetting(`The decision ${quote(decision.id)} is not applied. ${why}`, [], step));
}

export function staleSettings(books: Pick<Books, "inputs" | "entries" | "accounts" | "pockets">): Finding[] {
  const { accounts, inputs } = books;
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
    return staleSetting(
      `The opening balance in ${quote(opening.setting)} is not used: by the bank's own figures, ${accountText(books, pocket.account)} held ${banks} as ${formatDay(opening.day)} began.`,
      [pocket.account],
    );
  });
  return [
    ...books.accounts.staleSettings.map((id) =>
      staleSetting(`The accounts entry ${quote(id)} names an account or files that are not in the folder.`),
    ),
    ...lostRules.map(({ id }) => staleSetting(`The rule ${quote(id)} names an account that is not in the folder.`)),
    ...overruled,
  ];
}
