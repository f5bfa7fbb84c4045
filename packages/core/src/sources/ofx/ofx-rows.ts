import { checkedDay, type Day } from "../../values/calendar.js";
import { abs, add, compareDecimals, type Decimal, negate, subtract, ZERO } from "../../values/decimal.js";
import { smallInteger } from "../../values/small-integer.js";
import type { Row } from "../rows-builder.js";
import type { RecordPlace } from "../sections/draft.js";
import { joinedText } from "../sections/section.js";
import { CASH_RECORDS, type OfxRecord } from "./ofx-records.js";

/** What reading a record takes from the rest of its file. */
export interface OfxContext {
  readonly numberOf: (text: string | undefined) => Decimal | undefined;
  readonly dayOf: (text: string | undefined) => Day | undefined;
  /** By their unique id. */
  readonly securities: ReadonlyMap<string, OfxRecord>;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  XFER: "Transfer",
  INT: "Interest",
  DIV: "Dividend",
  SRVCHG: "Fee",
  DEP: "Deposit",
  DIRECTDEP: "Direct deposit",
  DIRECTDEBIT: "Direct debit",
  REPEATPMT: "Standing order",
  CGLONG: "Capital gains distribution",
  CGSHORT: "Capital gains distribution",
  INVEXPENSE: "Fee",
  MARGININTEREST: "Margin interest",
  RETOFCAP: "Return of capital",
};

function wordFor(code: string): string {
  return TYPE_WORDS[code.toUpperCase()] ?? code.slice(0, 1).toUpperCase() + code.slice(1).toLowerCase();
}

/** The day as written, whatever time and zone follow it. */
export function ofxDay(text: string | undefined): Day | undefined {
  const parts = /^((?:19|20)\d\d)[-/]?(\d\d)[-/]?(\d\d)/.exec(text ?? "");
  return parts ? checkedDay(smallInteger(parts[1]), smallInteger(parts[2]), smallInteger(parts[3])) : undefined;
}

/** The row, or the name of the element that cannot be read. */
export function ofxRow(record: OfxRecord, place: RecordPlace, context: OfxContext): Row | string {
  const { name, fields } = record;
  const isCash = CASH_RECORDS.includes(name);
  const dateField = name === "STMTTRNP" ? "DTTRAN" : isCash ? "DTPOSTED" : "DTTRADE";
  const date = context.dayOf(fields.get(dateField) ?? fields.get("DTUSER"));
  if (date === undefined) return dateField;
  const moved = isCash ? cashOf(record, context) : investmentOf(record, context);
  if (typeof moved === "string") return moved;
  const id = fields.get("FITID") ?? "";
  return {
    ...place,
    ...moved,
    date,
    // Some banks count each download's rows from 1.
    id: /^0*\d{0,4}$/.test(id) ? "" : id,
    // With ORIGCURRENCY instead, the amount is already converted.
    currency: fields.get("CURRENCY.CURSYM")?.toUpperCase(),
    isNotPosted: name === "STMTTRNP" || fields.get("TRNTYPE") === "HOLD" || fields.get("CORRECTACTION") === "DELETE",
  };
}

type Moved = Omit<Row, keyof RecordPlace | "date">;

function cashOf({ fields }: OfxRecord, { numberOf }: OfxContext): Moved | string {
  const amount = numberOf(fields.get("TRNAMT"));
  if (!amount) return "TRNAMT";
  const type = wordFor(fields.get("TRNTYPE") ?? "");
  const cheque = fields.get("CHECKNUM") ?? "";
  return {
    amount,
    type,
    description: joinedText(fields.get("NAME"), fields.get("EXTDNAME"), fields.get("MEMO")) || joinedText(type, cheque),
    counterpartyAccount: fields.get("BANKACCTTO.ACCTID") ?? fields.get("CCACCTTO.ACCTID"),
    merchantCode: fields.get("SIC"),
  };
}

const sizeOf = ({ units, scale }: Decimal): Decimal => ({ units: abs(units), scale });

/** Brokers differ in how they sign a total, so the kind of record gives its direction. */
function investmentOf({ name, fields }: OfxRecord, { numberOf, securities }: OfxContext): Moved | string {
  const id = fields.get("UNIQUEID") ?? "";
  const security = securities.get(id)?.fields;
  const [total, units] = [numberOf(fields.get("TOTAL")), numberOf(fields.get("UNITS")) ?? ZERO];
  const action = /^(BUY|SELL)/.exec(name)?.[1] ?? (name === "INCOME" ? (fields.get("INCOMETYPE") ?? name) : name);
  const symbol = security?.get("TICKER") ?? id;
  const description = joinedText(fields.get("MEMO") ?? wordFor(action), security?.get("SECNAME") ?? symbol);
  const row = (amount: Decimal, quantity: Decimal): Moved => ({
    amount,
    quantity,
    symbol,
    description,
    type: wordFor(action),
  });
  if (name === "REINVEST") return row(ZERO, units);
  if (name === "TRANSFER") return row(ZERO, fields.get("TFERACTION") === "OUT" ? negate(sizeOf(units)) : units);
  if (name === "SPLIT")
    return row(ZERO, subtract(numberOf(fields.get("NEWUNITS")) ?? ZERO, numberOf(fields.get("OLDUNITS")) ?? ZERO));
  if (name === "CLOSUREOPT") return row(ZERO, units);
  if (name.startsWith("JRNL")) return row(ZERO, ZERO);
  if (!total) return "TOTAL";
  if (action === "BUY") return row(negate(sizeOf(total)), sizeOf(units));
  if (action !== "SELL") return row(name === "INVEXPENSE" ? negate(sizeOf(total)) : total, ZERO);
  // A sale costs money only where its charges are more than it fetched.
  const charges = ["COMMISSION", "FEES"].map((field) => sizeOf(numberOf(fields.get(field)) ?? ZERO)).reduce(add);
  return row(compareDecimals(sizeOf(total), charges) <= 0 ? total : sizeOf(total), negate(sizeOf(units)));
}
