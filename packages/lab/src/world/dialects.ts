// How the invented banks and bookkeeping programs print things.
import type { Country } from "./countries.js";
import { type AccountName, type Cents, type Day, decimal, isoDate, type Movement } from "./history.js";

export interface Row {
  readonly movement: Movement;
  readonly id: string;
  readonly balance: Cents;
  readonly status: "Completed" | "Pending" | "Declined";
}

export interface Layout {
  readonly delimiter: string;
  readonly lineEnd: string;
  readonly encoding: "utf8" | "utf8 with a mark" | "latin1";
}

export interface Dialect extends Layout {
  /** The lines above the rows; the last is the header. */
  readonly head: readonly (readonly string[])[];
  readonly newestFirst: boolean;
  readonly showsBalance: boolean;
  readonly showsPending: boolean;
  cells(row: Row): string[];
}

export interface Formats {
  readonly date: (day: Day) => string;
  readonly amount: (amount: Cents) => string;
  readonly delimiter: string;
}

const PLAIN: Formats = { date: isoDate, amount: (amount) => decimal(amount), delimiter: "," };
const reordered = (pattern: string) => (day: Day) => isoDate(day).replace(/(.+)-(.+)-(.+)/, pattern);
const LOCAL: Readonly<Record<Country["code"], Formats>> = {
  GB: { ...PLAIN, date: reordered("$3/$2/$1") },
  US: { ...PLAIN, date: reordered("$2/$3/$1"), amount: (amount) => decimal(amount, ".", ",") },
  DE: { date: reordered("$3.$2.$1"), amount: (amount) => decimal(amount, ",", "."), delimiter: ";" },
};

export function formatsOf(country: Country, isLocal: boolean): Formats {
  return isLocal ? LOCAL[country.code] : PLAIN;
}

function wordyDate(day: Day): string {
  const [year, month, dayOfMonth] = isoDate(day).split("-");
  return `${Number(dayOfMonth)} ${"JanFebMarAprMayJunJulAugSepOctNovDec".slice(Number(month) * 3 - 3, Number(month) * 3)} ${year}`;
}

export function dialectsOf(country: Country, isLocal: boolean): Record<AccountName, Dialect> {
  const local = formatsOf(country, isLocal);
  const { currency } = country;
  const usual = {
    delimiter: local.delimiter,
    lineEnd: "\r\n",
    encoding: "utf8",
    newestFirst: false,
    showsBalance: true,
    showsPending: false,
  } as const;
  const outAndIn = (amount: Cents, print: Formats["amount"]): string[] =>
    amount < 0 ? [print(-amount), ""] : ["", print(amount)];
  const narrative = ({ name, message }: Movement): string => `${name} ${message}`.trim();
  const scheme = ({ nature, amount }: Movement): string => {
    if (nature !== "payment" && nature !== "stray") return "";
    return country.code === "US" ? (amount > 0 ? "ACH CREDIT " : "BILL PAY ") : amount > 0 ? "FPI " : "FPO ";
  };

  const giro: Dialect = {
    ...usual,
    encoding: isLocal ? "latin1" : "utf8",
    newestFirst: true,
    head: [
      ["Umsätze Geschäftskonto"],
      [],
      ["Buchungstag", "Auftraggeber/Empfänger", "Buchungstext", "Verwendungszweck", "Betrag", "Saldo", "Währung"],
    ],
    cells: ({ movement: { day, name, message, amount }, balance }) => [
      local.date(day),
      name,
      amount > 0 ? "Gutschrift" : "Überweisung",
      message,
      local.amount(amount),
      local.amount(balance),
      currency,
    ],
  };
  const highStreet: Dialect = {
    ...usual,
    newestFirst: true,
    head: [["Date", "Description", "Paid out", "Paid in", "Balance", "Currency"]],
    cells: ({ movement, balance }) => [
      local.date(movement.day),
      scheme(movement) + narrative(movement),
      ...outAndIn(movement.amount, local.amount),
      local.amount(balance),
      currency,
    ],
  };
  return {
    current: country.code === "DE" ? giro : highStreet,
    online: {
      ...usual,
      delimiter: ",",
      lineEnd: "\n",
      showsBalance: false,
      showsPending: true,
      head: [["Transaction ID", "Created", "Counterparty", "Reference", "Amount", "Currency", "Status"]],
      cells: ({ id, status, movement: { day, name, message, amount } }) => [
        id,
        `${isoDate(day)} 09:30:00`,
        name,
        message,
        decimal(amount),
        currency,
        status,
      ],
    },
    savings: {
      ...usual,
      delimiter: "\t",
      head: [["Date", "Details", `Withdrawals (${currency})`, `Deposits (${currency})`, `Balance (${currency})`]],
      cells: ({ movement, balance }) => [
        (isLocal ? wordyDate : isoDate)(movement.day),
        narrative(movement),
        ...outAndIn(movement.amount, PLAIN.amount),
        decimal(balance),
      ],
    },
    // The card prints what is spent as positive.
    card: {
      ...usual,
      encoding: "utf8 with a mark",
      showsBalance: false,
      head: [["Transaction Date", "Merchant", "Amount", "Billing Currency"]],
      cells: ({ movement }) => [
        local.date(movement.day),
        narrative(movement),
        local.amount(-movement.amount),
        currency,
      ],
    },
  };
}

export function printTable(
  lines: readonly (readonly string[])[],
  { delimiter, lineEnd, encoding }: Layout,
): Uint8Array {
  const quoted = (cell: string): string =>
    cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  const text = lines.map((cells) => cells.map(quoted).join(delimiter) + lineEnd).join("");
  return Buffer.from(
    encoding === "utf8 with a mark" ? `\uFEFF${text}` : text,
    encoding === "latin1" ? "latin1" : "utf8",
  );
}
