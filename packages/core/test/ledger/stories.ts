import { openLedger } from "../../src/index.js";
import { csv } from "./folder.js";
import { dateOf } from "./statements.js";

/** Each account's file, by the word that a story calls it. A name tells its number, its type or its provider. */
const FILES = {
  main: "main-4417.csv",
  other: "other-8820.csv",
  giro: "giro-5407324931.csv",
  orchid: "orchid rainbow.csv",
  savings: "savings.csv",
  card: "visa-3307.csv",
  paypal: "paypal.csv",
  venmo: "venmo.csv",
  wise: "wise.csv",
  schwab: "schwab.csv",
};
/** The columns that a row may fill, as in "payee Pia Lind". */
const COLUMNS = {
  payee: "Payee",
  to: "Counterparty Account",
  id: "Transaction ID",
  at: "Time",
  foreign: "Original Amount",
  rate: "Exchange Rate",
};

function rowOf(line) {
  const [account, text, amount, ...more] = line.split(", ");
  const row = { account, text, amount: Number(amount), day: 0, currency: "USD" };
  for (const detail of more) {
    const [key, ...value] = detail.split(" ");
    if (/^[A-Z]{3}$/.test(key)) row.currency = key;
    else row[key] = key === "day" ? Number(value[0]) : value.join(" ");
  }
  return row;
}

function fileOf(account, rows) {
  const columns = Object.keys(COLUMNS).filter((key) => rows.some((row) => key in row));
  const place = Object.keys(FILES).indexOf(account);
  const around = [-150, 30].flatMap((day) =>
    ["Kiosk", "Bakery"].map((text, n) => ({ text, amount: -(place + 1.01 + n / 9), day: day + n, currency: "USD" })),
  );
  const lines = [...around, ...rows]
    .toSorted((a, b) => a.day - b.day)
    .map(({ day, text, amount, currency, ...more }) => {
      const size = Math.abs(amount).toFixed(2);
      return [
        dateOf(200 + day),
        text,
        amount < 0 ? `${size},` : `,${size}`,
        currency,
        ...columns.map((key) => more[key]),
      ];
    });
  // "other" is at another bank, so its layout differs.
  const header = ["Date", account === "other" ? "Details" : "Description", "Paid out,Paid in", "Currency"];
  return {
    name: FILES[account],
    bytes: Buffer.from(csv([...header, ...columns.map((key) => COLUMNS[key])], ...lines)),
  };
}

/**
 * What becomes of some rows, parted by " | ". Each is "account, text, amount", and then any of "day 2", "EUR", a column,
 * or "is transfer", which saves a rule. "3 times: " tells it in earlier months too, and "3 bills: " with other amounts.
 * The holder is Ada Quist. A row comes out as "leg" of a move, as a move "alone", or as its kind.
 */
export function outcomeOf(story) {
  const [, count = "1", how, told] = /^(?:(\d) (times|bills): )?(.*)/.exec(story);
  const rows = told.split(" | ").map(rowOf);
  const earlier = Array.from({ length: Number(count) - 1 }, (_, n) => n + 1).flatMap((months) =>
    rows.map((row) => ({
      ...row,
      day: row.day - 30 * months,
      amount: row.amount + (how === "bills" ? Math.sign(row.amount) * 50 * months : 0),
    })),
  );
  const accounts = [...new Set(rows.map(({ account }) => account))];
  const rules = rows
    .filter((row) => row.is)
    .map(({ text, amount, is }, n) => ({
      id: `rule-${n}`,
      when: { text, direction: amount < 0 ? "out" : "in" },
      set: { kind: is },
    }));
  const ledger = openLedger({
    files: accounts.map((own) =>
      fileOf(
        own,
        [...earlier, ...rows].filter(({ account }) => account === own),
      ),
    ),
    saved: [{ name: "settings.json", text: JSON.stringify({ version: 1, holders: ["Ada Quist"], rules }) }],
  });
  const all = [...ledger.transactions({ from: dateOf(190) })];
  const ids = rows.map(({ account, day, amount }) => {
    const isIt = (own) =>
      own.source.file === FILES[account] && own.date === dateOf(200 + day) && Number(own.amount) === amount;
    return all.splice(all.findIndex(isIt), 1)[0].id;
  });
  const explained = ledger.explain({ ids }).rows;
  const kinds = ids
    .map((id) => explained.find((row) => row.id === id))
    .map(({ kind, linked_to }) => (kind === "transfer" ? (linked_to ? "leg" : "alone") : kind));
  const isMarked = ledger.cashflow().warnings.some(({ code, at_stake }) => code === "possible_transfer" && at_stake);
  return `${kinds.join(" ")}${isMarked ? ", probable" : ""}`;
}
