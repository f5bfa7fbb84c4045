import { parsePeriod, PERIOD_UNITS, periodKey, periodOf } from "../values/periods.js";

// Refs that callers have kept hold these numbers: only ever add to the end of WORDS, and change nothing else.
const TAG = { end: 0, list: 1, object: 2, json: 3, constant: 4, period: 8, earlier: 16, digits: 32, word: 64 };
const CONSTANTS = [null, true, false];
const UNITS = ["day", "week", "month", "quarter", "year"] as const satisfies typeof PERIOD_UNITS;
const WORDS = `
  totals cashflow balances recurring list_transactions overview explain check reconcile match budget forecast
  from to account currency category payee purpose tag file text direction min_amount max_amount kind reconciled
  exclude transfers include in out income spending refund transfer trade group_by none day week month quarter year
  period depth sort key largest smallest convert_to compare_to as_of status active ended offset stats
  inflow outflow net other total previous remainder balance net_worth cost value gain amount sum list repeats not_posted
  yearly yearly_out yearly_in monthly_out monthly_in spent unbudgeted name
  USD EUR GBP CAD AUD CHF JPY INR BRL MXN SEK NOK DKK PLN CZK NZD SGD HKD CNY ZAR
  groceries dining transport travel shopping home housing utilities health insurance entertainment software education
  childcare pets personal_care charity taxes fees cash services people wages sales interest dividends benefits
`
  .trim()
  .split(/\s+/);

/** In no UTF-8 text. */
const JSON_END = 0xff;
const MAX_PERIOD = 0xffff;
const AMOUNT = /^[\d.-]{1,32}$/;

/** JSON values in few bytes: one for a common word, three for a day or a month, and half of one for a digit. */
export function pack(values: readonly unknown[]): Buffer {
  const earlier: string[] = [];
  const json = (value: unknown): number[] => [TAG.json, ...Buffer.from(JSON.stringify(value)), JSON_END];
  function text(value: string): number[] {
    if (WORDS.includes(value)) return [TAG.word + WORDS.indexOf(value)];
    if (earlier.includes(value)) return [TAG.earlier + earlier.indexOf(value)];
    if (earlier.length < TAG.digits - TAG.earlier) earlier.push(value);
    return periodBytes(value) ?? (AMOUNT.test(value) ? amountBytes(value) : json(value));
  }
  function bytes(value: unknown): number[] {
    const constant = CONSTANTS.findIndex((known) => known === (value ?? null));
    if (constant >= 0) return [TAG.constant + constant];
    if (typeof value === "string") return text(value);
    if (Array.isArray(value)) return [TAG.list, ...value.flatMap(bytes), TAG.end];
    if (typeof value !== "object" || value === null) return json(value);
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return [TAG.object, ...fields.flat().flatMap(bytes), TAG.end];
  }
  return Buffer.from(values.flatMap(bytes));
}

function periodBytes(key: string): number[] | undefined {
  const days = parsePeriod(key);
  const unit = days && UNITS.find((own) => periodKey(own, periodOf(own, days.firstDay)) === key);
  if (!days || !unit) return undefined;
  const period = periodOf(unit, days.firstDay);
  return period < 0 || period > MAX_PERIOD ? undefined : [TAG.period + UNITS.indexOf(unit), period >> 8, period & 0xff];
}

function amountBytes(amount: string): number[] {
  const hex = `${amount.replaceAll("-", "a").replaceAll(".", "b")}${amount.length % 2 === 1 ? "0" : ""}`;
  return [TAG.digits + amount.length - 1, ...Buffer.from(hex, "hex")];
}

/** Throws on bytes that `pack` did not give. */
export function unpack(bytes: Buffer): unknown[] {
  const earlier: string[] = [];
  let at = 0;
  function take(count: number): Buffer {
    if (count < 0 || at + count > bytes.length) throw new RangeError("cut short");
    return bytes.subarray(at, (at += count));
  }
  function known<T>(list: readonly T[], index: number): T {
    if (index >= list.length) throw new RangeError("unknown tag");
    return list[index];
  }
  function remembered(value: unknown): unknown {
    if (typeof value === "string") earlier.push(value);
    return value;
  }
  function next(): unknown {
    const [tag] = take(1);
    if (tag >= TAG.word) return known(WORDS, tag - TAG.word);
    if (tag >= TAG.digits) {
      const length = tag - TAG.digits + 1;
      const hex = take(Math.ceil(length / 2)).toString("hex");
      return remembered(hex.slice(0, length).replaceAll("a", "-").replaceAll("b", "."));
    }
    if (tag >= TAG.earlier) return known(earlier, tag - TAG.earlier);
    if (tag >= TAG.period) return remembered(periodKey(known(UNITS, tag - TAG.period), take(2).readUInt16BE()));
    if (tag >= TAG.constant) return known(CONSTANTS, tag - TAG.constant);
    if (tag === TAG.json)
      return remembered(
        JSON.parse(
          take(bytes.indexOf(JSON_END, at) - at + 1)
            .subarray(0, -1)
            .toString(),
        ),
      );
    if (tag === TAG.end) throw new RangeError("an end with no start");
    const items: unknown[] = [];
    while (bytes[at] !== TAG.end) items.push(next());
    at++;
    if (tag === TAG.list) return items;
    return Object.fromEntries(items.flatMap((item, place) => (place % 2 === 0 ? [[item, items[place + 1]]] : [])));
  }
  const values: unknown[] = [];
  while (at < bytes.length) values.push(next());
  return values;
}
