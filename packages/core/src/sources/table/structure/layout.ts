import type { DateOrder } from "../../../saved/mapping.js";
import type { Role } from "../../reading.js";
import type { DateParts } from "../dates/date-parts.js";
import type { Window } from "../dates/years.js";
import type { MoneyPlan, NumberSource } from "../money/money.js";
import type { TextColumns } from "../text/text-columns.js";
import type { Column } from "./columns.js";

export interface DateSource {
  readonly index: number;
  readonly order: DateOrder;
  /** Where the date is spread over several columns. */
  readonly parts?: DateParts;
  /** Where it prints no year. */
  readonly window?: Window;
}

/** All that converting needs to know of a table. */
export interface Layout extends TextColumns {
  readonly role: Role;
  readonly date: DateSource;
  /** Only each day's first row prints its date. */
  readonly datesCarryDown: boolean;
  readonly posted: DateSource | undefined;
  /** Whether a row without a booking day is still pending. */
  readonly pendingUntilPosted: boolean;
  readonly due: DateSource | undefined;
  readonly money: MoneyPlan;
  readonly untestedFees: readonly Column[];
  readonly balance: NumberSource | undefined;
  /** The file prints a debt as positive. */
  readonly balanceNegated: boolean;
  /** As the running balance shows; undefined where it does not. */
  readonly newestFirst: boolean | undefined;
  readonly statuses: readonly Column[];
  /** Statuses that sound pending, but whose rows the running balance counts. */
  readonly movingStatuses: readonly string[];
  /** A column such as "Pending" that holds yes or no. */
  readonly pendingFlag: Column | undefined;
  readonly account: Column | undefined;
  /** For rows whose own cell names none. */
  readonly statedAccount: string | undefined;
  readonly currency: Column | undefined;
  /** Where money out and money in have a currency column each. */
  readonly spareCurrency: Column | undefined;
  readonly statedCurrency: string | undefined;
  readonly symbol: Column | undefined;
  readonly quantity: NumberSource | undefined;
  /** Added up, where a list has a column for each rate of tax. */
  readonly net: readonly NumberSource[] | undefined;
  readonly tax: readonly NumberSource[] | undefined;
  readonly isAmountOfItem: boolean;
  readonly reference: Column | undefined;
  readonly note: Column | undefined;
  /** In a table of rates, the column of each currency. */
  readonly rates: readonly NumberSource[];
  /** The currency of which they price one unit. */
  readonly rateBase: string | undefined;
  /** Columns such as "Beginning Balance", which a wallet fills on a line of its own. */
  readonly endBalances: readonly (NumberSource & { readonly label: "opening" | "closing" })[];
  readonly isCard: boolean;
  readonly defaultCurrency: string | undefined;
  readonly possibleCurrencies: readonly string[] | null;
}
