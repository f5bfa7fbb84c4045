import { accountsNamed } from "../../ledger/accounts/named-accounts.js";
import { balanceOn } from "../../ledger/balances/balance-on.js";
import type { Books } from "../../ledger/books.js";
import { accountText, type Finding, moneyText } from "../../ledger/faults/finding.js";
import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { compareDecimals } from "../../values/decimal.js";
import { ALWAYS } from "../../values/spans.js";
import { nextStep, type Step } from "../../values/step.js";
import { quote } from "../../values/text.js";
import { openRegister } from "../match/register.js";
import { findRulings } from "../match/saved-decisions.js";

const RESTORE = nextStep("Put the export back, or replace or remove the setting.", "overview", { list: "settings" });

function stale(message: string, accounts: number[] = [], step: Step = RESTORE): Finding {
  return { kind: "stale_setting", severity: "warning", message, step, accounts, ...ALWAYS };
}

export function staleDecisions(books: Books): Finding[] {
  const step = nextStep("Put the export back, or remove the decision and decide again.", "match");
  return [...new Set(books.inputs.decisions.map((decision) => decision.books))]
    .flatMap((side) => findRulings(books, openRegister(books, side)).stale)
    .map(({ decision, why }) => stale(`The decision ${quote(decision.id)} is not applied. ${why}`, [], step));
}

export function staleSettings(books: Pick<Books, "inputs" | "entries" | "accounts" | "labels" | "pockets">): Finding[] {
  const { accounts, inputs, labels } = books;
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
