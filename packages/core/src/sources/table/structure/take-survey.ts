import { mergeMappings } from "../../../saved/mapping.js";
import { WHOLE_UNIT_CURRENCIES } from "../../../words/tables/currency-signs.js";
import { balanceLabelOf, mayNamePayment } from "../../../words/tables/vocabulary.js";
import { shareOf } from "../csv/sample.js";
import { currenciesIn, currencyNamed } from "../money/currency-names.js";
import { currenciesOfScript, holdsCurrencies } from "../money/currency.js";
import { parseAnyAmount } from "../money/parse-amount.js";
import { findStatuses, keysOf } from "../text/statuses.js";
import { findAccount } from "../text/text-columns.js";
import type { KnownLayout } from "./banks.js";
import { filledIn, findPins, has, profile } from "./columns.js";
import type { Decisions } from "./decisions.js";
import type { Table } from "./find-table.js";
import { findRole, pinsForRole } from "./role.js";
import type { Survey } from "./survey.js";

export function survey(fileName: string, table: Table, known: KnownLayout | undefined, decisions: Decisions): Survey {
  const { mapping } = decisions.instructions;
  const labelled = new Set(
    table.rows.filter((cells) => cells.some((cell) => balanceLabelOf(cell) !== undefined && !mayNamePayment(cell))),
  );
  // A label in every row, such as the account type "Balance", marks none of them.
  const setAside = labelled.size === table.rows.length && labelled.size > 2 ? [] : [...labelled];
  const rows = labelled.size === table.rows.length ? table.rows : table.rows.filter((cells) => !labelled.has(cells));
  const columns = profile(table, rows);
  const role = decisions.settle("role", findRole(columns), mapping.role);
  const mapped = mergeMappings({ columns: known?.columns }, mapping).columns ?? {};
  const pins = pinsForRole(role, columns, findPins(mapped, columns, decisions));
  const titles = table.titles
    .slice(0, 60)
    .flatMap(({ cells }) => cells.slice(0, 30))
    .filter((cell) => cell !== "" && !/^sep=/i.test(cell));
  const account = findAccount(columns, pins);
  const statuses = findStatuses(columns, pins);
  const codes = columns.filter((column) => holdsCurrencies(column) && !has(column, "foreign"));
  const keyed = [account, codes.at(0)].filter((column) => column !== undefined);
  const units = columns
    .filter(({ kind }) => kind === "number")
    .flatMap(({ filled }) => parseAnyAmount(filled[0])?.unit ?? []);
  const named = [...new Set(filledIn(codes)), ...units].flatMap((sign) => currencyNamed(sign) ?? []);
  const inWords = [...table.header, ...titles].flatMap(currenciesIn);
  const script = currenciesOfScript(table.header.join(" ") || titles.join(" "));
  const currencies = [
    ...new Set([...named, ...inWords, ...(mapping.default_currency ? [mapping.default_currency] : [])]),
  ];
  return {
    fileName,
    header: table.header,
    rows,
    columns,
    role,
    pins,
    titles,
    surroundings: [...titles, ...[...setAside.slice(0, 20), ...table.others.slice(-20)].flat()],
    account,
    statuses,
    keyed,
    keys: keysOf(rows, keyed, statuses),
    currencies,
    isContinental: columns.some((column) => has(column, "continental")),
    isWholeUnit:
      (named.length === 0 && /JPY|KRW/.test(script?.join() ?? "")) ||
      shareOf(currencies, (code) => WHOLE_UNIT_CURRENCIES.includes(code)) === 1,
    known,
    decisions,
  };
}
