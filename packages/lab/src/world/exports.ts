import type { Country } from "./countries.js";
import { type Dialect, dialectsOf, formatsOf, printTable, type Row } from "./dialects.js";
import {
  type AccountName,
  type Day,
  type History,
  isoDate,
  LAST_DAY,
  type Movement,
  monthStart,
  type Side,
} from "./history.js";
import type { Profile } from "./profiles.js";
import type { Random } from "./random.js";
import { RATE_UNIT, type Rates } from "./rates.js";

export interface WorldFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface BankExport extends WorldFile {
  readonly account: AccountName;
  readonly showsBalance: boolean;
  /** The movement on each line that moved money. */
  readonly lines: ReadonlyMap<number, Movement>;
}

const ACCOUNTS: readonly AccountName[] = ["current", "online", "savings", "card"];
const DAYS_PENDING = 4;

export function printExports(random: Random, country: Country, profile: Profile, history: History): BankExport[] {
  const dialects = dialectsOf(country, profile.localFormats);
  return ACCOUNTS.flatMap((account) => {
    const dialect = dialects[account];
    let balance = history.opening[account];
    const rows = history.movements
      .filter((movement) => movement.account === account)
      .map((movement): Row => ({
        movement,
        id: newId(random),
        balance: (balance += movement.amount),
        status: "Completed",
      }));
    const spans = cutYear(random, account === "current" && profile.missingExport ? 1 : 3, profile.overlappingExports);
    if (account === "current" && profile.missingExport) spans.splice(random.between(3, 9), 1);
    const exports = spans.map(([first, last]) => {
      const within = (from: Day, to: Day): Row[] => rows.filter(({ movement: { day } }) => day >= from && day <= to);
      const posted = within(first, last);
      const unposted =
        profile.pendingRows && dialect.showsPending
          ? notPosted(random, posted, within(last + 1, last + DAYS_PENDING), last)
          : [];
      const name = `${account}_${isoDate(first)}_${isoDate(last)}.${dialect.delimiter === "\t" ? "tsv" : "csv"}`;
      return printExport(
        name,
        account,
        dialect,
        [...posted, ...unposted].toSorted((a, b) => a.movement.day - b.movement.day),
      );
    });
    // The same download, saved twice by a browser.
    const again = exports.slice(1, 2).map((file) => ({ ...file, name: file.name.replace(".", " (1).") }));
    return profile.overlappingExports && account === "card" ? [...exports, ...again] : exports;
  });
}

function newId(random: Random): string {
  return `tx_${random.between(36 ** 5, 36 ** 6 - 1).toString(36)}`;
}

function cutYear(random: Random, months: number, overlap: boolean): [Day, Day][] {
  return Array.from({ length: 12 / months }, (_, at) => [
    Math.max(0, monthStart(at * months) - (overlap ? random.between(0, 6 * months) : 0)),
    Math.min(LAST_DAY, monthStart((at + 1) * months) - 1),
  ]);
}

/** Payments that are on their way when the export is made, and a first try at one that was declined. */
function notPosted(random: Random, posted: readonly Row[], coming: readonly Row[], today: Day): Row[] {
  const outgoing = posted.filter(({ movement }) => movement.nature === "payment" && movement.amount < 0);
  return [
    ...coming.map((row): Row => ({ ...row, movement: { ...row.movement, day: today }, status: "Pending" })),
    ...outgoing.slice(-1).map((row): Row => ({ ...row, id: newId(random), status: "Declined" })),
  ];
}

function printExport(name: string, account: AccountName, dialect: Dialect, oldestFirst: readonly Row[]): BankExport {
  const rows = dialect.newestFirst ? oldestFirst.toReversed() : oldestFirst;
  const lines = new Map<number, Movement>();
  for (const [at, { movement, status }] of rows.entries())
    if (status === "Completed") lines.set(dialect.head.length + at + 1, movement);
  const bytes = printTable([...dialect.head, ...rows.map((row) => dialect.cells(row))], dialect);
  return { name, bytes, account, showsBalance: dialect.showsBalance, lines };
}

const BOOKS_FILES: Readonly<Record<Side, string>> = { receivables: "invoices.csv", payables: "bills.csv" };

export function printBooks(country: Country, profile: Profile, history: History, side: Side): WorldFile {
  const formats = formatsOf(country, profile.localFormats);
  const isSales = side === "receivables";
  const [customer, supplier] =
    country.code === "DE" ? ["Kunde", "Lieferant"] : ["Customer", country.code === "US" ? "Vendor" : "Supplier"];
  const party = isSales ? customer : profile.vagueBooks ? "Name" : supplier;
  const header =
    country.code === "DE"
      ? ["Rechnungsnummer", party, "Rechnungsdatum", "Fällig am", "Betrag", "Währung", "Bemerkung"]
      : [isSales ? "Invoice No" : "Bill No", party, "Date", "Due Date", "Total", "Currency", "Notes"];
  const rows = history.settlements
    .filter((settlement) => settlement.side === side)
    .flatMap(({ entries }) => entries)
    .toSorted((a, b) => a.day - b.day)
    .map(({ reference, party: name, day, due, amount, isForeign, note }) => [
      reference,
      name,
      formats.date(day),
      formats.date(due),
      formats.amount(amount),
      (isForeign ? country.abroad : country).currency,
      note,
    ]);
  return {
    name: BOOKS_FILES[side],
    bytes: printTable([header, ...rows], { delimiter: formats.delimiter, lineEnd: "\n", encoding: "utf8" }),
  };
}

export function printPrices({ abroad, currency }: Country, rates: Rates): WorldFile {
  const rows = rates
    .noted()
    .map(([day, rate]) => [isoDate(day), abroad.currency, (rate / RATE_UNIT).toFixed(4), currency]);
  return {
    name: "prices.csv",
    bytes: printTable([["date", "symbol", "price", "currency"], ...rows], {
      delimiter: ",",
      lineEnd: "\n",
      encoding: "utf8",
    }),
  };
}
