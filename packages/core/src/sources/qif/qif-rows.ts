import { abs, type Decimal, negate, ZERO } from "../../values/decimal.js";
import type { Row } from "../rows-builder.js";
import type { RecordPlace } from "../sections/draft.js";
import { joinedText } from "../sections/section.js";
import { type QifRecord, valueOf, valuesOf } from "./qif-records.js";

export type QifRow = Omit<Row, keyof RecordPlace | "date">;

/** The account of a category such as `[Savings]/Class`. */
export function accountIn(category: string): string | undefined {
  return /^\[(.+)\]/.exec(category)?.[1];
}

function transferTo(account: string | undefined): Pick<Row, "type" | "counterpartyAccount" | "statedKind"> {
  return account === undefined ? {} : { type: "Transfer", counterpartyAccount: account, statedKind: "transfer" };
}

export function bankRow(record: QifRecord, amount: Decimal): QifRow {
  const splits = valuesOf(record, "S");
  // Beside splits, L repeats the first of them and says nothing of the rest.
  const categories = [...new Set(splits.length > 0 ? splits : valuesOf(record, "L"))];
  const category = categories.length === 1 ? categories[0] : "";
  const isTransfer = categories.length > 0 && categories.every((each) => accountIn(each));
  return {
    amount,
    description:
      joinedText(valueOf(record, "P"), valueOf(record, "M")) ||
      joinedText(...categories.slice(0, 20), valueOf(record, "N")),
    category: isTransfer ? "" : category.replace(/\/.*/, ""),
    ...transferTo(isTransfer ? accountIn(categories[0]) : undefined),
  };
}

/** Each action's effect on cash and on units. Its amount is printed as a size, and a minus reverses it. */
const ACTIONS: readonly (readonly [action: RegExp, cash: bigint, units: bigint, type: string])[] = [
  [/^(buy|cvrshrt)$/, -1n, 1n, "Buy"],
  [/^(sell|shtsell)$/, 1n, -1n, "Sell"],
  [/^div$/, 1n, 0n, "Dividend"],
  [/^intinc$/, 1n, 0n, "Interest"],
  [/^cg(long|mid|short)$/, 1n, 0n, "Capital gains distribution"],
  [/^(miscinc|rtrncap|cash)$/, 1n, 0n, ""],
  [/^(miscexp|margint)$/, -1n, 0n, "Fee"],
  [/^(xin|contrib)$/, 1n, 0n, "Transfer"],
  [/^(xout|withdrw)$/, -1n, 0n, "Transfer"],
  [/^(reinv\w+|shrsin)$/, 0n, 1n, ""],
  [/^shrsout$/, 0n, -1n, ""],
  [/^(stksplit|reminder|grant|vest|expire|reprice)$/, 0n, 0n, ""],
];

/** Undefined for an unknown action. One that ends in X is paid from or to another account, so it is two rows. */
export function investmentRows(
  record: QifRecord,
  amount: Decimal | undefined,
  quantity: Decimal = ZERO,
): QifRow[] | undefined {
  const name = valueOf(record, "N");
  const found = ACTIONS.find(([action]) => action.test(name.toLowerCase().replace(/x$/, "")));
  if (!found) return undefined;
  const [, cash, units, type] = found;
  if (!amount && cash !== 0n && valueOf(record, "I") !== "") return undefined;
  const symbol = valueOf(record, "Y");
  const account = accountIn(valueOf(record, "L").replace(/^.*\|/, ""));
  const row = {
    amount: { units: (amount?.units ?? 0n) * cash, scale: amount?.scale ?? 0 },
    quantity: { units: abs(quantity.units) * units, scale: quantity.scale },
    symbol,
    type,
    description: joinedText(valueOf(record, "P") || name, symbol, valueOf(record, "M")),
  };
  if (type === "Transfer" || /^cash$/i.test(name)) return [{ ...row, ...transferTo(account) }];
  if (!/x$/i.test(name)) return [row];
  return [row, { amount: negate(row.amount), description: row.description, ...transferTo(account ?? "") }];
}
