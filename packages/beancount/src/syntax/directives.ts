import { BOOKING_METHODS, type BookingMethod, type Custom, NO_TAGS, type Tagged } from "../entries.js";
import type { Day } from "../values/day.js";
import { Amount } from "../values/position.js";
import { excerpt } from "../values/text.js";
import type { Draft } from "./drafts.js";
import { bookingMethod } from "./options.js";
import { optionalFlag } from "./posting.js";
import type { Reader } from "./reader.js";
import { Marks, readTransaction } from "./transaction.js";

const KEYWORDS = "txn open close commodity balance pad price note document event query custom".split(" ");

function currencyList(reader: Reader): string[] {
  const first = reader.optionalCurrency();
  const currencies = first ? [first] : [];
  while (reader.skip(",")) currencies.push(reader.currency());
  return currencies;
}

function optionalBooking(reader: Reader): BookingMethod | null {
  if (!reader.is("string")) return null;
  const { line } = reader;
  const name = reader.quotedText();
  const method = bookingMethod(name);
  if (!method) reader.report(`Invalid booking method: ${excerpt(name)}. There are ${BOOKING_METHODS.join(", ")}`, line);
  return method ?? null;
}

function tagsAndLinks(reader: Reader): Tagged {
  const { tags, links } = new Marks(reader);
  return { tags: tags ?? NO_TAGS, links: links ?? NO_TAGS };
}

function customValues(reader: Reader): Custom["values"] {
  const values: Custom["values"][number][] = [];
  while (!reader.isAtEnd()) {
    const value = reader.is("account") ? { account: reader.account() } : reader.optionalLiteral();
    values.push(value ?? reader.unexpected("a string, date, number, amount, account, TRUE or FALSE"));
  }
  return values;
}

/** Reads an entry from after its date. */
export function readDirective(reader: Reader, line: number, date: Day): Draft {
  const flag = optionalFlag(reader);
  if (flag) return readTransaction(reader, line, date, flag);
  const { file, text: type } = reader;
  if (!reader.is("word") || !KEYWORDS.includes(type)) reader.unexpected(`a flag or one of ${KEYWORDS.join(", ")}`);
  reader.advance();
  switch (type) {
    case "open": {
      const [account, currencies, booking] = [reader.account(), currencyList(reader), optionalBooking(reader)];
      return { type, file, line, date, account, currencies, booking, meta: reader.metadata() };
    }
    case "close":
      return { type, file, line, date, account: reader.account(), meta: reader.metadata() };
    case "commodity":
      return { type, file, line, date, currency: reader.currency(), meta: reader.metadata() };
    case "balance": {
      const [account, number] = [reader.account(), reader.arithmetic()];
      const tolerance = reader.skip("~") ? reader.arithmetic() : null;
      const amount = new Amount(number, reader.currency());
      return { type, file, line, date, account, amount, tolerance, meta: reader.metadata() };
    }
    case "pad":
      return { type, file, line, date, account: reader.account(), source: reader.account(), meta: reader.metadata() };
    case "price": {
      const [currency, amount] = [reader.currency(), new Amount(reader.arithmetic(), reader.currency())];
      return { type, file, line, date, currency, amount, meta: reader.metadata() };
    }
    case "note": {
      const [account, comment] = [reader.account(), reader.quotedText()];
      return { type, file, line, date, account, comment, ...tagsAndLinks(reader), meta: reader.metadata() };
    }
    case "document": {
      const [account, path] = [reader.account(), reader.quotedText()];
      return { type, file, line, date, account, path, ...tagsAndLinks(reader), meta: reader.metadata() };
    }
    case "event": {
      const [name, description] = [reader.quotedText(), reader.quotedText()];
      return { type, file, line, date, name, description, meta: reader.metadata() };
    }
    case "query":
      return { type, file, line, date, name: reader.quotedText(), query: reader.quotedText(), meta: reader.metadata() };
    case "custom":
      return {
        type,
        file,
        line,
        date,
        name: reader.quotedText(),
        values: customValues(reader),
        meta: reader.metadata(),
      };
    default:
      return readTransaction(reader, line, date, "*");
  }
}
