import { dateOf, type DialectName, type Row } from "./books.js";

export interface PrintedRow extends Row {
  readonly currency: string;
  readonly balance: number;
  readonly serial: string;
  readonly holder: string;
}

interface Dialect {
  readonly header: string;
  readonly isNewestFirst?: boolean;
  readonly cells: (row: PrintedRow) => readonly string[];
}

const money = (cents: number): string => (cents / 100).toFixed(2);
const side = (cents: number): string => (cents > 0 ? money(cents) : "");
const date = ({ day }: Pick<Row, "day">, format: string): string => dateOf(day).replace(/(\d+)-(\d+)-(\d+)/, format);
const time = ({ second = 0 }: Pick<Row, "second">): string => new Date(second * 1000).toISOString().slice(11, 19);
const instant = (row: Pick<Row, "day" | "second">): string => `${dateOf(row.day)} ${time(row)}`;

const DIALECTS: Readonly<Record<DialectName, Dialect>> = {
  us: {
    header: "Posting Date,Description,Amount,Balance",
    isNewestFirst: true,
    cells: (row) => [date(row, "$2/$3/$1"), row.text, money(row.cents), money(row.balance)],
  },
  uk: {
    header: "Date,Description,Paid out,Paid in,Balance",
    cells: (row) => [dateOf(row.day), row.text, side(-row.cents), side(row.cents), money(row.balance)],
  },
  de: {
    header: "Buchungstag;Verwendungszweck;Betrag;Währung",
    isNewestFirst: true,
    cells: (row) => [date(row, "$3.$2.$1"), row.text, money(row.cents).replace(".", ","), row.currency],
  },
  ca: {
    header: "Date,Description,Withdrawals,Deposits",
    cells: (row) => [dateOf(row.day), row.text, side(-row.cents), side(row.cents)],
  },
  card: {
    header: "Transaction Date,Card No.,Description,Debit,Credit",
    isNewestFirst: true,
    cells: (row) => [dateOf(row.day), "3307", row.text, side(-row.cents), side(row.cents)],
  },
  paypal: {
    header: "Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Balance",
    cells: ({ fee = 0, ...row }) => [
      dateOf(row.day),
      time(row),
      "GMT",
      row.party ?? "",
      row.type ?? "",
      "Completed",
      row.currency,
      ...[row.cents + fee, -fee, row.cents].map(money),
      row.serial,
      money(row.balance),
    ],
  },
  venmo: {
    header: "ID,Datetime,Type,Status,Note,From,To,Amount (total),Amount (fee),Funding Source,Destination",
    cells: ({ party, cents, fee, ...row }) => [
      row.serial,
      instant(row).replace(" ", "T"),
      row.type ?? "",
      "Complete",
      row.text,
      ...(party ? (cents < 0 ? [row.holder, party] : [party, row.holder]) : ["", ""]),
      `${cents < 0 ? "-" : "+"} $${money(Math.abs(cents))}`,
      fee ? `- $${money(fee)}` : "",
      party && cents < 0 ? (row.funding ?? "Venmo balance") : "",
      party ? (cents > 0 ? "Venmo balance" : "") : "Visa Debit *9034",
    ],
  },
  wise: {
    header:
      "TransferWise ID,Date,Amount,Currency,Description,Running Balance,Exchange To,Payer Name,Payee Name,Total fees,Exchange To Amount",
    isNewestFirst: true,
    cells: ({ party = "", cents, foreign, ...row }) => [
      row.id ?? "",
      date(row, "$3-$2-$1"),
      money(cents),
      row.currency,
      row.text,
      money(row.balance),
      foreign?.currency ?? "",
      ...(cents > 0 ? [party, ""] : ["", party]),
      money(row.fee ?? 0),
      foreign ? money(foreign.cents) : "",
    ],
  },
  revolut: {
    header: "Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance",
    cells: ({ fee = 0, ...row }) => [
      row.type ?? "",
      "Current",
      instant(row),
      instant(row),
      row.text,
      money(row.cents + fee),
      money(fee),
      row.currency,
      "COMPLETED",
      money(row.balance),
    ],
  },
  broker: {
    header: "Date,Action,Symbol,Description,Quantity,Amount",
    isNewestFirst: true,
    cells: ({ trade, ...row }) => [
      dateOf(row.day),
      row.type ?? "",
      trade?.symbol ?? "",
      row.text,
      String(trade?.units || ""),
      money(row.cents),
    ],
  },
};

export function printExport(name: DialectName, rows: readonly PrintedRow[]): string {
  const { header, isNewestFirst, cells } = DIALECTS[name];
  const delimiter = header.includes(";") ? ";" : ",";
  const line = (row: PrintedRow): string =>
    cells(row)
      .map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell))
      .join(delimiter);
  return [header, ...(isNewestFirst ? rows.toReversed() : rows).map(line), ""].join("\n");
}
