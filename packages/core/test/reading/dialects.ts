import fc from "fast-check";
import iconv from "iconv-lite";
import { civilDate, dayOf, padded } from "../../src/values/calendar.js";

const LANGUAGES = [
  {
    encoding: "windows-1252",
    words: ["Date", "Description", "Amount", "Money Out", "Money In", "Balance", "Type", "Debit", "Credit"],
  },
  {
    encoding: "windows-1252",
    words: ["Buchungstag", "Verwendungszweck", "Betrag", "Soll", "Haben", "Saldo", "", "S", "H"],
  },
  {
    encoding: "windows-1252",
    words: ["Date opération", "Libellé", "Montant", "Débit", "Crédit", "Solde", "Sens", "D", "C"],
  },
  { encoding: "windows-1252", words: ["Datum", "Omschrijving", "Bedrag", "Af", "Bij", "Saldo", "Af Bij", "Af", "Bij"] },
  {
    encoding: "windows-1250",
    words: ["Data księgowania", "Tytuł", "Kwota", "Obciążenia", "Uznania", "Saldo", "Typ", "Obciążenie", "Uznanie"],
  },
  {
    encoding: "windows-1251",
    words: ["Дата", "Описание", "Сумма", "Расход", "Приход", "Остаток", "Тип", "Списание", "Зачисление"],
  },
  { encoding: "shift_jis", words: ["日付", "摘要", "金額", "出金", "入金", "残高", "区分", "出金", "入金"] },
  { encoding: "gbk", words: ["交易日期", "摘要", "金额", "支出", "收入", "余额", "收/支", "支出", "收入"] },
];

const SHOPS = [
  "BLUEJAY MARKET #103",
  "Juniper Diner, Main St",
  'Pixel Barn 27" shop',
  "HILLTOP FUEL; PUMP 4",
  "Tern Software",
];
const PAYERS = ["QUARRY LABS PAYROLL", "Ida Fink", "Refund Larkspur"];

export const histories = fc
  .tuple(
    fc.integer({ min: dayOf(2019, 1, 1), max: dayOf(2026, 1, 1) }),
    fc.array(
      fc.record({
        gap: fc.nat(9),
        cents: fc.oneof(
          fc.integer({ min: 1, max: 30_000 }),
          fc.integer({ min: 1, max: 5000 }).map((units) => units * 100),
        ),
        pick: fc.nat(99),
      }),
      { minLength: 1, maxLength: 25 },
    ),
  )
  .map(([start, steps]) => {
    let day = start;
    return steps.map(({ gap, cents, pick }) => {
      const isIn = pick >= 80;
      return {
        day: (day += gap),
        cents: isIn ? cents : -cents,
        text: isIn ? PAYERS[pick % PAYERS.length] : SHOPS[pick % SHOPS.length],
      };
    });
  });

export const dialects = fc
  .record({
    language: fc.constantFrom(...LANGUAGES),
    encoding: fc.constantFrom("utf-8", "utf-16le", "legacy"),
    hasBom: fc.boolean(),
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    date: fc.constantFrom(
      "Y-M-D",
      "Y/m/d",
      "YMD",
      "D.M.Y",
      "D.M.y",
      "D/M/Y",
      "d/m/y",
      "M/D/Y",
      "m/d/y",
      "D-M-Y",
      "D N Y",
      "N d, Y",
      "Y-M-DT23:30:00-08:00",
    ),
    marks: fc.constantFrom([".", ""], [".", ","], [".", "'"], [",", ""], [",", "."], [",", " "]),
    trimsZeros: fc.boolean(),
    minus: fc.constantFrom("-#", "#-", "(#)"),
    money: fc.constantFrom("signed", "columns", "direction", "marker", "card"),
    hasHeader: fc.boolean(),
    hasBalance: fc.boolean(),
    hasTitle: fc.boolean(),
    quotesAll: fc.boolean(),
    newestFirst: fc.boolean(),
    rotation: fc.nat(4),
  })
  // Without a header, only the customary order of columns can say which is which.
  .map((dialect) => (dialect.hasHeader ? dialect : { ...dialect, rotation: 0 }));

type Of<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never;
export type History = Of<typeof histories>;
export type Dialect = Of<typeof dialects>;

function printDate(day: number, format: string) {
  const { year, month, dayOfMonth } = civilDate(day);
  const name = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")[month - 1];
  const parts: Record<string, string | number> = {
    Y: year,
    y: padded(year % 100, 2),
    M: padded(month, 2),
    m: month,
    D: padded(dayOfMonth, 2),
    d: dayOfMonth,
    N: name,
  };
  return format.replace(/[YyMmDdN]/g, (part) => `${parts[part]}`);
}

export function printAmount(cents: number, { marks: [mark, group], trimsZeros, minus }: Dialect) {
  const size = Math.abs(cents);
  const fraction = trimsZeros ? padded(size % 100, 2).replace(/0+$/, "") : padded(size % 100, 2);
  const digits =
    `${Math.floor(size / 100)}`.replace(/\B(?=(\d{3})+$)/g, group) + (fraction === "" ? "" : mark + fraction);
  return cents < 0 ? minus.replace("#", digits) : digits;
}

/** What a card that prints purchases as positive can show: purchases outnumber the credits, which are repayments. */
export function fitted(history: History, { money }: Dialect): History {
  if (money !== "card") return history;
  return history.map((row, index) =>
    row.cents > 0 && index % 3 === 2
      ? { ...row, text: "PAYMENT - THANK YOU" }
      : { ...row, cents: -Math.abs(row.cents), text: SHOPS[index % SHOPS.length] },
  );
}

export function print(history: History, dialect: Dialect): Uint8Array {
  const [date, text, amount, debit, credit, balance, direction, out, into] = dialect.language.words;
  const number = (cents: number) => printAmount(cents, dialect);
  const moneyCells = (cents: number) =>
    ({
      signed: [number(cents)],
      card: [number(-cents)],
      columns: cents < 0 ? [number(-cents), ""] : ["", number(cents)],
      direction: [number(Math.abs(cents)), cents < 0 ? out : into],
      marker: [`${number(Math.abs(cents))} ${cents < 0 ? "DR" : "CR"}`],
    })[dialect.money];
  const moneyNames =
    dialect.money === "columns" ? [debit, credit] : dialect.money === "direction" ? [amount, direction] : [amount];
  let running = dialect.money === "card" ? -123_456 : 98_765_432;
  const rows = history.map(({ day, cents, text: description }) => {
    running += cents;
    return [
      printDate(day, dialect.date),
      description,
      ...moneyCells(cents),
      ...(dialect.hasBalance ? [number(dialect.money === "card" ? -running : running)] : []),
    ];
  });
  const header = [date, text, ...moneyNames, ...(dialect.hasBalance ? [balance] : [])];
  const table = [...(dialect.hasHeader ? [header] : []), ...(dialect.newestFirst ? rows.toReversed() : rows)];
  const quoted = (cell: string) =>
    dialect.quotesAll || cell.includes(dialect.delimiter) || cell.includes('"')
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const lines = table.map((cells) =>
    [...cells.slice(dialect.rotation), ...cells.slice(0, dialect.rotation)].map(quoted).join(dialect.delimiter),
  );
  const content = [...(dialect.hasTitle ? ["Heron Bank", ""] : []), ...lines, ""].join(dialect.lineEnd);
  return iconv.encode(content, dialect.encoding === "legacy" ? dialect.language.encoding : dialect.encoding, {
    addBOM: dialect.hasBom,
  });
}
