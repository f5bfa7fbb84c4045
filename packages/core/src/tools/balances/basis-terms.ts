import { accountText } from "../../ledger/faults/finding.js";
import type { Checkpoint, Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import type { Term } from "../../query/explanation.js";
import { formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { subtract, ZERO } from "../../values/decimal.js";
import { quote } from "../../values/text.js";

/** The opening balance and each break among these checkpoints. With the rows, they add up to the balance. */
export function basisTerms(
  books: Pick<Books, "accounts">,
  { account, currency }: Pocket,
  checkpoints: readonly Checkpoint[],
): Term[] {
  const name = accountText(books, account);
  return checkpoints.flatMap(({ day, offset, basis }, place): Term[] => {
    const amount = subtract(offset, place === 0 ? ZERO : checkpoints[place - 1].offset);
    if (place > 0 && amount.units === 0n) return [];
    const from =
      basis.by === "opening_balance" ? `the setting ${quote(basis.setting)}` : "the balance that the bank prints";
    const what =
      place === 0
        ? `${name} before its first row, from ${from}`
        : `A change in ${name} by ${formatDay(day)} that no row explains, from ${from}`;
    const where = basis.by === "opening_balance" ? {} : { file: basis.file, line: basis.line };
    return [{ what, amount: formatMoney(amount, currency), currency, ...where }];
  });
}
