// Invented folders of the shapes that tempt a search to compare everything with everything.
import { ACCOUNTS, Bank, type Folder } from "./bank.js";
import { money } from "./cashflow.js";

const dateOf = (day: number): string => new Date(Date.UTC(2023, 0, day)).toISOString().slice(0, 10);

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
    const date = dateOf(day);
    days.push(Array.from({ length: 10 }, () => bank.ordinaryRow(date, ACCOUNTS[0])));
    if (day >= 30) bank.write(`account-${ACCOUNTS[0]}-${date}.csv`, days.slice(-30).flat());
  }
  return bank.folder;
}

/** Every day for a year, each account sends the same sum to the next one, and makes a purchase. */
export function equalTransfersFolder(dir: string, accounts: number): Folder {
  const bank = new Bank(dir);
  const numbers = Array.from({ length: Math.max(accounts, 2) }, (_, index) => `${3000 + index * 7}`);
  const rows = numbers.map((): string[] => []);
  for (let day = 1; day <= 365; day++)
    numbers.forEach((number, from) => {
      const to = (from + 1) % numbers.length;
      const [sent, received] = bank.transfer(dateOf(day), number, numbers[to], 25_000);
      rows[to].push(received);
      rows[from].push(sent, bank.ordinaryRow(dateOf(day), number));
    });
  numbers.forEach((number, at) => bank.write(`account-${number}.csv`, rows[at]));
  return bank.folder;
}

/** `export (1).csv` and so on, which name no account: one account's weeks, or one month of as many accounts. */
export function namesakesFolder(dir: string, files: number, of: "weeks" | "accounts"): Folder {
  const bank = new Bank(dir);
  for (let file = 0; file < files; file++) {
    const rows = Array.from({ length: 84 }, (_, index) => {
      const day = of === "weeks" ? file * 7 + Math.floor(index / 12) : Math.floor(index / 3);
      const [date, , description, , amount] = bank.ordinaryRow(dateOf(day + 1), "").split(",");
      return `${date},${description},${amount},USD`;
    });
    bank.write(`export (${file + 1}).csv`, rows, "Date,Description,Amount,Currency");
  }
  return bank.folder;
}

/** One export of the shortest rows that can be read. */
export function tinyRowsFolder(dir: string, bytes: number): Folder {
  const bank = new Bank(dir);
  const count = Math.floor(bytes / "2023-01-01,a,-1\n".length);
  const dates = Array.from({ length: 730 }, (_, day) => dateOf(day + 1));
  const rows = Array.from({ length: count }, (_, index) => {
    const [date, size] = [dates[Math.floor((index * dates.length) / count)], 1 + bank.below(9)];
    bank.folder.truth.add(date.slice(0, 7), -100 * size);
    return `${date},a,-${size}`;
  });
  bank.write("tiny.csv", rows, "Date,Description,Amount");
  return bank.folder;
}

/** Rules that share out the amounts of a plain folder's purchases among them, and ask for nothing else. */
export function amountRules(count: number): object[] {
  const edge = (index: number): number => Math.floor((index * 10_000) / count);
  return Array.from({ length: count }, (_, index) => ({
    when: { min_amount: money(edge(index) + 1), max_amount: money(edge(index + 1)) },
    set: { category: `Band ${index % 40}` },
  }));
}
