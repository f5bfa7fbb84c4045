// Invented exports. The same size always gives the same bytes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ACCOUNTS, Bank, type Folder, SHOPS } from "./bank.js";

const MONTHS = 25;

/** The day of row `index` when `count` rows are spread over a month, counted from January 2024. */
function dayIn(month: number, index: number, count: number): string {
  const days = new Date(Date.UTC(2024, month + 1, 0)).getUTCDate();
  return new Date(Date.UTC(2024, month, 1 + Math.floor((index * days) / count))).toISOString().slice(0, 10);
}

function monthlyName(account: string, month: number): string {
  return `account-${account}-${dayIn(month, 0, 1).slice(0, 7)}.csv`;
}

function rowsPerFile(rows: number): number {
  return Math.ceil(rows / ACCOUNTS.length / MONTHS);
}

function writeMonth(bank: Bank, account: string, month: number, count: number): void {
  const rows = Array.from({ length: count }, (_, index) => bank.ordinaryRow(dayIn(month, index, count), account));
  bank.write(monthlyName(account, month), rows);
}

export interface GrowingFolder extends Folder {
  /** Writes the next month's export of one account, and gives its path. */
  addFile(): string;
}

/** 100 monthly exports of four accounts, with no repeats and no transfers. */
export function plainFolder(dir: string, rows: number): GrowingFolder {
  const bank = new Bank(dir);
  for (let month = 0; month < MONTHS; month++)
    for (const account of ACCOUNTS) writeMonth(bank, account, month, rowsPerFile(rows));
  return Object.assign(bank.folder, {
    addFile(): string {
      writeMonth(bank, ACCOUNTS[0], MONTHS, rowsPerFile(rows));
      return join(dir, monthlyName(ACCOUNTS[0], MONTHS));
    },
  });
}

/** Five monthly exports of one account. */
export function oneAccountFolder(dir: string, rows: number): Folder {
  const bank = new Bank(dir);
  for (let month = 0; month < 5; month++) writeMonth(bank, ACCOUNTS[0], month, Math.ceil(rows / 5));
  return bank.folder;
}

/** About 80 monthly exports, written for as long as another fits within `bytes`. */
export function fullFolder(dir: string, bytes: number): Folder {
  const bank = new Bank(dir);
  const { folder } = bank;
  const count = Math.ceil(bytes / 5400);
  do writeMonth(bank, ACCOUNTS[folder.files % ACCOUNTS.length], Math.floor(folder.files / ACCOUNTS.length), count);
  while (folder.bytes + (1.1 * folder.bytes) / folder.files < bytes);
  return folder;
}

/** 100 exports, each repeating the last quarter of the month before. One row in fifty is a leg of a transfer. */
export function overlappingFolder(dir: string, rows: number): Folder {
  const bank = new Bank(dir);
  const count = Math.ceil(rowsPerFile(rows) / 1.25);
  let carried = ACCOUNTS.map((): string[] => []);
  for (let month = 0; month < MONTHS; month++) {
    const fresh = ACCOUNTS.map((): string[] => []);
    for (let index = 0; index < count; index++) {
      const date = dayIn(month, index, count);
      ACCOUNTS.forEach((account, from) => {
        if (bank.below(100) > 0) return void fresh[from].push(bank.ordinaryRow(date, account));
        const to = (from + 1) % ACCOUNTS.length;
        const [sent, received] = bank.transfer(date, account, ACCOUNTS[to], 10_000 + bank.below(90_000));
        fresh[from].push(sent);
        fresh[to].push(received);
      });
    }
    ACCOUNTS.forEach((account, at) => bank.write(monthlyName(account, month), [...carried[at], ...fresh[at]]));
    const lastWeek = dayIn(month, 3, 4);
    carried = fresh.map((lines) => lines.filter((line) => line >= lastWeek));
  }
  return bank.folder;
}

/** A list of invoices, one for each income in the first export of a plain folder. */
export function invoicesFor({ dir }: Folder): string {
  const invoices = readFileSync(join(dir, monthlyName(ACCOUNTS[0], 0)), "utf8")
    .split("\n")
    .filter((line) => line.includes(",Pay,"))
    .map((line) => {
      const [date, , description, , amount] = line.split(",");
      return `${description.slice(-6)},Quarry,${date},${date},${amount},USD`;
    });
  return ["Invoice Number,Customer,Invoice Date,Due Date,Total,Currency", ...invoices].join("\n");
}

/** A list of bills, each paid by one purchase of a plain folder, evenly spread over it. */
export function billsFor({ dir }: Folder, count: number): string {
  const purchases = readdirSync(dir)
    .toSorted()
    .flatMap((name) => readFileSync(join(dir, name), "utf8").trim().split("\n").slice(1))
    .filter((line) => !line.includes(",Pay,"));
  const bills = Array.from({ length: count }, (_, index) => {
    const [date, , description, , amount] = purchases[Math.floor((index * purchases.length) / count)].split(",");
    return `${description.slice(-6)},${description.slice(0, -7)},${date},${date},${amount.slice(1)},USD`;
  });
  return ["Bill Number,Vendor,Bill Date,Due Date,Total,Currency", ...bills].join("\n");
}

/** Rules that each match a few of the descriptions above. */
export function rules(count: number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    when: { text: `${SHOPS[index % SHOPS.length][0]} ${100 + Math.floor(index / SHOPS.length)}` },
    set: { category: `Group ${index % 40}` },
  }));
}
