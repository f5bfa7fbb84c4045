// Invented exports. The same size always gives the same bytes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { money, Truth } from "./cashflow.js";

const HEADER = "Date,Account,Description,Category,Amount,Currency,Balance";

export const ACCOUNTS = ["4417", "8820", "3307", "9042"];
const MONTHS = 25;
const SHOPS = [
  ["BLUEJAY MART", "Groceries"],
  ["JUNIPER DINER", "Dining"],
  ["HILLTOP FUEL", "Fuel"],
  ["MAPLE DRUG", "Health"],
  ["LARKSPUR GEAR", "Shopping"],
  ["COPPER KETTLE", "Dining"],
  ["METRO RAIL", "Travel"],
  ["OAK HARDWARE", "Home"],
];

export interface Folder {
  readonly dir: string;
  readonly truth: Truth;
  files: number;
  bytes: number;
}

/** Writes rows of the benchmark's one layout, keeping each account's running balance and the true totals. */
class Bank {
  readonly folder: Folder;
  private readonly balances = new Map<string, number>();
  private seed = 1;

  constructor(dir: string) {
    mkdirSync(dir, { recursive: true });
    this.folder = { dir, truth: new Truth(), files: 0, bytes: 0 };
  }

  below(limit: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % limit;
  }

  row(date: string, account: string, description: string, category: string, cents: number): string {
    const balance = (this.balances.get(account) ?? 50_000_000) + cents;
    this.balances.set(account, balance);
    if (category !== "Transfer") this.folder.truth.add(date.slice(0, 7), cents);
    return `${date},${account},${description},${category},${money(cents)},USD,${money(balance)}`;
  }

  /** A purchase, or one time in twenty an income that keeps the balance level. */
  ordinaryRow(date: string, account: string): string {
    const number = 100_000 + this.below(900_000);
    if (this.below(20) === 0)
      return this.row(date, account, `QUARRY PAYROLL ${number}`, "Pay", 1 + this.below(190_000));
    const [shop, category] = SHOPS[this.below(SHOPS.length)];
    return this.row(date, account, `${shop} ${number}`, category, -1 - this.below(10_000));
  }

  transfer(date: string, from: string, to: string, cents: number): [string, string] {
    return [
      this.row(date, from, `Transfer to ${to}`, "Transfer", -cents),
      this.row(date, to, `Transfer from ${from}`, "Transfer", cents),
    ];
  }

  write(name: string, rows: readonly string[]): void {
    const text = `${HEADER}\n${rows.join("\n")}\n`;
    writeFileSync(join(this.folder.dir, name), text);
    this.folder.files++;
    this.folder.bytes += text.length;
  }
}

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

/** One day of equal amounts: half are fares, half are legs of transfers, and one export was downloaded twice. */
export function equalAmountsFolder(dir: string, rows: number): Folder {
  const bank = new Bank(dir);
  const [from, to] = ACCOUNTS;
  const [first, second]: string[][] = [[], []];
  for (let index = 0; index < rows / 4; index++) {
    const [sent, received] = bank.transfer("2024-01-15", from, to, 250);
    first.push(sent, bank.row("2024-01-15", from, "METRO RAIL", "Travel", -250));
    second.push(received, bank.row("2024-01-15", to, "METRO RAIL", "Travel", -250));
  }
  bank.write(`account-${from}.csv`, first);
  bank.write(`account-${from} (1).csv`, first);
  bank.write(`account-${to}.csv`, second);
  return bank.folder;
}

/** A download every day, each of the last 30 days. */
export function dailyDownloadsFolder(dir: string, files: number): Folder {
  const bank = new Bank(dir);
  const days: string[][] = [];
  for (let day = 1; bank.folder.files < files; day++) {
    const date = new Date(Date.UTC(2023, 0, day)).toISOString().slice(0, 10);
    days.push(Array.from({ length: 10 }, () => bank.ordinaryRow(date, ACCOUNTS[0])));
    if (day >= 30) bank.write(`account-${ACCOUNTS[0]}-${date}.csv`, days.slice(-30).flat());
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

/** Rules that each match a few of the descriptions above. */
export function rules(count: number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    when: { text: `${SHOPS[index % SHOPS.length][0]} ${100 + Math.floor(index / SHOPS.length)}` },
    set: { category: `Group ${index % 40}` },
  }));
}
