export interface Movement {
  /** As YYYY-MM-DD. */
  date: string;
  cents: number;
  text: string;
  id: string;
  /** In cents, as this row leaves it. */
  balance: number;
}

export interface History {
  account: string;
  opening: number;
  rows: Movement[];
}

const SHOPS = ["Fernhill Grocer", "Café Lumière", "Birch & Pine", "Müller Bäckerei", "Kettle Rail", "Orchard Pharmacy"];

/** An invented account. It starts on a day that shows the order of a date's parts, and crosses New Year. */
export function historyOf(seed: number, count: number): History {
  let state = (Math.abs(seed) % 2_147_483_646) + 1;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const opening = below(900_000) - 100_000;
  const rows: Movement[] = [];
  for (let index = 0, balance = opening; index < count; index++) {
    const day = Math.floor((index * Math.min(count * 2, 300)) / count);
    const date = new Date(Date.UTC(2025, 11, 19 + day)).toISOString().slice(0, 10);
    const isTwin = index > 1 && below(8) === 0;
    const [cents, text] = isTwin
      ? [rows[index - 1].cents, rows[index - 1].text]
      : index % 9 === 1
        ? [100_001 + below(90_000), "Salary Northwind Studio"]
        : [-1 - below(below(6) === 0 ? 150_000 : 9000), SHOPS[below(SHOPS.length)]];
    rows.push({
      date: isTwin ? rows[index - 1].date : date,
      cents,
      text,
      id: `T${7_000_000 + index}`,
      balance: (balance += cents),
    });
  }
  return { account: "DE02120300000000202051", opening, rows };
}

export function sliceOf({ account, opening, rows }: History, from: number, to: number): History {
  return { account, opening: from === 0 ? opening : rows[from - 1].balance, rows: rows.slice(from, to) };
}

export function money(cents: number, mark = ".", group = ""): string {
  const digits = `${Math.abs(cents)}`.padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, group)}${mark}${digits.slice(-2)}`;
}
