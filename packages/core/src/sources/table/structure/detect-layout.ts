import { COLUMN_KEYS, LISTED_KEYS, type ColumnKey, type MappedColumns, type Mapping } from "../../../saved/mapping.js";
import { fold } from "../../../values/text.js";
import { balanceLabelOf, saysNotPosted } from "../../../words/tables/vocabulary.js";
import { holds } from "../../balance-proof.js";
import { areUnbookedRecent, chooseDates, settleDates } from "../dates/dates.js";
import { isDate } from "../dates/parse-date.js";
import { settleYear } from "../dates/settle-year.js";
import { proofOf, sourceOf } from "../money/choose-money.js";
import { findCurrency, holdsCurrencies } from "../money/currency.js";
import { candidatesOf, columnsOf, hasNegatives } from "../money/money-candidates.js";
import { namesItemAmount } from "../../../words/invoice-words.js";
import { amountsOf, type NumberSource } from "../money/money.js";
import { type SettledMoney, settleMoney } from "../money/settle-money.js";
import { settleSign } from "../money/settle-sign.js";
import { statusesThatMove } from "../text/statuses.js";
import { findCardNumber, findTextColumns, type TextColumns } from "../text/text-columns.js";
import { type Column, distinct, has, label, referenceTo } from "./columns.js";
import type { Table } from "./find-table.js";
import type { DateSource, Layout } from "./layout.js";
import { rateColumns, settleRateBase } from "./role.js";
import type { Survey } from "./survey.js";
import { accountInTitles } from "./titles.js";

/** With open questions the layout is provisional. Without one, the file is no table of money, or a question says why. */
export interface Detection {
  readonly layout: Layout | undefined;
  readonly mapping: Mapping;
}

function askForEssentials(date: Column | undefined, hasMoney: boolean, { columns, decisions }: Survey): void {
  const suggestsMoney = columns.some(
    (column) =>
      has(column, "amount", "debit", "credit", "balance") ||
      (!date && column.kind === "number" && column.ideas.size === 0 && hasNegatives(column)),
  );
  const isDescribed =
    date !== undefined &&
    columns.some((column) => has(column, "description", "payee") || (column.name === "" && column.kind === "number"));
  if (!suggestsMoney && !isDescribed && !decisions.instructions.mapping.columns) return;
  const filled = columns.filter(({ kind }) => kind !== "empty");
  const otherwise = "If this is no bank export, give the role ignore.";
  const noDate = `No column holds dates with a day, month and year that can be read. Which is the date? ${otherwise}`;
  const noAmount = `No column holds amounts that can be read. Which is the amount? ${otherwise}`;
  if (!date) decisions.askForColumn("date", noDate, filled);
  if (!hasMoney)
    decisions.askForColumn(
      "amount",
      noAmount,
      filled.filter((column) => column !== date),
    );
}

/** Dated numbers are not always money: a header must say so, or a balance, or else signs and cents beside some text. */
function doubtMoney({ attempt }: SettledMoney, text: TextColumns, { columns, header, decisions }: Survey): void {
  const own = columnsOf(attempt.candidate);
  if (attempt.candidate.isNamed || holds(attempt.proof) || (header.length === 0 && text.description.length > 0)) return;
  const hasCents = own.some(({ filled }) => filled.some((cell) => /[.,]\d\d(?!\d)/.test(cell)));
  const isOtherwiseKnown =
    columns.some((column) => has(column, "currency", "payee", "description", "balance")) ||
    !columns.some((column) => has(column, "date"));
  const isSigned = own.length > 1 || own.some(hasNegatives) || attempt.plan.direction;
  if (hasCents && isOtherwiseKnown && text.description.length > 0 && isSigned) return;
  decisions.askForColumn(
    "amount",
    "The file has dates and numbers, but nothing shows that it is a bank export. Which column is the amount? If none is, give the role ignore.",
    columns.filter(({ kind }) => kind === "number"),
  );
}

function mappedColumns(
  chosen: Partial<Record<ColumnKey, Column | readonly Column[]>>,
  { header, pins }: Survey,
): MappedColumns {
  const mapped: MappedColumns = {};
  for (const key of COLUMN_KEYS) {
    const references = [chosen[key] ?? pins[key] ?? []].flat().map((column) => referenceTo(column, header));
    if (references.length > 0)
      mapped[key] = LISTED_KEYS.includes(key) && references.length > 1 ? references : references[0];
  }
  return mapped;
}

/** Decides what each column is and how it is read. Questions and reasons go to the survey's `decisions`. */
export function detectLayout(source: Table, table: Survey): Detection {
  const { columns, pins, role, known, decisions, statuses } = table;
  const { mapping } = decisions.instructions;
  if (role === "ignore") return { layout: undefined, mapping: { role } };
  const dates = chooseDates(columns, pins);
  const { posted } = dates;
  const date = dates.date ?? columns.find((column) => has(column, "date") && column.filled.every(saysNotPosted));
  const marked = columns.map((column): Column => (column === date ? { ...column, kind: "date" } : column));
  const money = settleMoney(candidatesOf(marked, pins), table);
  const dated = date && settleDates(date, money?.mark === ",", table);
  if (!date || !dated || !money) {
    askForEssentials(date, money !== undefined, table);
    return { layout: undefined, mapping };
  }

  const { candidate, plan, balance, proof } = money.attempt;
  const own = columnsOf(candidate);
  const currency = findCurrency(money.attempt, table);
  const [direction, fee] = [plan.direction, plan.fee].map((part) => part && columns[part.index]);
  const [symbol, quantity] = [pins.symbol?.at(0), pins.quantity?.at(0)];
  const taken = [date, posted, ...own, balance, fee, table.account, ...statuses, symbol, quantity];
  if (direction && !has(direction, "type")) taken.push(direction);
  const free = columns.filter((column) => !taken.includes(column) && !holdsCurrencies(column));
  const text = findTextColumns(free, pins);
  doubtMoney(money, text, table);
  if (pins.date && date.kind === "text" && !date.filled.some((cell) => isDate(cell, true) || saysNotPosted(cell)))
    decisions.askForColumn("date", `${label(date)} holds no dates that can be read. Which column does?`, columns);
  if (mapping.columns?.amount && candidate.amount?.kind === "text" && !has(candidate.amount, "amount"))
    decisions.askForColumn("amount", `${label(candidate.amount)} holds no amounts. Which column does?`, columns);
  const { sign, isCard } = settleSign(money.attempt, { ...text, ...dates }, table);
  const inverted = sign === "inverted";
  const [amountIn, currencyIn] = [known?.moneyIn?.amount, known?.moneyIn?.currency].map((name) =>
    columns.find((column) => name !== undefined && fold(column.name) === fold(name)),
  );
  const moneyIn = amountIn && currencyIn && { ...sourceOf(amountIn, money.mark), currency: currencyIn.index };
  const signed = { ...plan, moneyIn, inverted, plusMeansIn: inverted && !own.some(hasNegatives) };
  const context = { ...table, mark: money.mark };
  const signedProof = inverted && balance ? proofOf(amountsOf(table.rows, signed), balance, context) : proof;
  const titled = role === "bank" ? accountInTitles(source.titles) : undefined;
  const account = table.account ?? (isCard && !titled && !pins.account ? findCardNumber(columns) : undefined);
  const window = settleYear(date, dated.orderIn(date), source, table);
  const sourceOfDates = (column: Column): DateSource => ({
    index: column.index,
    order: dated.orderIn(column),
    parts: column.dateParts,
    window,
  });
  const rates = role === "prices" ? rateColumns(columns) : [];
  const dateSource = (column: Column | undefined): DateSource | undefined => column && sourceOfDates(column);
  const numbersIn = (pin: readonly Column[] = []): NumberSource[] | undefined =>
    pin.length > 0
      ? pin.map((column) => ({ ...sourceOf(column, money.mark), inCents: plan.amount?.inCents ?? false }))
      : undefined;
  const isCurrencyBorrowed = decisions.instructions.borrowed.includes("default_currency");
  const isRuledOut = isCurrencyBorrowed && currency.possible?.includes(mapping.default_currency ?? "") === false;
  const mappedCurrency = isRuledOut ? undefined : mapping.default_currency;
  const knownCurrency = currency.possible?.includes(known?.currency ?? "") === false ? undefined : known?.currency;
  const defaultCurrency = mappedCurrency ?? knownCurrency;

  decisions.evidence["columns.date"] =
    `${label(date)}, by ${pins.date ? "the mapping or the file's role" : has(date, "date") ? "its header and contents" : "its contents"}.`;
  const unnamed = knownCurrency ? "This bank's layout is known." : "The file names none.";
  decisions.evidence.currency = currency.evidence ?? (mappedCurrency ? "Given in the mapping." : unnamed);
  if (known)
    decisions.evidence.layout = `The header is that of ${known.bank}${known.checked ? "" : ", a layout that no real export has confirmed"}.`;
  if (!currency.evidence && isCurrencyBorrowed && !isRuledOut) decisions.unconfirmed.push("default_currency");
  if (role === "prices" && !pins.symbol?.length && rates.length === 0)
    decisions.askForColumn("symbol", "Which column holds the symbol of each price?", columns);

  const layout: Layout = {
    role,
    ...text,
    date: sourceOfDates(date),
    datesCarryDown: source.hasCarriedDates === true && (!balance || holds(signedProof)),
    posted: dateSource(posted),
    pendingUntilPosted:
      posted?.kind === "date" &&
      !pins.symbol &&
      (balance !== undefined || (posted.name !== "" && areUnbookedRecent(date, posted, dated.orderIn(date)))),
    due: dateSource(pins.due?.at(0)),
    money: signed,
    untestedFees: money.untestedFees,
    balance: money.balance,
    balanceNegated: holds(signedProof) ? signedProof.opposite : inverted,
    newestFirst: holds(signedProof) ? signedProof.newestFirst : undefined,
    statuses,
    movingStatuses: statusesThatMove(money.attempt, context),
    pendingFlag: statuses.find(({ name }) => saysNotPosted(name)),
    account,
    statedAccount: account && distinct(account) === 1 ? account.filled[0] : titled,
    currency: currency.column,
    spareCurrency: currency.spare,
    statedCurrency: currency.stated,
    symbol,
    quantity: quantity && sourceOf(quantity, money.mark),
    reference: pins.reference?.at(0),
    note: pins.note?.at(0),
    net: numbersIn(pins.net),
    tax: numbersIn(pins.tax),
    isAmountOfItem: role !== "bank" && namesItemAmount(candidate.amount?.name ?? ""),
    rates: rates.map((column) => sourceOf(column, money.mark)),
    rateBase: rates.length > 0 ? settleRateBase(table) : undefined,
    endBalances: columns.flatMap((column) => {
      const end = column.kind === "empty" && column.name.includes(" ") ? balanceLabelOf(column.name) : undefined;
      return end === "opening" || end === "closing" ? { ...sourceOf(column, money.mark), label: end } : [];
    }),
    isCard,
    defaultCurrency,
    possibleCurrencies: currency.possible,
  };
  const named = { currency: currency.column, counterparty_account: text.counterpartyAccount, status: statuses.at(0) };
  const chosen = { ...text, ...candidate, ...named, date, posted, direction, fee, balance, account };
  const columnsInForce = { ...mappedColumns(chosen, table), ...(mapping.columns?.fee === null && { fee: null }) };
  return {
    layout,
    mapping: {
      columns: columnsInForce,
      date_format: dated.format,
      year: mapping.year,
      decimal_separator: money.mark,
      amounts_in_cents: money.inCents,
      sign,
      default_currency: defaultCurrency,
      role,
    },
  };
}
