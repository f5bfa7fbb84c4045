import { type DateOrder, mergeMappings, orderOf } from "../../../saved/mapping.js";
import type { Role } from "../../reading.js";
import { type DateContext, findDateFormat } from "../dates/dates.js";
import { currenciesIn, currencyNamed } from "../money/currency-names.js";
import { currenciesOfScript, holdsCurrencies } from "../money/currency.js";
import { parseAnyAmount } from "../money/parse-amount.js";
import { findStatuses, keysOf } from "../text/statuses.js";
import { findAccount } from "../text/text-columns.js";
import type { KnownLayout } from "./banks.js";
import { type Column, findPins, has, type Pins, profile } from "./columns.js";
import type { Decisions } from "./decisions.js";
import type { Table } from "./find-table.js";
import { findRole, pinsForRole } from "./role.js";
import { balanceLabelOf, mayNamePayment } from "../../../words/tables/vocabulary.js";

/** What can be said of a table before its dates and amounts are decided. */
export interface Survey {
  readonly header: readonly string[];
  readonly rows: readonly string[][];
  readonly columns: readonly Column[];
  readonly role: Role;
  readonly pins: Pins;
  readonly titles: readonly string[];
  /** The cells of titles, footers and balance rows. */
  readonly surroundings: readonly string[];
  readonly account: Column | undefined;
  readonly statuses: readonly Column[];
  /** The columns that part the rows into running balances. */
  readonly keyed: readonly Column[];
  readonly keys: readonly (string | null)[];
  /** Every currency that the file or its mapping names. */
  readonly currencies: readonly string[];
  readonly isContinental: boolean;
  readonly isWholeUnit: boolean;
  readonly arePrices: boolean;
  readonly known: KnownLayout | undefined;
  readonly decisions: Decisions;
}

export function survey(table: Table, known: KnownLayout | undefined, decisions: Decisions): Survey {
  const { mapping } = decisions.instructions;
  const labelled = new Set(
    table.rows.filter((cells) => cells.some((cell) => balanceLabelOf(cell) !== undefined && !mayNamePayment(cell))),
  );
  // A label in every row, such as the account type "Balance", marks none of them.
  const setAside = labelled.size === table.rows.length && labelled.size > 2 ? new Set<string[]>() : labelled;
  const rows = setAside.size === table.rows.length ? table.rows : table.rows.filter((cells) => !setAside.has(cells));
  const columns = profile(table, rows);
  const role = decisions.settle("role", findRole(columns), mapping.role);
  const pins = pinsForRole(
    role,
    columns,
    findPins(mergeMappings({ columns: known?.columns }, mapping).columns ?? {}, columns, decisions),
  );
  const titles = table.titles
    .slice(0, 60)
    .flatMap(({ cells }) => cells.slice(0, 30))
    .filter((cell) => cell !== "" && !/^sep=/i.test(cell));
  const account = findAccount(columns, pins);
  const statuses = findStatuses(columns, pins);
  const codes = columns.filter(holdsCurrencies);
  const keyed = [account, codes.find((column) => !has(column, "foreign"))].filter((column) => column !== undefined);
  const units = columns
    .filter(({ kind }) => kind === "number")
    .flatMap(({ filled }) => parseAnyAmount(filled[0])?.unit ?? []);
  const named = [
    ...codes.filter((column) => !has(column, "foreign")).flatMap(({ filled }) => [...new Set(filled)]),
    ...units,
  ].flatMap((sign) => currencyNamed(sign) ?? []);
  const inWords = [...table.header, ...titles].flatMap(currenciesIn);
  const script = currenciesOfScript(table.header.join(" ") || titles.join(" "));
  return {
    header: table.header,
    rows,
    columns,
    role,
    pins,
    titles,
    surroundings: [...titles, ...[...[...setAside].slice(0, 20), ...table.others.slice(-20)].flat()],
    account,
    statuses,
    keyed,
    keys: keysOf(rows, keyed, statuses),
    currencies: [...new Set([...named, ...inWords, ...(mapping.default_currency ? [mapping.default_currency] : [])])],
    isContinental: columns.some((column) => has(column, "continental")),
    isWholeUnit: script !== undefined && /JPY|KRW/.test(script.join()) && named.length === 0,
    arePrices: role === "prices",
    known,
    decisions,
  };
}

/** The order of the main date column, which is the mapping's business, and a way to find any other column's. */
export function settleDates(
  date: Column,
  hasDecimalComma: boolean,
  table: Survey,
): { format: string; orderIn: (column: Column) => DateOrder } {
  const { columns, decisions } = table;
  const context = (column: Column): DateContext => ({
    companions: columns.filter((other) => other.kind === "date" && other !== column),
    surroundings: table.surroundings,
    isContinental:
      table.isContinental ||
      hasDecimalComma ||
      columns.some(({ filled }) => /^[A-Z]{2}\d\d[A-Z\d ]{11,30}$/.test(filled.at(0) ?? "")),
    isYearFirst: columns.some((other) => has(other, "yearFirst")),
    known: table.known?.dates,
  });
  const { mapping, lessons } = decisions.instructions;
  const format = decisions.settle(
    "date_format",
    findDateFormat(date, context(date)),
    mapping.date_format,
    lessons.date_format,
  );
  const main = orderOf(format) ?? "DMY";
  const orderIn = (column: Column): DateOrder => {
    if (column === date) return main;
    const own = findDateFormat(column, context(column));
    return (
      (own.status === "proved" || (own.status === "likely" && main === "YMD") ? orderOf(own.value) : undefined) ?? main
    );
  };
  return { format, orderIn };
}
