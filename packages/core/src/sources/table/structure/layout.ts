import type { DateOrder } from "../../../saved/mapping.js";
import type { Role } from "../../reading.js";
import type { MoneyPlan, NumberSource } from "../money/money.js";

export interface DateSource {
  readonly index: number;
  readonly order: DateOrder;
}

/** All that converting needs to know of a table. A number is a column's index. */
export interface Layout {
  readonly role: Role;
  readonly date: DateSource;
  readonly posted: DateSource | undefined;
  /** Whether a row without a booking day is still pending. */
  readonly pendingUntilPosted: boolean;
  readonly due: DateSource | undefined;
  readonly money: MoneyPlan;
  readonly untestedFees: readonly number[];
  readonly balance: NumberSource | undefined;
  /** The file prints a debt as positive. */
  readonly balanceNegated: boolean;
  /** As the running balance shows; undefined where it does not. */
  readonly newestFirst: boolean | undefined;
  readonly statuses: readonly number[];
  /** Statuses that sound pending, but whose rows the running balance counts. */
  readonly movingStatuses: readonly string[];
  /** A column such as "Pending" that holds yes or no. */
  readonly pendingFlag: number | undefined;
  readonly description: readonly number[];
  readonly spare: readonly number[];
  readonly payee: number | undefined;
  readonly payer: number | undefined;
  readonly category: number | undefined;
  readonly type: number | undefined;
  readonly account: number | undefined;
  /** For rows whose own cell names none. */
  readonly statedAccount: string | undefined;
  readonly currency: number | undefined;
  /** Where money out and money in have a currency column each. */
  readonly spareCurrency: number | undefined;
  readonly statedCurrency: string | undefined;
  readonly counterpartyAccount: number | undefined;
  readonly id: number | undefined;
  readonly symbol: number | undefined;
  readonly quantity: NumberSource | undefined;
  readonly reference: number | undefined;
  readonly note: number | undefined;
  /** In a table of rates, the column of each currency. */
  readonly rates: readonly NumberSource[];
  readonly isCard: boolean;
  readonly defaultCurrency: string | undefined;
  readonly possibleCurrencies: readonly string[] | null;
}
