import { writeFileSync } from "node:fs";

const YEARS = 25;
const SYMBOLS = ["KELP", "REEF", "ORE", "TIDE"];
const SHOPS = ["Corner Shop", "Hilltop Fuel", "Lantern Café", "City Transit", "Green Grocer", "Paper & Ink"];
const EXPENSES = Array.from({ length: 30 }, (_, place) => `Expenses:Group${place % 6}:Kind${place}`);

const money = (cents: number): string => `${Math.trunc(cents / 100)}.${String(cents % 100).padStart(2, "0")} USD`;

/** Of every ten transactions, one buys a lot and, by turns, one sells from the oldest. Lots pile up, as in life. */
export function writeLedger(path: string, count: number): void {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const accounts = ["Assets:Bank", "Liabilities:Card", "Income:Pay", "Income:Gains", ...EXPENSES];
  const lines = ['option "operating_currency" "USD"', '2000-01-01 open Assets:Broker "FIFO"'];
  lines.push(...accounts.map((account) => `2000-01-01 open ${account}`));
  for (let place = 0; place < count; place++) {
    const date = new Date(Date.UTC(2000, 0, 2 + Math.floor((place * YEARS * 365) / count))).toISOString().slice(0, 10);
    const [symbol, price] = [SYMBOLS[Math.floor(place / 20) % SYMBOLS.length], 2000 + below(3000)];
    if (place % 10 === 0)
      lines.push(`${date} * "Buy"\n  Assets:Broker  ${5 + below(5)} ${symbol} {${money(price)}}\n  Assets:Bank\n`);
    else if (place % 20 === 15)
      lines.push(
        `${date} * "Sell"\n  Assets:Broker  -7 ${symbol} {} @ ${money(price)}\n  Assets:Bank  ${money(price * 7)}\n  Income:Gains\n`,
        `${date} price ${symbol} ${money(price)}\n`,
      );
    else if (place % 20 === 5)
      lines.push(`${date} * "Acme" "Pay"\n  Assets:Bank  ${money(90_000)}\n  Income:Pay  -${money(90_000)}\n`);
    else {
      const title = `${date} * "${SHOPS[below(SHOPS.length)]}" "Receipt ${place}"${place % 7 === 0 ? " #trip" : ""}`;
      lines.push(`${title}\n  ${EXPENSES[below(EXPENSES.length)]}  ${money(100 + below(9000))}\n  Liabilities:Card\n`);
    }
  }
  writeFileSync(path, lines.join("\n"));
}
