import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { money, Truth } from "./cashflow.js";

const HEADER = "Date,Account,Description,Category,Amount,Currency,Balance";

export const ACCOUNTS = ["4417", "8820", "3307", "9042"];
export const SHOPS = [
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
export class Bank {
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

  write(name: string, rows: readonly string[], header: string = HEADER): void {
    const text = `${header}\n${rows.join("\n")}\n`;
    writeFileSync(join(this.folder.dir, name), text);
    this.folder.files++;
    this.folder.bytes += text.length;
  }
}
