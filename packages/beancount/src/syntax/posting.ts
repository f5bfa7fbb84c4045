import type { Day } from "../values/day.js";
import { type Decimal, ZERO } from "../values/decimal.js";
import type { AmountDraft, CostDraft, PostingDraft } from "./drafts.js";
import type { Reader } from "./reader.js";

export function optionalFlag(reader: Reader): string | null {
  const { token, text } = reader;
  const isSign = token === "*" || token === "!" || token === "&" || token === "?" || token === "%" || token === "#";
  if (!isSign && token !== "capital") return null;
  reader.advance();
  return isSign ? token : text;
}

type CostAmount = Pick<CostDraft, "each" | "total" | "currency">;

function costAmount(reader: Reader, isTotal: boolean): CostAmount {
  const first = reader.optionalNumber();
  if (reader.skip("#")) {
    if (isTotal) reader.report("A cost in double braces is a total, and has no part for each unit");
    return { each: isTotal ? ZERO : first, total: reader.optionalNumber(), currency: reader.currency() };
  }
  const currency = reader.optionalCurrency();
  if (!first && !currency) reader.unexpected("a cost, a date or a label");
  return isTotal ? { each: ZERO, total: first, currency } : { each: first, total: null, currency };
}

function optionalCost(reader: Reader): CostDraft | null {
  const isTotal = reader.skip("{{");
  if (!isTotal && !reader.skip("{")) return null;
  const closing = isTotal ? "}}" : "}";
  let amount: CostAmount | null = null;
  let date: Day | null = null;
  let label: string | null = null;
  for (let hasMore = !reader.is(closing); hasMore; hasMore = reader.skip(",")) {
    const { date: day, text } = reader;
    if (reader.skip("*")) reader.report("Cost merging is not supported yet");
    else if (reader.skip("date")) {
      if (date) reader.report("Duplicate date in a cost");
      date ??= day;
    } else if (reader.skip("string")) {
      if (label !== null) reader.report("Duplicate label in a cost");
      label ??= text;
    } else {
      const another = costAmount(reader, isTotal);
      if (amount) reader.report("Duplicate amount in a cost");
      amount ??= another;
    }
  }
  reader.take(closing, `',' or '${closing}'`);
  return { each: amount?.each, total: amount ? amount.total : null, currency: amount?.currency, date, label };
}

function optionalPrice(reader: Reader, units: Decimal | undefined): AmountDraft | null {
  const isTotal = reader.skip("@@");
  if (!isTotal && !reader.skip("@")) return null;
  const written = reader.optionalNumber();
  const currency = reader.optionalCurrency();
  if (written && written.sign < 0) reader.report(`Negative prices are not allowed: ${written.toString()}`);
  const number = written?.abs();
  if (!isTotal || !number) return { number, currency };
  if (!units) reader.abandon("Total price on a posting without units");
  return { number: units.isZero ? ZERO : number.dividedBy(units.abs()), currency };
}

export function readPosting(reader: Reader): PostingDraft {
  const { line } = reader;
  const flag = optionalFlag(reader);
  const account = reader.account();
  const number = reader.optionalNumber();
  const currency = reader.optionalCurrency();
  const cost = optionalCost(reader);
  const price = optionalPrice(reader, number);
  if (cost?.currency && price?.currency && cost.currency !== price.currency)
    reader.report(`Cost and price currencies must match: ${cost.currency} != ${price.currency}`, line);
  return { account, number, currency, cost, price, flag, meta: null, line, isInterpolated: false };
}
