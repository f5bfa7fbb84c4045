import { Random } from "../world/random.js";
import { type Account, DAYS } from "./books.js";
import { type PrintedRow, printExport } from "./dialects.js";
import { fillPot, type Home, invest, save, settleIn, useCard } from "./home.js";
import { usePayPal, useRevolut, useVenmo, useWise } from "./wallets.js";

export const DAMAGES = ["none", "rename", "download_again", "drop", "cut"] as const;
export type Damage = (typeof DAMAGES)[number];

export const LOSES_ROWS: ReadonlySet<Damage> = new Set(["drop", "cut"]);

export interface Household {
  readonly currency: string;
  readonly damage: Damage;
  readonly files: ReadonlyMap<string, string>;
  /** Cents by `2026-03 USD income`. */
  readonly truth: ReadonlyMap<string, number>;
}

interface Export {
  readonly name: string;
  readonly account: Account;
  readonly rows: readonly PrintedRow[];
}

/** Half a year of an invented household, as a folder of exports that may have been damaged. */
export function drawHousehold(seed: number): Household {
  const random = new Random(`household ${seed}`);
  const home = settleIn(random.fork("life"));
  const habits = [
    save,
    fillPot,
    useCard,
    invest,
    usePayPal,
    useWise,
    home.place.dialect === "us" ? useVenmo : useRevolut,
  ];
  for (const habit of habits) if (random.percent(60)) habit(home);

  const exports = home.books.accounts.flatMap((account) => downloads(account, printedRows(account, home), random));
  const damage = random.pick(DAMAGES);
  const files = new Map(exports.map(({ name, account, rows }) => [name, printExport(account.dialect, rows)]));
  const { name, account } = random.pick(exports);
  const text = files.get(name) ?? "";
  if (damage === "drop" || damage === "rename") files.delete(name);
  if (damage === "rename") files.set(`old/${name.replace(".csv", " copy.csv")}`, text);
  if (damage === "cut") files.set(name, cutInsideARow(text, random));
  if (damage === "download_again") {
    const first = random.between(0, DAYS - 60);
    const rows = printedRows(account, home).filter(({ day }) => day >= first);
    if (rows.length > 0) files.set(`${account.name} (9).csv`, printExport(account.dialect, rows));
  }
  return { currency: home.place.currency, damage, files, truth: home.books.truth };
}

/** A file that ends with a whole row is a shorter export, which nothing in it can tell from a cut one. */
function cutInsideARow(text: string, random: Random): string {
  const end = random.between(text.length >> 1, text.length - 2);
  return text.slice(0, text[end] === "\n" ? end - 1 : text[end - 1] === "\n" ? end + 1 : end);
}

function printedRows(account: Account, { holder }: Home): PrintedRow[] {
  const balances = new Map([[account.currency, account.opening]]);
  return account.rows
    .toSorted((a, b) => a.day - b.day || (a.second ?? 0) - (b.second ?? 0))
    .map((row, place) => {
      const { currency = account.currency } = row;
      const balance = (balances.get(currency) ?? 0) + (row.isMemo || row.funding ? 0 : row.cents);
      balances.set(currency, balance);
      return { ...row, currency, balance, holder, serial: `7K${account.opening}X${place * 37 + 1000}` };
    });
}

/** Two or three downloads, which may overlap. */
function downloads(account: Account, rows: readonly PrintedRow[], random: Random): Export[] {
  const cuts = random.percent(50) ? [random.between(70, 110)] : [random.between(50, 70), random.between(110, 130)];
  return [...cuts, DAYS].flatMap((end, place) => {
    const start = place === 0 ? 0 : cuts[place - 1] - random.pick([0, 0, 7, 20]);
    const own = rows.filter(({ day }) => day >= start && day < end);
    return own.length > 0 ? { name: `${account.name}${place > 0 ? ` (${place})` : ""}.csv`, account, rows: own } : [];
  });
}
