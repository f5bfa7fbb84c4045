import { CURRENCY_CODES } from "../../../values/currencies.js";
import type { Role } from "../../reading.js";
import { best, countOf } from "../csv/sample.js";
import { holdsTax, taxPins } from "../money/tax-columns.js";
import { isFee } from "../money/money-candidates.js";
import { type Column, fillOf, has, label, pinnedOr, type Pins } from "./columns.js";
import { type Inference, inferred, undecided } from "./decisions.js";
import type { Survey } from "./survey.js";

/** The columns of a table of rates, in which each is a currency: the European Central Bank's has one for each. */
export function rateColumns(columns: readonly Column[]): Column[] {
  const named = columns.slice(1).filter(({ name }) => name !== "");
  const isRate = ({ name, filled }: Column): boolean =>
    CURRENCY_CODES.has(name.toUpperCase()) && !filled.some((cell) => cell[0] === "-");
  return named.length > 1 && has(columns[0], "date") && named.every(isRate) ? named : [];
}

/** The currency of which a table of rates prices one unit. Only the European Central Bank's is known by its header. */
export function settleRateBase({ header, fileName, decisions }: Survey): string | undefined {
  const { mapping, borrowed } = decisions.instructions;
  const isCentralBanks =
    !header.includes("EUR") && (/^Date,USD,JPY,(?:BGN|CYP|CZK),/.test(header.join()) || /eurofxref/i.test(fileName));
  const base = isCentralBanks ? "EUR" : borrowed.includes("default_currency") ? undefined : mapping.default_currency;
  const question =
    "This table of rates does not say what they are rates of. For one unit of which currency does each cell give so much of its column's? If they run the other way, write them as date, symbol, price, currency.";
  const offered = ["EUR", "USD", "GBP"].filter((code) => !header.includes(code));
  if (!base)
    decisions.ask(
      "default_currency",
      question,
      offered.map((value) => ({ value, reading: `rates for 1 ${value}` })),
    );
  return base;
}

function invoiceNumber(columns: readonly Column[]): Column | undefined {
  return columns.find(
    (column) =>
      has(column, "invoice") &&
      column.kind !== "date" &&
      fillOf(column) >= 0.8 &&
      !has(column, "amount", "date", "status", "currency", "type", "customer", "account", "description"),
  );
}

function partyOf(columns: readonly Column[], idea: "customer" | "supplier"): Column | undefined {
  const named = columns
    .filter((column) => has(column, idea) && !has(column, "account", "reference", "amount"))
    .filter((column) => fillOf(column) >= 0.5 && column.kind !== "date");
  return best(
    named,
    (column) => (column.kind === "text" ? 1 : 0) + (has(column, "payee") ? 0.5 : 0) - (has(column, "code") ? 2 : 0),
  );
}

const READINGS: Partial<Record<Role, string>> = {
  receivables: "money owed by customers; not counted, but matched to the bank",
  payables: "money owed to suppliers; not counted, but matched to the bank",
};

export function findRole(columns: readonly Column[]): Inference<Role> {
  const some = (...ideas: Parameters<typeof has>[1][]): boolean => columns.some((column) => has(column, ...ideas));
  if (rateColumns(columns).length > 0) return inferred("likely", "prices", "Each column is a currency's rate.");
  if (some("symbol") && some("price") && !some("amount", "quantity", "debit", "credit"))
    return inferred("likely", "prices", "It has symbols and prices, and no amounts.");

  const [customer, supplier] = [partyOf(columns, "customer"), partyOf(columns, "supplier")];
  const invoice = invoiceNumber(columns);
  const hasDue = columns.some((column) => has(column, "due") && column.kind === "date");
  const hasInvoiceDate = columns.some((column) => has(column, "invoice") && column.kind === "date");
  const isBankLike =
    columns.some((column) => isFee(column) || (has(column, "booked", "valueDate") && column.kind === "date")) ||
    (some("debit") && some("credit") && !invoice) ||
    (some("balance") && !hasDue && !hasInvoiceDate);
  const signs = countOf([invoice ?? hasInvoiceDate, hasDue, customer ?? supplier], Boolean);
  const isAllPositive = !columns.some(
    (column) => has(column, "amount") && column.filled.some((cell) => cell.startsWith("-")),
  );
  const isBooks =
    signs === 3 ||
    (!isBankLike &&
      (signs === 2 || (isAllPositive && (invoice ?? customer) !== undefined && !has(customer ?? columns[0], "code"))));
  if (!isBooks) return inferred("weak", "bank", "It has dates and amounts, and is no list of invoices or prices.");
  if (customer && !supplier)
    return inferred("likely", "receivables", `It lists invoices, with ${label(customer)} as the other party.`);
  if (supplier && !customer)
    return inferred("likely", "payables", `It lists bills, with ${label(supplier)} as the other party.`);
  const question = "This looks like a list of invoices. Were they sent to customers, or received from suppliers?";
  return undecided(
    question,
    ["receivables", "payables", "bank"],
    (role) => READINGS[role] ?? "transactions, counted in every figure",
  );
}

/** The columns that the role itself settles, under those that the mapping names. */
export function pinsForRole(role: Role, columns: readonly Column[], pins: Pins): Pins {
  const pin = (column: Column | undefined): Column[] => (column ? [column] : []);
  const numbers = columns.filter((column) => column.kind === "number" || column.cells.length === 0);
  const symbol = columns.find((column) => has(column, "symbol") && column.kind !== "date");
  if (role === "bank") {
    const quantity = columns.find(
      (column) => has(column, "quantity") && !has(column, "price") && column.kind !== "text",
    );
    return symbol && quantity ? { symbol: [symbol], quantity: [quantity], ...pins } : pins;
  }
  const unused = { direction: [], fee: [], balance: [], posted: [], account: [], status: [] };
  if (role === "prices") {
    const price = rateColumns(columns).at(0) ?? numbers.find((column) => has(column, "price")) ?? numbers.at(0);
    const named = symbol ?? columns.find((column) => column.kind === "text" && !has(column, "currency"));
    return { ...unused, symbol: pin(named), ...(price && { amount: [price] }), ...pins };
  }
  const totals = numbers.filter((column) => has(column, "amount") && !has(column, "code", "fee") && !holdsTax(column));
  const amount = best(
    totals,
    (column) =>
      (has(column, "gross") ? 3 : 0) -
      (has(column, "net") ? 2 : 0) -
      (has(column, "otherNumber") && !/in[ck]l|ttc|con iva/i.test(column.name) ? 5 : 0) -
      (has(column, "due", "balance") || /paid|open|outstanding|offen|bezahlt/i.test(column.name) ? 4 : 0),
  );
  const named = partyOf(columns, role === "payables" ? "supplier" : "customer");
  // A bank's line gives the party's name, and seldom its number.
  const addressee = columns.find(
    (column) => column.kind === "text" && has(column, "recipient") && fillOf(column) >= 0.5,
  );
  const party =
    (named && has(named, "code") ? (addressee ?? named) : named) ??
    columns.find(
      (column) => has(column, "payee", "customer", "supplier") || /contact|party|company|firma/i.test(column.name),
    );
  const reference = pinnedOr(
    pins.reference,
    () =>
      invoiceNumber(columns) ??
      columns.find((column) => has(column, "reference", "id") && column.kind !== "empty") ??
      columns.find((column) => has(column, "code") && !has(column, "customer", "supplier")),
  );
  const date = best(
    columns.filter((column) => column.kind === "date" && !has(column, "due")),
    (column) => (has(column, "invoice") ? 1 : 0) - (/paid|payment|zahl/i.test(column.name) ? 2 : 0),
  );
  const due = columns.find((column) => has(column, "due") && !has(column, "amount") && /date|empty/.test(column.kind));
  const unknown = columns.find((column) => column.kind === "text" && column !== reference && column.ideas.size === 0);
  return {
    ...unused,
    ...(amount && !pins.debit && !pins.credit && { amount: [amount] }),
    ...taxPins(
      numbers,
      pinnedOr(pins.amount, () => amount),
    ),
    ...(date && { date: [date] }),
    payee: pin(party ?? unknown),
    reference: pin(reference),
    due: pin(due),
    note: pin(columns.find((column) => has(column, "note")) ?? columns.find((column) => has(column, "description"))),
    ...pins,
  };
}
